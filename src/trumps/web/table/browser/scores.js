// The games won: a table for the lobby and the menu, and a row for a result and the TV.

/** @import { Room, Seat } from "../../../ui/browser/types.js" */
import { avatar, h } from "../../../ui/browser/dom.js";
import { msg, number } from "../../../ui/browser/messages.js";
import { seatName } from "../../../ui/browser/person.js";
import { state } from "./state.js";

/**
 * The games won at this table, once there are any.
 * @param {Seat[]} seats
 */
export function scoreboard(seats) {
  const wins = seats.map((seat) => seat.wins ?? 0);
  const most = Math.max(0, ...wins);
  if (seats.length < 2 || !most) return null;
  const rows = [...seats.keys()]
    .sort((a, b) => wins[b] - wins[a])
    .map((seat) =>
      h(
        "li.line",
        { class: wins[seat] === most && "leading", "--share": wins[seat] / most },
        avatar(seats[seat].avatar),
        h("span.name", seatName(seats[seat])),
        h("strong", number(wins[seat])),
      ),
    );
  return h("div.evening", h("h3", msg("Games won")), h("ol.wins", rows));
}

/**
 * Games won at this table and in the league, once anyone has won one.
 * @param {Room} room
 */
export function runningScore({ seats }) {
  const wins = new Map(Object.entries(state.progress?.league ?? {}));
  const inLeague = [...wins.values()].some(Boolean);
  if (seats.length < 2 || !(inLeague || seats.some((seat) => seat.wins))) return null;
  /** @type {(title: string | Node, count: (seat: Seat) => number | undefined) => HTMLElement} */
  const row = (title, count) =>
    h(
      "tr",
      h("th", { scope: "row" }, title),
      seats.map((seat) => h("td", count(seat) ?? "–")),
    );
  const faces = seats.map(({ name, avatar: face }) =>
    h("th", { scope: "col", title: name }, avatar(face), h("span.name", name)),
  );
  return h(
    "table.panel.running-score",
    h("thead", h("tr", h("th", msg("Games won")), faces)),
    h(
      "tbody",
      row(msg("At this table"), (seat) => seat.wins),
      inLeague && row(h("a", { href: "league" }, msg("League")), (seat) => wins.get(seat.name)),
    ),
  );
}
