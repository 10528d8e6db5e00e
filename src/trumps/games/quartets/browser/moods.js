/** @import { Answered, Table } from "./game.js" */

const STREAK = 3;

/** Notices what a character would remark on. At most one of them speaks after an answer. */
export class Moods {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {number[]} Who has given each card of this turn. */
    this.givers = [];
    this.asker = -1;
  }

  /**
   * @param {Answered} answered
   * @param {number} left The cards that the player who was asked still has.
   */
  hear({ asker, asked, given }, left) {
    const { table } = this;
    const run = asker === this.asker ? this.givers : [];
    this.asker = asker;
    this.givers = given ? [...run, asked] : [];
    if (!given) {
      if (run.length === STREAK - 1) table.react(asker, "close");
    } else if (left === 0) table.react(asked, "out");
    else if (this.givers.length % STREAK === 0) table.react(asker, "streak");
    else if (run.length === 1 && run[0] === asked) table.react(asked, "ouch");
  }
}
