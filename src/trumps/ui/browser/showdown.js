/** @import { Deck, Table } from "./types.js" */

import { cardBack } from "./card.js";
import { fill, h, onResize, picture } from "./dom.js";
import { msg } from "./messages.js";
import { arrive, depart, move, shake, wait } from "./motion.js";
import { rem, screenShape } from "./screen.js";

const CARD_RATIO = 0.62;
/** A card that is narrower than this, in rem, or about square, shows only the figure that counts. */
const BRIEF = 13.4;
const [NEARLY_SQUARE, WIDEST] = [0.95, 1.15];
const [GAP, NAME_HEIGHT] = [0.5, 1.9];

/** Everyone's cards, side by side: face down as they wait, or turned over. */
export class Showdown {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.element = h("div.showdown");
    /** @type {Map<number, { place: HTMLElement, flipper: HTMLElement }>} */
    this.shown = new Map();
    onResize(this.element, () => this.fit());
  }

  /**
   * @param {Deck} deck
   * @param {Record<string, number>} cards By seat.
   * @param {number | null} viewer Whose card comes first.
   * @param {(card: number) => HTMLElement} draw
   */
  lay(deck, cards, viewer, draw) {
    this.element.classList.add("open");
    this.place(Object.keys(cards).map(Number), viewer, (seat) => [
      draw(cards[seat]),
      cardBack(deck),
    ]);
  }

  /**
   * @param {Deck} deck
   * @param {number[]} seats
   * @param {number | null} viewer
   */
  layFaceDown(deck, seats, viewer) {
    this.element.classList.remove("open");
    this.place(seats, viewer, () => [cardBack(deck)]);
  }

  /**
   * @param {number[]} seats
   * @param {number | null} viewer
   * @param {(seat: number) => HTMLElement[]} sides
   */
  place(seats, viewer, sides) {
    const { length } = this.table.seats;
    const fromMe = (/** @type {number} */ seat) => (seat - (viewer ?? 0) + length) % length;
    this.shown.clear();
    for (const seat of [...seats].sort((a, b) => fromMe(a) - fromMe(b))) {
      const flipper = h("div.flipper", sides(seat));
      const badge = this.table.badge(seat);
      const place = h(
        this.element.matches(".open") ? "div.shown" : "div.face-down",
        badge,
        flipper,
      );
      this.shown.set(seat, { flipper, place });
    }
    fill(
      this.element,
      [...this.shown.values()].map(({ place }) => place),
    );
    this.fit();
  }

  /** Choose the number of rows that makes the cards largest. */
  fit() {
    const unit = rem();
    const [across, down] = [this.element.clientWidth / unit, this.element.clientHeight / unit];
    const count = this.shown.size;
    let best = { width: 0, height: 1, columns: 1 };
    for (let rows = 1; rows <= count; rows++) {
      const columns = Math.ceil(count / rows);
      const [width, height] = this.sizeWithin(
        across / columns - GAP,
        down / rows - GAP - NAME_HEIGHT,
      );
      if (width > 0 && width * height > best.width * best.height) best = { width, height, columns };
    }
    const { style } = this.element;
    style.setProperty("--card-width", `${Math.floor(best.width * unit)}px`);
    style.setProperty("--card-ratio", String(best.width / best.height));
    style.setProperty("--columns", String(best.columns));
    this.element.classList.toggle("long-row", best.columns > 5);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  sizeWithin(across, down) {
    const whole = Math.min(across, down * CARD_RATIO);
    const isLegible = whole > BRIEF + 0.2 && screenShape() !== "tv";
    if (isLegible || !this.element.matches(".open")) return [whole, whole / CARD_RATIO];
    const width = Math.min(across, down * WIDEST);
    return [width, Math.min(down, width / (width > BRIEF ? NEARLY_SQUARE : CARD_RATIO))];
  }

  /** @param {number} seat Where their card lies, if it is in sight. */
  box(seat) {
    const box = this.shown.get(seat)?.flipper.getBoundingClientRect();
    return box?.width ? box : null;
  }

  /**
   * Bring the cards in and turn them one by one, the last after a drum roll.
   * @param {(seat: number) => DOMRect} from
   * @param {number | null} faceUp The player's own, which they have seen.
   * @param {number} [caller] Theirs is turned first, since its figure has been called.
   */
  async turnOver(from, faceUp, caller) {
    const hidden = [...this.shown]
      .filter(([seat]) => seat !== faceUp)
      .sort(([a], [b]) => Number(b === caller) - Number(a === caller))
      .map(([, { flipper }]) => flipper);
    for (const flipper of hidden) flipper.classList.add("unturned");
    await Promise.all(
      [...this.shown].map(([seat, { place }], nth) => arrive(place, from(seat), nth * 40)),
    );
    const last = hidden.pop();
    for (const flipper of hidden) {
      this.turn(flipper);
      await wait(Math.min(380, 900 / hidden.length));
    }
    if (!last) return;
    this.table.sound("roll");
    const tremble = [0, -1.5, 1.5, -2, 2, -3, 3, 0].map((angle, nth) => ({
      rotate: `${angle}deg`,
      scale: 1 + nth / 150,
    }));
    await move(/** @type {Element} */ (last.parentElement), tremble, 620, { easing: "linear" });
    await this.turn(last);
  }

  /** @param {HTMLElement} flipper */
  turn(flipper) {
    flipper.classList.remove("unturned");
    this.table.sound("turn");
    const frames = [
      { transform: "rotateY(180deg)" },
      { transform: "rotateY(90deg) scale(1.12)" },
      { transform: "rotateY(0deg)" },
    ];
    return move(flipper, frames, 400, { easing: "ease-in-out" });
  }

  /** @param {number[]} best */
  mark(best) {
    for (const [seat, { place }] of this.shown) {
      const result = !best.includes(seat) ? "beaten" : best.length > 1 ? "tied" : "best";
      place.className = `shown ${result}`;
      place.querySelector(".stamp")?.remove();
      if (result === "best") place.append(h("span.stamp", picture("crown"), msg("Wins")));
      if (result === "tied") place.append(h("span.stamp", msg("Tie")));
    }
  }

  /** @param {number[]} best As `mark`, with the sound that this screen's player deserves. */
  declare(best) {
    this.mark(best);
    const { table } = this;
    const beaten = [...this.shown.keys()].find((seat) => table.isYou(seat) && !best.includes(seat));
    if (beaten !== undefined) table.sound("lose", beaten);
    else if (best.length === 1) table.sound("win", best[0]);
    else table.sound("tie");
  }

  /** @param {number} seat The owner of a special card that has met its match. */
  topple(seat) {
    const shown = this.shown.get(seat);
    shown?.place.classList.add("toppled");
    return shown && shake(shown.place);
  }

  /** @param {DOMRect} to */
  async sweep(to) {
    this.element.classList.add("sweeping");
    await Promise.all(
      [...this.shown.values()].map(({ flipper }, nth) => depart(flipper, to, nth * 50)),
    );
    this.element.classList.remove("sweeping", "open");
    this.shown.clear();
    fill(this.element);
  }
}
