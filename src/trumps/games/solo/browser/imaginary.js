/** @import { Update as AnyUpdate } from "/static/ui/types.js" */
/** @import { Event, ImaginaryView, Move, Table, Trick } from "./game.js" */
import { cardBack, cardFace } from "/static/ui/card.js";
import { sheet } from "/static/ui/dialogs.js";
import { avatar, fill, h, isTaken } from "/static/ui/dom.js";
import { msg } from "/static/ui/messages.js";
import { arrive, depart, move } from "/static/ui/motion.js";
import { Pile } from "/static/ui/pile.js";
import { oddsPanel } from "./odds.js";

/** @typedef {AnyUpdate<ImaginaryView, Event, Move>} Update */

const RESULTS = { won: msg("Won!"), lost: msg("Beaten"), tied: msg("A tie") };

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
    this.headline = h("h2.headline");
    this.centre = h("div.play");
    this.lookBack = h("span");
    this.drawn = "";
    const ghost = h("span.badge", {}, avatar("ghost"), h("span.name", {}, msg("Opponent")));
    const seats = h(
      "div.sides",
      {},
      h("div.seat", {}, table.badge(0), this.own.element),
      h("div.between", {}, this.headline, this.middle.element),
      h("div.seat", {}, ghost, this.theirs.element),
    );
    table.controls.prepend(this.lookBack);
    fill(root, seats, this.centre);
    addEventListener("keydown", (event) => this.onKey(event), { signal: table.signal });
  }

  /**
   * @param {Event} event
   * @param {Update} update
   */
  async animate(event, { view }) {
    if (event.type === "played") return this.play(event.trick, view);
    if (event.type !== "dealt") return;
    const from = new DOMRect(innerWidth / 2 - 45, innerHeight / 2 - 72, 90, 145);
    await Promise.all([this.own, this.theirs].map((pile) => pile.receive(from, event.count)));
  }

  /**
   * @param {Trick} trick
   * @param {ImaginaryView} view
   */
  async play(trick, view) {
    const hero = this.centre.querySelector(".to-call")?.getBoundingClientRect() ?? this.own.box();
    const verdict = this.table.caption.textContent ?? "";
    this.table.say("");
    fill(this.lookBack);
    this.announce("", false);
    this.drawn = "";
    const [own, theirs] = this.lay(trick, view);
    this.centre.classList.add("undecided");
    this.own.add(-1);
    this.theirs.add(-1);
    const turn = [{ rotate: "y 180deg" }, { rotate: "y 0deg" }];
    await Promise.all([
      arrive(own, hero),
      arrive(theirs, this.theirs.box()),
      move(theirs, turn, 420, { delay: 380, easing: "ease-in-out" }),
    ]);
    this.centre.classList.remove("undecided");
    this.announce(RESULTS[trick.result], trick.result === "won");
    this.table.say(verdict);
    await this.table.linger(6000);
    if (view.card === null) return;
    const pile = { won: this.own, lost: this.theirs, tied: this.middle }[trick.result];
    await Promise.all([
      ...[own, theirs].map((card) => depart(card, pile.box())),
      pile !== this.middle && this.middle.give(pile, this.middle.count),
    ]);
  }

  /**
   * @param {Trick} trick
   * @param {ImaginaryView} view
   */
  lay(trick, view) {
    const look = { categories: view.categories, lower: view.lower_wins, called: trick.category };
    const cards = [trick.own, trick.theirs].map((card, side) =>
      h(
        "div.contender",
        { class: trick.result !== (side ? "won" : "lost") && "unbeaten" },
        cardFace(this.deck, card, look),
        cardBack(this.deck),
      ),
    );
    fill(this.centre, h("div.contenders", {}, cards), oddsPanel(this.deck, trick));
    return cards;
  }

  /** @param {Update} update */
  show({ view, prompt, ending }) {
    const { card, last, closed } = view;
    this.own.set(view.own);
    this.theirs.set(view.theirs);
    this.middle.set(view.middle);
    this.table.status(ending?.headline ?? msg("Trick {trick}", { trick: view.tricks + 1 }));
    if (ending) this.announce(last ? RESULTS[last.result] : "", last?.result === "won");
    else this.announce(prompt ? msg("Your call!") : msg("Calling…"), Boolean(prompt));
    const state = JSON.stringify([view.tricks, card, prompt?.number]);
    if (state === this.drawn) return;
    const dealtAnew = !this.drawn;
    this.drawn = state;
    fill(this.lookBack);
    if (card === null) {
      if (last) this.lay(last, view);
      return;
    }
    const face = cardFace(this.deck, card, {
      categories: view.categories,
      lower: view.lower_wins,
      closed: closed ? [closed] : [],
      notes: closed ? { [closed]: msg("Just played") } : {},
      onCall: prompt ? (call) => this.table.play({ type: "call", call }) : undefined,
    });
    const hero = h("div.own-card", { class: Boolean(prompt) && "to-call" }, face);
    fill(this.centre, hero);
    if (dealtAnew) arrive(hero, this.own.box());
    if (!last) return;
    const onclick = () =>
      sheet(msg("The last call"), h("div.solo", {}, oddsPanel(this.deck, last)));
    fill(this.lookBack, h("button.button", { onclick }, msg("Last odds")));
  }

  /** @param {Update} update */
  recap({ view }) {
    if (!view.last) return;
    this.drawn = "";
    fill(this.lookBack);
    this.lay(view.last, view);
    this.announce(RESULTS[view.last.result], view.last.result === "won");
  }

  /**
   * @param {string} text
   * @param {boolean} bright
   */
  announce(text, bright) {
    fill(this.headline, text).classList.toggle("yours", bright);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!/^[1-9]$/.test(event.key) || isTaken(event)) return;
    this.centre.querySelectorAll("button")[Number(event.key) - 1]?.click();
  }
}
