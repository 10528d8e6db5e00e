/** @import { Update as AnyUpdate } from "/static/ui/types.js" */
/** @import { Event, Marks, Move, SortView, Table } from "./game.js" */
import { labelOf } from "/static/ui/card.js";
import { fill, h, icon } from "/static/ui/dom.js";
import { coded, msg, number, plural } from "/static/ui/messages.js";
import { pop, wait } from "/static/ui/motion.js";
import { Ladder } from "./ladder.js";

/** @typedef {AnyUpdate<SortView, Event, Move>} Update */

const REVEAL_MS = 2200;
const MOST_REVEALED_SINGLY = 16;

/** Cards move under the finger at once, and the table is told of each move in turn. */
export class SortBoard {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.table = table;
    this.deck = table.decks[0];
    this.ladder = new Ladder(this.deck, (card, place) => this.tell({ card, place }));
    this.headline = h("h2.headline");
    this.choices = h("div.categories");
    this.ends = [h("p.end"), h("p.end")];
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
    const [top, bottom] = this.ends;
    fill(root, this.headline, this.choices, top, this.ladder.element, bottom);
  }

  /**
   * @param {Event} event
   * @param {Update} update
   */
  async animate(event, { view }) {
    if (event.type !== "revealed") return;
    const score = this.table.caption.textContent ?? "";
    this.table.say("");
    this.ladder.enable(false);
    this.ladder.arrange(view.order);
    fill(this.action);
    const shown = view.order.slice(0, MOST_REVEALED_SINGLY);
    for (const place of shown.keys()) {
      pop(this.mark(view, view.marks, place));
      await wait(Math.min(320, REVEAL_MS / shown.length));
    }
    for (const place of view.order.keys()) this.mark(view, view.marks, place);
    this.table.say(score);
    await this.table.linger(2500 + 300 * shown.length);
  }

  /** @param {Update} update */
  show(update) {
    const { view, prompt, ending } = update;
    const wasMarked = Boolean(this.update?.view.marks);
    this.update = update;
    if (!prompt) this.untold = [];
    if (!view.marks) this.trueOrder = false;
    this.sendNext();
    const ahead = prompt && (prompt.number === this.answered || this.ladder.pressed);
    const order = this.trueOrder ? inTrueOrder(view) : view.order;
    if (!ahead && String(order) !== String(this.ladder.order)) this.ladder.arrange(order);
    this.ladder.enable(Boolean(prompt && view.category) && !this.checking);
    if (!prompt) this.ladder.hold(view.lifted);
    if (view.marks || wasMarked)
      for (const place of view.order.keys()) this.mark(view, view.marks, place);

    const label = view.category && labelOf(this.deck, view.category);
    const choosing = prompt
      ? msg("Sort by what?")
      : msg("{name} is choosing…", { name: this.table.name(0) });
    fill(this.headline, ending?.headline ?? label ?? choosing);
    this.headline.classList.toggle("yours", Boolean(prompt || ending));
    this.table.status(
      label
        ? msg("Sort by “{category}”", { category: label })
        : plural("Sort {count} card", "Sort {count} cards", view.order.length),
    );
    const ends = view.lower_wins.includes(view.category ?? "")
      ? [msg("Lowest"), msg("Highest")]
      : [msg("Highest"), msg("Lowest")];
    for (const [nth, end] of this.ends.entries())
      fill(end, label && [icon(nth ? "down" : "up"), ends[nth]]);
    this.drawButtons(update);
  }

  /** @param {Update} update */
  recap({ events, view }) {
    const card = events.find((event) => event.type === "placed")?.card ?? view.lifted;
    if (card === null) return;
    this.ladder.hold(card);
    // Not scrollIntoView, which would follow a row that is still gliding.
    const { element } = this.ladder;
    element.scrollTop = this.ladder.row(card).offsetTop - element.clientHeight / 2;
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
    // The same button stays, since one that was replaced in the middle of a tap would miss it.
    const wanted = view.marks ? `order ${this.trueOrder}` : String(this.ladder.enabled);
    if (this.action.dataset.shows === wanted && this.action.firstChild) return;
    this.action.dataset.shows = wanted;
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
    fill(
      this.action,
      this.ladder.enabled &&
        h("button.button.primary", { onclick: check }, icon("check"), coded("sort.check", "Check")),
      view.marks && h("button.button", { onclick: swap, "data-key": "order" }, order),
    );
  }

  /**
   * Show one card's value and where it belongs, or hide them.
   * @param {SortView} view
   * @param {Marks | null} marks
   * @param {number} place
   */
  mark(view, marks, place) {
    const card = view.order[place];
    const truth = /** @type {HTMLElement} */ (this.ladder.row(card).querySelector(".truth"));
    if (!marks) return fill(truth);
    const column = this.deck.categories.findIndex(({ name }) => name === view.category);
    const [text, unit] = this.deck.cards[card].figures[column];
    const away = marks.places[place] - place;
    const verdict = h(
      "span.verdict",
      {
        class: !away && "right",
        role: "img",
        "aria-label": belongs(away),
      },
      away ? [icon(away < 0 ? "up" : "down"), number(Math.abs(away))] : icon("check"),
    );
    return fill(truth, h("span.worth", {}, text, unit && h("small", {}, ` ${unit}`)), verdict);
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
    let move = next === "reveal" ? { type: "reveal" } : { type: "lift", lift: next.card };
    if (lifted !== null) {
      // A reload may have left another card lifted.
      const wanted = next !== "reveal" && next.card === lifted;
      move = { type: "put", put: wanted ? next.place : order.indexOf(lifted) };
      if (wanted) this.untold.shift();
    }
    if (await this.table.play(move)) return;
    Object.assign(this, { untold: [], answered: null, checking: false });
    this.show(this.update);
  }
}

/** @param {number} away How many places further down a card should be. */
function belongs(away) {
  if (away < 0) return plural("belongs {count} place up", "belongs {count} places up", -away);
  if (away > 0) return plural("belongs {count} place down", "belongs {count} places down", away);
  return msg("in its place");
}

/** @param {SortView} view */
function inTrueOrder({ order, marks }) {
  const sorted = [...order];
  for (const [place, right] of marks?.places.entries() ?? []) sorted[right] = order[place];
  return sorted;
}
