/** @import { Seat } from "/static/ui/types.js" */
import { avatar, h } from "/static/ui/dom.js";
import { msg, number } from "/static/ui/messages.js";
import { seatName } from "/static/ui/person.js";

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
        "li",
        { class: wins[seat] === most && "leading", "--share": wins[seat] / most },
        avatar(seats[seat].avatar),
        h("span.name", {}, seatName(seats, seat)),
        h("strong", {}, number(wins[seat])),
      ),
    );
  return h("div.evening", {}, h("h3", {}, msg("Games won")), h("ol", {}, rows));
}
