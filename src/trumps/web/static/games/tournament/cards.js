/** @import { Look } from "../../lib/card.js" */
/** @import { Table } from "../../lib/types.js" */
/** @import { View } from "./view.js" */
import { cardFace } from "../../lib/card.js";
import { fill } from "../../lib/dom.js";
import { Hand } from "../trumps/hand.js";
import { Showdown } from "../trumps/showdown.js";

/** The large card in the centre. It takes its keyboard shortcuts from the hand in Trumps. */
export class LargeCard extends Hand {
  /**
   * @param {View} view
   * @param {number} deck
   * @param {number} card
   * @param {Look} look
   */
  present(view, deck, card, look) {
    const { categories, lower_wins: lower } = view.decks[deck];
    this.slot.classList.toggle("to-call", Boolean(look.onCall));
    fill(this.slot, cardFace(this.table.decks[deck], card, { categories, lower, ...look }));
  }
}

/** Everyone's cards side by side, from one of the table's decks. */
export class DeckShowdown extends Showdown {
  /**
   * @param {Table} table
   * @param {number} deck
   */
  constructor(table, deck) {
    super(Object.create(table, { decks: { value: [table.decks[deck]] } }));
  }

  /**
   * @param {any} shown The event.
   * @param {View} view
   */
  layOut(shown, view) {
    const table = { seat: view.seat, counts: this.table.seats, roles: {} };
    this.lay(shown, /** @type {any} */ ({ ...view.decks[shown.deck], ...table }));
  }
}
