/** @import { Ending, Seat } from "/static/ui/types.js" */

import { avatar, h, iconButton, picture } from "/static/ui/dom.js";
import { locale, msg } from "/static/ui/messages.js";
import { isCalm } from "/static/ui/motion.js";
import { seatName } from "/static/ui/person.js";
import { waitForQuiet } from "/static/ui/presses.js";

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

/**
 * @param {Ending} ending
 * @param {Seat[]} seats
 */
function standings({ outcome: { scores, winners } }, seats) {
  const tally = seats.length > 1 && seats.some((seat) => seat.wins);
  if (!scores && !tally) return null;
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const order = [...seats.keys()].sort(
    (a, b) => won(b) - won(a) || (scores ? scores[b] - scores[a] : 0),
  );
  const heads = [
    h("th", {}, msg("Player")),
    scores && h("th", {}, msg("Score")),
    tally && h("th", {}, msg("Games won")),
  ];
  const rows = order.map((seat) =>
    h(
      "tr",
      { class: won(seat) > 0 && "winner" },
      h("th", { scope: "row" }, avatar(seats[seat].avatar), seatName(seats, seat)),
      scores && h("td", {}, scores[seat].toLocaleString(locale)),
      tally && h("td", {}, seats[seat].wins),
    ),
  );
  return h("table.standings", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}

/**
 * @param {Ending} ending
 * @param {Seat[]} seats
 * @param {import("/static/ui/dom.js").Child[]} actions
 */
export function showEnding(ending, seats, actions) {
  const { winners, unfinished } = ending.outcome;
  const lost = seats.some((seat) => seat.mine) && !winners.some((seat) => seats[seat].mine);
  const prize = winners.length > 1 ? "handshake" : "crown";
  const emblem = unfinished ? "hourglass" : winners.length > 0 && prize;
  const faces = winners.length ? winners : [...seats.keys()];
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog.ending",
    { "aria-label": ending.headline, onclose: () => dialog.remove() },
    winners.length > 0 && !lost && !isCalm() && confetti(),
    h(
      "div.ending-body",
      {},
      h(
        "div.podium",
        {},
        emblem && picture(emblem),
        h(
          "div.row",
          {},
          faces.map((seat) => avatar(seats[seat].avatar)),
        ),
      ),
      h("h2", {}, ending.headline),
      h("p", {}, ending.reason),
      standings(ending, seats),
      actions,
      iconButton("close", msg("See the table"), () => dialog.close()),
    ),
    h("div.toasts", { role: "status" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  waitForQuiet(dialog);
  return dialog;
}
