/** @import { Deck } from "./types.js" */

import { cardBack } from "./card.js";
import { h } from "./dom.js";
import { plural } from "./messages.js";
import { fly, pop } from "./motion.js";

const MOST_IN_FLIGHT = 8;

/** @type {Record<"hand" | "won" | "middle", (count: number) => string>} For screen readers. */
const LABELS = {
  hand: (count) => plural("{count} card", "{count} cards", count),
  won: (count) => plural("{count} card won", "{count} cards won", count),
  middle: (count) => plural("{count} card in the middle", "{count} cards in the middle", count),
};

/** Face-down cards: a hand is fanned and any other pile stacked, more so the more it has. */
export class Pile {
  /**
   * @param {Deck} deck
   * @param {number} most The count at which it is tallest.
   * @param {keyof typeof LABELS} [kind]
   */
  constructor(deck, most, kind = "hand") {
    this.deck = deck;
    this.most = most;
    this.label = LABELS[kind];
    this.count = 0;
    this.number = h("span.pile-count");
    this.top = h("span.pile-top", this.number);
    this.leaves = kind === "hand" ? [1, -1, 2, -2].map((leaf) => h("i", { "--leaf": leaf })) : [];
    const about = {
      role: "img",
      class: kind === "hand" ? "held" : kind === "won" && "won",
      "--back": deck.theme.back,
      "--lettering": deck.theme.lettering,
    };
    this.element = h("span.pile", about, this.leaves, this.top);
    this.set(0);
  }

  /** @param {number} count */
  set(count) {
    this.count = count;
    this.number.textContent = String(count);
    this.element.setAttribute("aria-label", this.label(count));
    for (const [nth, leaf] of this.leaves.entries()) leaf.hidden = count < nth + 2;
    this.element.classList.toggle("empty", count === 0);
    this.element.style.setProperty("--depth", String(Math.min(1, count / this.most)));
  }

  /** @param {number} count */
  add(count) {
    this.set(this.count + count);
    if (count > 0) pop(this.top);
  }

  box() {
    return this.top.getBoundingClientRect();
  }

  /**
   * @param {Pile} pile
   * @param {number} count
   */
  async give(pile, count) {
    this.add(-count);
    await pile.receive(this.box(), count);
  }

  /**
   * @param {DOMRect} from
   * @param {number} count
   */
  async receive(from, count) {
    const flights = Array.from({ length: Math.min(count, MOST_IN_FLIGHT) }, (_, nth) =>
      fly(cardBack(this.deck), from, this.box(), nth * 70),
    );
    await Promise.all(flights);
    this.add(count);
  }
}
