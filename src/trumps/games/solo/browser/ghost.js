/** @import { Table, Trick } from "./game.js" */
import { avatar, fill, h, picture } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { pop } from "../../../ui/browser/motion.js";

export const GHOST = 1;
const STREAK = 3;

/**
 * The table as it looks: the imaginary opponent has no seat on the server, but has one here.
 * @param {Table} table
 * @returns {Table}
 */
export function withGhost(table) {
  const ghost = { name: msg("Opponent"), avatar: "ghost" };
  return {
    ...table,
    seats: [table.seats[0], ghost],
    isYou: (seat) => seat !== GHOST && table.isYou(seat),
    badge: (seat) =>
      seat === GHOST
        ? h("span.badge", avatar(ghost.avatar), h("span.name", ghost.name))
        : table.badge(seat),
  };
}

/** The ghost remarks on a run of tricks, and on one that it took against the odds. */
export class Remarks {
  flag = h("span.flag.unless-empty");
  run = { result: "", tricks: 0 };

  /** @param {Trick} trick */
  hear({ result, odds, category }) {
    this.run = { result, tricks: result === this.run.result ? this.run.tricks + 1 : 1 };
    const isRun = this.run.tricks % STREAK === 0;
    if (result === "lost" && (isRun || odds[category].percent >= 75)) this.say("sly", msg("Boo!"));
    else if (result === "won" && isRun) this.say("wow", msg("Eek!"));
  }

  /**
   * @param {string} face
   * @param {string} words
   */
  say(face, words) {
    pop(fill(this.flag, picture(face), words));
  }
}
