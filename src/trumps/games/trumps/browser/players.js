/** @import { Table, View } from "./game.js" */
import { fill, h, picture } from "../../../ui/browser/dom.js";
import { coded, msg, number } from "../../../ui/browser/messages.js";
import { pop } from "../../../ui/browser/motion.js";
import { Pile } from "../../../ui/browser/pile.js";

/** One player's place: who they are, their piles, and what they are doing. */
export class Player {
  /**
   * @param {Table} table
   * @param {number} seat
   * @param {number} inPlay How many cards the game has.
   */
  constructor(table, seat, inPlay) {
    const [deck] = table.decks;
    this.table = table;
    this.seat = seat;
    this.hand = new Pile(deck, inPlay);
    this.score = table.options.won_cards === "score" ? new Pile(deck, inPlay, "won") : null;
    this.facts = h("span.facts");
    this.flag = h("span.flag.unless-empty");
    this.element = h(
      "div.seat",
      { role: "group", "aria-label": table.name(seat) },
      table.badge(seat),
      h("span.piles", this.hand.element, this.score?.element),
      this.facts,
      this.flag,
    );
  }

  /** Where the cards that they win go. */
  get winnings() {
    return this.score ?? this.hand;
  }

  /**
   * @param {View} view
   * @param {number[]} toAct
   */
  show(view, toAct) {
    const { seat } = this;
    const onShow = view.challenge && seat in view.challenge.trick.cards;
    const calling = seat === view.caller && ["calling", "picking"].includes(view.phase);
    this.hand.set(view.counts[seat] - Number(onShow));
    this.score?.set((view.piles?.[seat] ?? 0) + (this.table.seats[seat].points ?? 0));
    this.element.classList.toggle("out", view.counts[seat] === 0 && !this.score);
    this.element.classList.toggle("active", calling);
    if (calling)
      fill(this.flag, view.second_call ? msg("Calls twice") : coded("trumps.is-calling", "Calls"));
    else fill(this.flag, toAct.includes(seat) && msg("Thinking"));
    const bid =
      view.bids && msg("bid {bid}, won {won}", { bid: view.bids[seat], won: view.won[seat] });
    fill(
      this.facts,
      [bid, view.penalties[seat] > 0 && `−${number(view.penalties[seat])}`]
        .filter(Boolean)
        .join(" · "),
    );
  }

  /**
   * A few words over their place, until it is next settled.
   * @param {string} text
   * @param {string} [mood] A picture.
   */
  say(text, mood) {
    fill(this.flag, mood && picture(mood), text);
    return pop(this.flag);
  }
}
