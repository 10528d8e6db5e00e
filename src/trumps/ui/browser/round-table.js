/** @import { Child } from "./dom.js" */
/** @import { Deck, Table } from "./types.js" */
import { labelOf } from "./card.js";
import { fill, h, icon } from "./dom.js";
import { msg } from "./messages.js";
import { followShape, screenShape } from "./screen.js";

/** A card table with the players seated clockwise round it, and a headline over its centre. */
export class RoundTable {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {HTMLElement[]} places A `.seat` for each player.
   * @param {Child} [spare] What lies on the table besides, such as the middle.
   */
  constructor(root, table, places, spare) {
    const mine = [...table.seats.keys()].filter((seat) => table.seats[seat].mine);
    const first = mine.length === 1 ? mine[0] : 0;
    this.table = table;
    this.isSeated = mine.length === 1;
    this.places = [...places.slice(first), ...places.slice(0, first)];
    this.headline = h("h2.headline");
    this.centre = h("div.centre.line");
    this.sides = {
      far: h("div.side.far.unless-empty"),
      left: h("div.side.left.unless-empty"),
      right: h("div.side.right.unless-empty"),
      near: h("div.side.near.unless-empty"),
    };
    const { far, left, right, near } = this.sides;
    root.classList.add("round-table");
    root.dataset.crowd = places.length > 5 ? "many" : places.length > 3 ? "some" : "few";
    fill(
      root,
      left,
      far,
      right,
      h("div.callout.centred", this.headline, table.caption),
      this.centre,
      near,
      h("div.foot.line", spare, table.controls),
    );
    followShape(() => this.arrange(), table.signal);
  }

  arrange() {
    const shape = screenShape();
    const places = [...this.places];
    const { length } = places;
    const aSide = { tall: 0, wide: length > 4 ? 2 : 1, low: length / 2, tv: length / 2 }[shape];
    const { far, left, right, near } = this.sides;
    fill(near, shape === "tall" && this.isSeated && places.shift());
    fill(left, places.splice(0, Math.ceil(aSide)));
    fill(right, places.splice(Math.max(0, places.length - Math.floor(aSide))));
    fill(far, places);
  }

  /**
   * @param {Child | Child[]} text
   * @param {boolean} [yours] It asks this screen's player for something.
   */
  announce(text, yours = false) {
    fill(this.headline, typeof text === "string" ? h("span", text) : text);
    this.headline.classList.toggle("yours", yours);
  }

  /**
   * @param {Deck} deck
   * @param {string} category
   * @param {boolean} lower Which way its arrow points.
   */
  announceCall(deck, category, lower, words = lower ? msg("lowest wins") : msg("highest wins")) {
    const way = h("small", icon(lower ? "down" : "up"), words);
    this.announce([h("span", labelOf(deck, category)), way]);
  }

  /** Returns where the cards come from. */
  announceDeal() {
    this.announce(msg("Dealing…"));
    this.table.sound("deal");
    return this.pack();
  }

  /** Where the pack lies while it is dealt. */
  pack() {
    const { left, top, width, height } = this.centre.getBoundingClientRect();
    const across = Math.min(width, height) * 0.3;
    const down = across / 0.62;
    return new DOMRect(left + (width - across) / 2, top + (height - down) / 2, across, down);
  }
}
