/** @import { Deck, Table } from "./types.js" */

import { cardBack } from "./card.js";
import { fill, h, picture } from "./dom.js";
import { msg } from "./messages.js";
import { arrive, depart, move, shake } from "./motion.js";

const CARD_RATIO = 0.62;
const SQUAREST = 0.9;
const SMALL_CARD = 170;
const GAP = 8;
const NAME_HEIGHT = 30;

/** Everyone's cards, side by side. */
export class Showdown {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.element = h("div.showdown");
    /** @type {Map<number, { place: HTMLElement, flipper: HTMLElement }>} */
    this.shown = new Map();
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /**
   * @param {Deck} deck
   * @param {Record<string, number>} cards By seat.
   * @param {number | null} viewer Whose card comes first.
   * @param {(card: number) => HTMLElement} draw
   */
  lay(deck, cards, viewer, draw) {
    const { length } = this.table.seats;
    const fromMe = (/** @type {number} */ seat) => (seat - (viewer ?? 0) + length) % length;
    const seats = Object.keys(cards).map(Number);
    this.shown.clear();
    for (const seat of seats.sort((a, b) => fromMe(a) - fromMe(b))) {
      const face = draw(cards[seat]);
      const flipper = h("div.flipper", {}, face, cardBack(deck));
      this.shown.set(seat, { flipper, place: h("div.shown", {}, this.table.badge(seat), flipper) });
    }
    fill(
      this.element,
      [...this.shown.values()].map(({ place }) => place),
    );
    this.fit();
  }

  /** Choose the number of rows that makes the cards largest. Small cards may be squarer. */
  fit() {
    const { clientWidth, clientHeight } = this.element;
    const count = this.shown.size;
    let best = { width: 0, height: 0, columns: 1 };
    for (let rows = 1; rows <= count; rows++) {
      const columns = Math.ceil(count / rows);
      const height = clientHeight / rows - GAP - NAME_HEIGHT;
      const widest = Math.max(height * CARD_RATIO, Math.min(height * SQUAREST, SMALL_CARD));
      const width = Math.floor(Math.min(clientWidth / columns - GAP, widest));
      if (width > best.width * 1.1) best = { width, height, columns };
    }
    const { style } = this.element;
    style.setProperty("--card-width", `${best.width}px`);
    style.setProperty("--card-ratio", String(Math.max(CARD_RATIO, best.width / best.height || 0)));
    style.setProperty("--columns", String(best.columns));
  }

  /**
   * Bring each card in and turn it over. The player's own is face up already.
   * @param {(seat: number) => DOMRect} from
   * @param {number | null} faceUp
   */
  async turnOver(from, faceUp) {
    const turn = [{ rotate: "y 180deg" }, { rotate: "y 0deg" }];
    const cards = [...this.shown].flatMap(([seat, { place, flipper }], nth) => [
      arrive(place, from(seat), nth * 40),
      seat !== faceUp && move(flipper, turn, 420, { delay: 330 + nth * 90, easing: "ease-in-out" }),
    ]);
    await Promise.all(cards);
  }

  /** @param {number[]} best */
  mark(best) {
    for (const [seat, { place }] of this.shown) {
      const result = !best.includes(seat) ? "beaten" : best.length > 1 ? "tied" : "best";
      place.className = `shown ${result}`;
      place.querySelector(".stamp")?.remove();
      if (result !== "beaten") {
        place.append(
          h(
            "span.stamp",
            {},
            result === "best" && picture("crown"),
            result === "best" ? msg("Wins") : msg("Tie"),
          ),
        );
      }
    }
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
    this.element.classList.remove("sweeping");
    this.shown.clear();
    fill(this.element);
  }
}
