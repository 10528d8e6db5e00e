/** @import { Update as AnyUpdate } from "../../../ui/browser/types.js" */
/** @import { Event, Move, SortView, Table } from "./game.js" */
import { labelOf } from "../../../ui/browser/card.js";
import { fill, h, icon } from "../../../ui/browser/dom.js";
import { coded, msg, plural } from "../../../ui/browser/messages.js";
import { arrive, move, wait } from "../../../ui/browser/motion.js";
import { patch } from "../../../ui/browser/patch.js";
import { RoundTable } from "../../../ui/browser/round-table.js";
import { cardIn } from "./dragging.js";
import { Ladder } from "./ladder.js";
import { inTrueOrder, sortedCard, verdict } from "./marking.js";

/** @typedef {AnyUpdate<SortView, Event, Move>} Update */

const REVEAL_MS = 2200;
const MOST_SINGLY = 16;
const TURN = [{ transform: "rotateY(90deg) scale(1.15)" }, { transform: "none" }];

/** Cards move under the finger at once, and the table is told of each move in turn. */
export class SortBoard {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.table = table;
    this.deck = table.decks[0];
    this.ladder = new Ladder((card, place) => {
      table.sound("turn", 0);
      this.tell({ card, place });
    });
    this.choices = h("div.categories.unless-empty");
    /** What the faces of the cards were last drawn for. */
    this.drawn = "";
    this.action = h("span");
    /** @type {({ card: number, place: number } | "reveal")[]} */
    this.untold = [];
    /** @type {number | null} The prompt that was last answered. */
    this.answered = null;
    /** @type {Update | null} */
    this.update = null;
    this.checking = false;
    this.trueOrder = false;
    table.controls.prepend(this.action);
    this.round = new RoundTable(root, table, [h("div.seat", table.badge(0))]);
    fill(this.round.centre, this.choices, this.ladder.element);
  }

  /**
   * @param {Event} event
   * @param {Update} update
   */
  async animate(event, update) {
    if (event.type === "dealt") return this.deal(update);
    if (event.type === "chosen") this.table.sound("call", 0);
    if (event.type === "placed" && !update.prompt) this.table.sound("turn", 0);
    if (event.type !== "revealed") return;
    const { view } = update;
    const score = this.table.withhold();
    this.ladder.enable(false);
    this.ladder.arrange(view.order);
    fill(this.action);
    this.table.sound("roll");
    await wait(620);
    const shown = view.order.slice(0, MOST_SINGLY);
    for (const place of shown.keys()) {
      this.table.sound(event.marks.places[place] === place ? "peg" : "turn");
      move(this.drawCard(view, place), TURN, 320);
      await wait(Math.min(320, REVEAL_MS / shown.length));
    }
    this.drawCards(view);
    this.table.say(score);
    await this.table.linger(2500 + 300 * shown.length);
  }

  /** @param {Update} update */
  async deal(update) {
    this.show({ ...update, prompt: undefined });
    const pack = this.round.announceDeal();
    const cards = update.view.order.slice(0, MOST_SINGLY);
    await Promise.all(
      cards.map((card, nth) => arrive(cardIn(this.ladder.row(card)), pack, nth * 50)),
    );
  }

  /** @param {Update} update */
  show(update) {
    const { view, prompt, ending } = update;
    this.update = update;
    if (!prompt) this.untold = [];
    if (!view.marks) this.trueOrder = false;
    this.sendNext();
    const ahead = prompt && (prompt.number === this.answered || this.ladder.pressed);
    const order = this.trueOrder ? inTrueOrder(view) : view.order;
    if (!ahead && String(order) !== String(this.ladder.order)) this.ladder.arrange(order);
    this.ladder.enable(Boolean(prompt && view.category) && !this.checking);
    if (!prompt) this.ladder.hold(view.lifted);
    this.drawCards(view);

    const label = view.category && labelOf(this.deck, view.category);
    const choosing =
      this.table.isYou(0) || prompt
        ? msg("Sort by what?")
        : msg("{name} is choosing…", { name: this.table.name(0) });
    this.round.announce(ending?.headline ?? label ?? choosing, Boolean(prompt || ending));
    this.table.status(
      label
        ? msg("Sort by “{category}”", { category: label })
        : plural("Sort {count} card", "Sort {count} cards", view.order.length),
    );
    const ends = view.lower_wins.includes(view.category ?? "")
      ? [msg("Lowest"), msg("Highest")]
      : [msg("Highest"), msg("Lowest")];
    this.ladder.label(label ? ends : []);
    this.drawButtons(update);
  }

  /** @param {Update} update */
  recap({ events, view }) {
    const card = events.find((event) => event.type === "placed")?.card ?? view.lifted;
    if (card === null) return;
    this.ladder.hold(card);
    this.ladder.row(card).scrollIntoView({ block: "nearest" });
  }

  /** @param {Update} update */
  drawButtons(update) {
    const { view, prompt } = update;
    const categories = prompt?.moves.filter((move) => move.type === "category") ?? [];
    const hadFocus = this.choices.contains(document.activeElement);
    fill(
      this.choices,
      categories.map((move) =>
        h(
          "button.button",
          { onclick: () => this.table.play(move), "data-key": move.category },
          labelOf(this.deck, move.category),
        ),
      ),
    );
    if (hadFocus && view.category) this.ladder.list.querySelector("button")?.focus();
    const check = () => {
      this.checking = true;
      this.ladder.enable(false);
      this.tell("reveal");
    };
    const swap = () => {
      this.trueOrder = !this.trueOrder;
      this.show(update);
    };
    const order = this.trueOrder ? msg("As sorted") : msg("True order");
    // The same button stays, since one that was replaced in the middle of a tap would miss it.
    patch(
      this.action,
      this.ladder.enabled &&
        h("button.button.primary", { onclick: check }, icon("check"), coded("sort.check", "Check")),
      view.marks && h("button.button.order", { onclick: swap, "data-key": "order" }, order),
    );
  }

  /** @param {SortView} view */
  drawCards(view) {
    const wanted = JSON.stringify([view.category, view.marks]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    for (const place of view.order.keys()) this.drawCard(view, place);
  }

  /**
   * @param {SortView} view
   * @param {number} place
   */
  drawCard(view, place) {
    const card = view.order[place];
    const mark = view.marks ? verdict(view.marks.places[place] - place) : undefined;
    return this.ladder.draw(card, sortedCard(this.deck, view, card), mark);
  }

  /** @param {SortBoard["untold"][number]} step */
  tell(step) {
    this.untold.push(step);
    this.sendNext();
  }

  async sendNext() {
    const [next] = this.untold;
    if (!next || !this.update?.prompt || this.update.prompt.number === this.answered) return;
    const { lifted, order } = this.update.view;
    this.answered = this.update.prompt.number;
    /** @type {Move} */
    let step = next === "reveal" ? { type: "reveal" } : { type: "lift", lift: next.card };
    if (lifted !== null) {
      // A reload may have left another card lifted.
      const wanted = next !== "reveal" && next.card === lifted;
      step = { type: "put", put: wanted ? next.place : order.indexOf(lifted) };
      if (wanted) this.untold.shift();
    }
    if (await this.table.play(step)) return;
    Object.assign(this, { untold: [], answered: null, checking: false });
    this.show(this.update);
  }
}
