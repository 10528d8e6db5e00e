/** @import { Deck, Seat } from "../../../ui/browser/types.js" */
/** @import { Hint, Review, Slip } from "./game.js" */
import { cardArt, labelOf } from "../../../ui/browser/card.js";
import { avatar, h, svg } from "../../../ui/browser/dom.js";
import { msg, number, plural } from "../../../ui/browser/messages.js";
import { seatName } from "../../../ui/browser/person.js";
import { chances } from "./coach.js";

const WIDTH = 340;
const HEIGHT = 190;
const EDGE = { left: 28, right: 22, top: 14, bottom: 22 };
const COLOURS = [
  "#e5484d",
  "#3b8eea",
  "#2ba866",
  "#a364e8",
  "#e08a00",
  "#18a5b8",
  "#e255a1",
  "#8b8d98",
];

/**
 * @param {Review} review
 * @param {Seat[]} seats
 */
function chart({ tricks, cards, turning_point: turn }, seats) {
  const last = tricks.at(-1) || 1;
  const most = cards.reduce((top, counts) => Math.max(top, ...counts), 1);
  const x = (/** @type {number} */ trick) =>
    EDGE.left + (trick / last) * (WIDTH - EDGE.left - EDGE.right);
  const y = (/** @type {number} */ count) =>
    EDGE.top + (1 - count / most) * (HEIGHT - EDGE.top - EDGE.bottom);
  const grid = [...new Set([0, Math.round(most / 2), most])].flatMap((count) => [
    svg("line", { class: "rule", x1: x(0), x2: x(last), y1: y(count), y2: y(count) }),
    svg("text", { x: x(0) - 5, y: y(count) + 4, "text-anchor": "end" }, number(count)),
  ]);
  const lines = seats.flatMap((seat, place) => {
    const points = tricks.map(
      (trick, nth) => `${x(trick).toFixed(1)},${y(cards[nth][place]).toFixed(1)}`,
    );
    const end = { x: x(last) - 4, y: y(cards.at(-1)?.[place] ?? 0) - 12, width: 24, height: 24 };
    return [
      svg("polyline", { points: points.join(" "), stroke: COLOURS[place] }),
      svg("image", { href: `static/ui/browser/avatars/${seat.avatar}.svg`, ...end }),
    ];
  });
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": msg("Everyone's cards after each trick"),
    },
    ...grid,
    svg("text", { x: x(0), y: HEIGHT - 4 }, msg("The deal")),
    svg(
      "text",
      { x: x(last) - 8, y: HEIGHT - 4, "text-anchor": "end" },
      msg("Trick {trick}", { trick: last }),
    ),
    turn &&
      svg("line", { class: "turn", x1: x(turn.trick), x2: x(turn.trick), y1: y(0), y2: y(most) }),
    ...lines,
  );
}

/**
 * @param {Deck} deck
 * @param {Slip} slip
 */
function comparison(deck, { called, better }) {
  const facts = (/** @type {Hint} */ hint) => ({
    category: labelOf(deck, hint.category),
    chances: chances(hint),
    card: deck.cards[hint.card].name,
  });
  const instead =
    better.card === called.card
      ? msg("Better: “{category}” ({chances}).", facts(better))
      : msg("Better: “{category}” ({chances}) on {card}.", facts(better));
  return [msg("Called “{category}” ({chances}).", facts(called)), instead].join(" ");
}

/**
 * @param {Review} review
 * @param {Deck[]} decks
 * @param {Seat[]} seats
 */
export function drawReview(review, [deck], seats) {
  const key = seats.map((seat, place) =>
    h("span.badge", { "--line": COLOURS[place] }, avatar(seat.avatar), seatName(seat)),
  );
  const slips = review.slips.map((slip) => {
    const { trick, called } = slip;
    const title = msg("Trick {trick}: {card}", { trick, card: deck.cards[called.card].name });
    const told = h("span.who", h("strong", title), h("small", comparison(deck, slip)));
    return h("li.line", cardArt(deck, called.card), told);
  });
  const praise = review.calls
    ? plural(
        "The {count} call could not have been much better.",
        "None of {count} calls could have been much better.",
        review.calls,
      )
    : msg("The call never came round.");
  return h(
    "div.notebook",
    chart(review, seats),
    h("div.row.chart-key", key),
    review.turning_point && [h("h3", msg("The turning point")), h("p", review.turning_point.text)],
    h("h3", msg("The calls that cost most")),
    slips.length ? h("ul.seen.slips.tiles", slips) : h("p", praise),
  );
}
