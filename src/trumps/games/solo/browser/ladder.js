/** @import { Deck } from "/static/ui/types.js" */
import { cardArt } from "/static/ui/card.js";
import { fill, h, icon } from "/static/ui/dom.js";
import { msg } from "/static/ui/messages.js";
import { move } from "/static/ui/motion.js";
import { drag } from "./dragging.js";

/** The cards in a column, to be reordered by dragging, by two taps or by keys. */
export class Ladder {
  /**
   * @param {Deck} deck
   * @param {(card: number, place: number) => void} onMove
   */
  constructor(deck, onMove) {
    this.deck = deck;
    this.onMove = onMove;
    this.list = h("ol.rungs", {
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.onKey(event),
    });
    const about = { role: "group", "aria-label": msg("Cards"), tabindex: 0 };
    this.element = h("div.ladder", about, this.list);
    /** @type {number[]} */
    this.order = [];
    /** @type {Map<number, HTMLElement>} */
    this.rows = new Map();
    /** @type {number | null} */
    this.held = null;
    this.enabled = false;
    this.pressed = false;
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  /** A finger must be able to scroll a long column, so there only the grip and the picture drag. */
  measure() {
    this.element.classList.toggle("long", this.list.offsetHeight > this.element.clientHeight);
  }

  /** @param {number} card */
  row(card) {
    const known = this.rows.get(card);
    if (known) return known;
    const { name, colour } = this.deck.cards[card];
    const button = h(
      "button.rung",
      { type: "button", "data-key": card, disabled: !this.enabled, onclick: () => this.tap(card) },
      cardArt(this.deck, card),
      h("span.rung-name", {}, name),
      h("span.truth"),
      h("span.grip", {}, icon("menu")),
    );
    const onpointerdown = (/** @type {PointerEvent} */ event) => this.press(event, card);
    const row = h("li", { "--frame": colour, onpointerdown }, button);
    this.rows.set(card, row);
    return row;
  }

  /** @param {boolean} enabled */
  enable(enabled) {
    if (enabled === this.enabled) return;
    this.enabled = enabled;
    for (const button of this.list.querySelectorAll("button")) button.disabled = !enabled;
    this.hold(null);
  }

  /**
   * Each card glides from where it is seen to its new place.
   * @param {number[]} order
   */
  arrange(order) {
    const rows = order.map((card) => this.row(card));
    const before = rows.map((row) => (row.isConnected ? row.getBoundingClientRect().top : null));
    this.order = order;
    for (const row of rows) {
      row.classList.remove("dragged");
      row.style.translate = "";
    }
    this.element.style.setProperty("--count", String(order.length));
    fill(this.list, rows);
    const after = rows.map((row) => row.getBoundingClientRect().top);
    rows.forEach((row, place) => {
      const away = (before[place] ?? after[place]) - after[place];
      if (away) move(row, [{ transform: `translateY(${away}px)` }, { transform: "none" }], 260);
    });
    this.measure();
  }

  /** @param {number | null} card */
  hold(card) {
    if (this.held !== null) this.row(this.held).firstElementChild?.removeAttribute("aria-pressed");
    if (card !== null) this.row(card).firstElementChild?.setAttribute("aria-pressed", "true");
    this.held = card;
  }

  /**
   * @param {number} card
   * @param {number} place
   */
  put(card, place) {
    const moved = this.order[place] !== card;
    const others = this.order.filter((each) => each !== card);
    this.arrange([...others.slice(0, place), card, ...others.slice(place)]);
    if (moved) this.onMove(card, place);
  }

  /** @param {number} card */
  tap(card) {
    if (this.pressed) return;
    if (this.held !== null) this.put(this.held, this.order.indexOf(card));
    this.hold(this.held === null ? card : null);
  }

  /**
   * @param {PointerEvent} event
   * @param {number} card
   */
  async press(event, card) {
    if (!this.enabled || this.pressed || event.button !== 0) return;
    this.pressed = true;
    const place = await drag(event, this.row(card), this.element);
    if (place === null) {
      this.pressed = false;
      return;
    }
    this.hold(null);
    this.put(card, place);
    // The click that ends a drag is no tap.
    setTimeout(() => {
      this.pressed = false;
    });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key === "Escape") this.hold(null);
    const last = this.order.length - 1;
    const step = { ArrowUp: -1, ArrowDown: 1, Home: -last, End: last }[event.key];
    if (!step || this.pressed || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const from = this.order.indexOf(this.held ?? Number(event.target.dataset.key));
    const place = Math.max(0, Math.min(last, from + step));
    if (this.held !== null) this.put(this.held, place);
    const row = this.row(this.order[place]);
    row.querySelector("button")?.focus({ preventScroll: true });
    // Not scrollIntoView, which would follow a row that is still gliding.
    const { scrollTop, clientHeight } = this.element;
    const least = row.offsetTop + row.offsetHeight - clientHeight;
    this.element.scrollTop = Math.max(least, Math.min(row.offsetTop, scrollTop));
  }
}
