import { fill, h, icon, onResize } from "../../../ui/browser/dom.js";
import { msg, number } from "../../../ui/browser/messages.js";
import { move } from "../../../ui/browser/motion.js";
import { rem } from "../../../ui/browser/screen.js";
import { cardIn, drag } from "./dragging.js";
import { spread } from "./spread.js";

/** The cards on numbered places, to be reordered by dragging, by two taps or by keys. */
export class Ladder {
  /**
   * @param {(card: number, place: number) => void} onMove
   */
  constructor(onMove) {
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
    /** @type {string[]} What the first and the last place are called. */
    this.ends = [];
    this.columns = 1;
    this.enabled = false;
    this.pressed = false;
    onResize(this.element, () => this.measure());
  }

  measure() {
    const unit = rem();
    const { clientWidth, clientHeight, style } = this.element;
    const { length } = this.order;
    const { columns, width, height, long } = spread(
      length,
      clientWidth / unit,
      clientHeight / unit,
    );
    this.columns = columns;
    style.setProperty("--columns", String(columns));
    style.setProperty("--card-width", `${Math.floor(width * unit)}px`);
    style.setProperty("--card-height", `${Math.floor(height * unit)}px`);
    this.element.toggleAttribute("data-scrolls", long);
  }

  /** @param {string[]} ends */
  label(ends) {
    this.ends = ends;
    const last = this.order.length - 1;
    for (const [place, card] of this.order.entries()) {
      const end = place === 0 ? ends[0] : place === last ? ends[1] : undefined;
      const label = /** @type {Element} */ (this.row(card).lastElementChild);
      fill(label, end ?? number(place + 1)).classList.toggle("end", Boolean(end));
    }
  }

  /**
   * @param {number} card
   * @param {HTMLElement} face
   * @param {HTMLElement} [verdict]
   */
  draw(card, face, verdict) {
    return fill(cardIn(this.row(card)), face, verdict, h("span.grip", icon("menu")));
  }

  /** @param {number} card */
  row(card) {
    const known = this.rows.get(card);
    if (known) return known;
    const button = h("button.rung", {
      "data-key": card,
      disabled: !this.enabled,
      onclick: () => this.tap(card),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.press(event, card),
    });
    const row = h("li", button, h("span.place"));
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
    const cards = rows.map(cardIn);
    const before = cards.map((card) => (card.isConnected ? card.getBoundingClientRect() : null));
    this.order = order;
    for (const row of rows) {
      row.classList.remove("dragged");
      cardIn(row).style.translate = "";
    }
    fill(this.list, rows);
    this.label(this.ends);
    this.measure();
    const after = cards.map((card) => card.getBoundingClientRect());
    for (const [place, card] of cards.entries()) {
      const [from, to] = [before[place] ?? after[place], after[place]];
      const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
      if (from.x !== to.x || from.y !== to.y)
        move(card, [{ transform }, { transform: "none" }], 260);
    }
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
    const line = this.columns > last ? 1 : this.columns;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -line, ArrowDown: line };
    const step = { ...steps, Home: -last, End: last }[event.key];
    if (!step || this.pressed || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const from = this.order.indexOf(this.held ?? Number(event.target.dataset.key));
    const place = Math.max(0, Math.min(last, from + step));
    if (this.held !== null) this.put(this.held, place);
    const row = this.row(this.order[place]);
    row.querySelector("button")?.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
  }
}
