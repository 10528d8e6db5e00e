/** @import { Ending, Finale, Seat } from "../../../ui/browser/types.js" */
import { avatar, h, picture } from "../../../ui/browser/dom.js";
import { msg, number } from "../../../ui/browser/messages.js";
import { seatName } from "../../../ui/browser/person.js";

const STEPS = 3;

/**
 * Best first. Equal scores share a place, and a game without scores places only its winners.
 * @param {Ending["outcome"]} outcome
 * @param {number} seats
 */
function placings({ winners, scores, places }, seats) {
  if (places)
    return places.map((place, seat) => ({ seat, place })).sort((a, b) => a.place - b.place);
  /** @type {(a: number, b: number) => number} */
  const lead = (a, b) =>
    Number(winners.includes(a)) - Number(winners.includes(b)) ||
    (scores && !winners.includes(a) ? scores[a] - scores[b] : 0);
  const all = [...Array(seats).keys()];
  const isPlaced = (/** @type {number} */ seat) =>
    winners.includes(seat) || (winners.length > 0 && seats > 1 && (Boolean(scores) || seats === 2));
  return [...all]
    .sort((a, b) => lead(b, a))
    .map((seat) => ({
      seat,
      place: isPlaced(seat) ? 1 + all.filter((other) => lead(other, seat) > 0).length : null,
    }));
}

/**
 * The first three on their steps, and everyone else below.
 * @param {Ending} ending
 * @param {Seat[]} seats
 * @param {Finale} finale
 */
export function podium({ outcome }, seats, { prize, score = number }) {
  const { winners, scores, unfinished } = outcome;
  const players = placings(outcome, seats.length);
  const top = players.filter(({ place }) => place || !winners.length).slice(0, STEPS);
  const rest = players.slice(top.length);
  const emblem = () => {
    if (winners.length > 1) return picture("handshake");
    return prize ? h("img.picture", { src: prize, alt: "" }) : picture("crown");
  };
  /** @param {(typeof players)[number]} player */
  const standing = ({ seat, place }) =>
    h(
      "li",
      { class: winners.includes(seat) && "winner", "data-place": place },
      winners.includes(seat) && emblem(),
      avatar(seats[seat].avatar),
      h("span.name", seatName(seats[seat])),
      h(
        "span.step",
        place && seats.length > 1 && h("strong", number(place)),
        scores && h("span.score", score(scores[seat])),
      ),
    );
  return h(
    "div.standings",
    { role: "group", "aria-label": msg("Placings") },
    h("div.podium", unfinished && picture("hourglass"), h("ol.top", top.map(standing))),
    rest.length > 0 && h("ol.also", rest.map(standing)),
  );
}
