/** @import { Update as AnyUpdate } from "../../../ui/browser/types.js" */
/** @import { Event, ImaginaryView, Move, Table, Trick } from "./game.js" */
import { cardFace, labelOf } from "../../../ui/browser/card.js";
import { sheet } from "../../../ui/browser/dialogs.js";
import { fill, h } from "../../../ui/browser/dom.js";
import { LargeCard } from "../../../ui/browser/large-card.js";
import { msg } from "../../../ui/browser/messages.js";
import { arrive } from "../../../ui/browser/motion.js";
import { Pile } from "../../../ui/browser/pile.js";
import { RoundTable } from "../../../ui/browser/round-table.js";
import { Showdown } from "../../../ui/browser/showdown.js";
import { GHOST, Remarks, withGhost } from "./ghost.js";
import { oddsPanel } from "./odds.js";

/** @typedef {AnyUpdate<ImaginaryView, Event, Move>} Update */

const RESULTS = { won: msg("Won!"), lost: msg("Beaten"), tied: msg("A tie") };
const BEST = { won: [0], lost: [GHOST], tied: [0, GHOST] };

/** The player's card, and after each call both cards beside the odds. */
export class ImaginaryBoard {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.table = table;
    this.deck = table.decks[0];
    const inPlay = table.options.cards * 2;
    this.own = new Pile(this.deck, inPlay);
    this.theirs = new Pile(this.deck, inPlay);
    this.middle = new Pile(this.deck, inPlay, "middle");
    const seated = withGhost(table);
    this.card = new LargeCard(table);
    this.showdown = new Showdown(seated);
    this.waiting = new Showdown(seated);
    this.remarks = new Remarks();
    this.lookBack = h("span");
    this.drawn = "";
    const rival = h("div.rival-card", { "aria-hidden": "true" }, this.waiting.element);
    this.atRest = h("div.at-rest", this.card.element, rival);
    this.places = [
      h("div.seat", seated.badge(0), this.own.element),
      h("div.seat", seated.badge(GHOST), this.theirs.element, this.remarks.flag),
    ];
    table.controls.prepend(this.lookBack);
    this.round = new RoundTable(root, seated, this.places, this.middle.element);
  }

  /**
   * @param {Event} event
   * @param {Update} update
   */
  async animate(event, { view }) {
    if (event.type === "played") return this.play(event.trick, view);
    if (event.type !== "dealt") return;
    const from = this.round.announceDeal();
    await Promise.all([this.own, this.theirs].map((pile) => pile.receive(from, event.count)));
  }

  /**
   * @param {Trick} trick
   * @param {ImaginaryView} view
   */
  async play(trick, view) {
    const from = [
      this.atRest.isConnected ? this.card.slot.getBoundingClientRect() : this.own.box(),
      this.waiting.box(GHOST) ?? this.theirs.box(),
    ];
    // The verdict and the odds wait until the cards have turned.
    const verdict = this.table.withhold();
    this.table.sound("call", 0);
    this.round.announce(labelOf(this.deck, trick.category));
    fill(this.remarks.flag);
    const odds = this.lay(trick, view);
    odds.classList.add("undecided");
    this.own.add(-1);
    this.theirs.add(-1);
    await this.showdown.turnOver((seat) => from[seat], 0);
    this.showdown.declare(BEST[trick.result]);
    odds.classList.remove("undecided");
    this.round.announce(RESULTS[trick.result], trick.result === "won");
    this.table.say(verdict);
    this.remarks.hear(trick);
    await this.table.linger(6000);
    if (view.card === null) return;
    const pile = { won: this.own, lost: this.theirs, tied: this.middle }[trick.result];
    odds.classList.add("undecided");
    await Promise.all([
      this.showdown.sweep(pile.box()),
      pile !== this.middle && this.middle.give(pile, this.middle.count),
    ]);
  }

  /**
   * @param {Trick} trick
   * @param {ImaginaryView} view
   * @returns The odds.
   */
  lay(trick, view) {
    const look = { categories: view.categories, lower: view.lower_wins, called: trick.category };
    const odds = oddsPanel(this.deck, trick);
    this.drawn = "";
    fill(this.lookBack);
    fill(this.round.centre, h("div.contenders.line", this.showdown.element, odds));
    this.showdown.lay(this.deck, { 0: trick.own, [GHOST]: trick.theirs }, 0, (card) =>
      cardFace(this.deck, card, look),
    );
    return odds;
  }

  /** @param {Update} update */
  show(update) {
    const { view, prompt, ending } = update;
    const { card, last, closed } = view;
    this.own.set(view.own);
    this.theirs.set(view.theirs);
    this.middle.set(view.middle);
    this.places[0].classList.toggle("active", !ending);
    this.table.status(ending?.headline ?? msg("Trick {trick}", { trick: view.tricks + 1 }));
    if (ending) this.round.announce(last ? RESULTS[last.result] : "", last?.result === "won");
    else if (prompt || this.table.isYou(0)) this.round.announce(msg("Your call!"), true);
    else this.round.announce(msg("{name}'s call…", { name: this.table.name(0) }));
    const state = JSON.stringify([view.tricks, card, prompt?.number]);
    if (state === this.drawn) return;
    if (card === null) this.recap(update);
    else {
      const face = cardFace(this.deck, card, {
        categories: view.categories,
        lower: view.lower_wins,
        closed: closed ? [closed] : [],
        notes: closed ? { [closed]: msg("Just played") } : {},
        onCall: prompt ? (call) => this.table.play({ type: "call", call }) : undefined,
      });
      fill(this.card.slot, face).classList.toggle("to-call", Boolean(prompt));
      fill(this.round.centre, this.atRest);
      this.waiting.layFaceDown(this.deck, [GHOST], 0);
      if (!this.drawn) arrive(this.card.slot, this.own.box());
      fill(this.lookBack, last && this.oddsButton(last));
    }
    this.drawn = state;
  }

  /** @param {Trick} trick */
  oddsButton(trick) {
    const onclick = () => sheet(msg("The last call"), h("div.solo", oddsPanel(this.deck, trick)));
    return h("button.button.last-odds", { onclick }, msg("Last odds"));
  }

  /** @param {Update} update */
  recap({ view }) {
    if (!view.last) return;
    this.lay(view.last, view);
    this.showdown.mark(BEST[view.last.result]);
    this.round.announce(RESULTS[view.last.result], view.last.result === "won");
  }
}
