// The dialog that shows how a game ended, whether it was the last or an earlier one.

/** @import { Ending, Finale, Game, Seat } from "../../../ui/browser/types.js" */

import { address, h, iconButton, picture } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { isCalm } from "../../../ui/browser/motion.js";
import { kept, mount, render } from "../../../ui/browser/patch.js";
import { waitForQuiet } from "../../../ui/browser/presses.js";
import { podium } from "./podium.js";

const COLOURS = ["#ffc933", "#e8404e", "#2f80ed", "#27b36a", "#a05cf0"];

function confetti() {
  const pieces = Array.from({ length: 60 }, (_, nth) =>
    h("i", {
      "--x": `${Math.random() * 100}%`,
      "--drift": `${Math.random() * 160 - 80}px`,
      "--delay": `${Math.random() * 1.2}s`,
      "--spin": `${Math.random() * 1400 - 700}deg`,
      "--colour": COLOURS[nth % COLOURS.length],
    }),
  );
  return h("div.confetti", { "aria-hidden": "true" }, pieces);
}

/** @type {Map<string, Finale>} By each game's name. */
const finales = new Map();

/** @param {Game} game */
export async function loadFinale(game) {
  const { finale } = await import(address(`static/games/${game.drawing}/browser/table.js`));
  finales.set(game.name, finale?.(game.name) ?? {});
  render();
}

/**
 * Whether this screen's players have all lost.
 * @param {Ending} ending
 * @param {Seat[]} seats
 */
export function hasLost({ outcome: { winners, unfinished } }, seats) {
  return (
    !unfinished && seats.some((seat) => seat.mine) && !winners.some((seat) => seats[seat].mine)
  );
}

/**
 * @param {Ending} ending
 * @param {Seat[]} seats
 * @param {Game} game
 * @param {() => import("../../../ui/browser/dom.js").Child[]} more A view of what comes below the reason.
 */
export function showEnding(ending, seats, game, more) {
  const lost = hasLost(ending, seats);
  const view = () => {
    // After a reload, the result may be on the screen before the game's module is.
    const finale = finales.get(game.name) ?? {};
    const comfort = finale.comfort ?? msg("Well played. The next one could be yours!");
    const standings = () => finale.draw?.(ending, seats) ?? podium(ending, seats, finale);
    return [
      kept(finales.has(game.name), standings),
      h(
        "div.ending-words.stack",
        h("h2", ending.headline),
        h("p", ending.reason),
        lost && h("p.comfort.line", picture("clover"), comfort),
        more(),
      ),
      iconButton("close", msg("See the table"), () => dialog.close()),
    ];
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog.ending",
    { "aria-label": ending.headline, class: lost && "lost", onclose: () => dialog.remove() },
    ending.outcome.winners.length > 0 && !lost && !isCalm() && confetti(),
    mount(h("div.ending-body"), view),
    h("div.toasts", { role: "status" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  waitForQuiet(dialog);
  return dialog;
}
