/** @import { Table } from "./game.js" */
import { fill, h } from "../../../ui/browser/dom.js";
import { number, plural } from "../../../ui/browser/messages.js";
import { pop } from "../../../ui/browser/motion.js";
import { Pile } from "../../../ui/browser/pile.js";

/** One player's place. On your turn it is also the button that asks them. */
export class Player {
  /**
   * @param {Table} table
   * @param {number} seat
   * @param {() => void} onclick
   */
  constructor(table, seat, onclick) {
    const [deck] = table.decks;
    this.seat = seat;
    this.hand = new Pile(deck, deck.size / 2);
    this.families = h("span.won-families.unless-empty");
    this.won = 0;
    this.flag = h("span.flag.unless-empty");
    this.element = h(
      "button.seat",
      { type: "button", disabled: true, "data-key": `seat ${seat}`, onclick },
      table.badge(seat),
      this.hand.element,
      this.families,
      this.flag,
    );
  }

  /** @param {number} won */
  score(won) {
    this.won = won;
    fill(
      this.families,
      won > 0 && [
        h("span", { "aria-hidden": "true" }, "★"),
        h("span", { "aria-hidden": "true" }, number(won)),
        h("span.unseen", plural("{count} family laid", "{count} families laid", won)),
      ],
    );
  }

  /**
   * A word over their place, until it is next settled.
   * @param {string} text
   */
  say(text) {
    return pop(fill(this.flag, text));
  }
}
