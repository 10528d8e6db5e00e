// What fills the centre when no card does.

/** @import { Table, Tagged } from "/static/ui/types.js" */
/** @import { GameName } from "./view.js" */
import { deckCover } from "/static/ui/deck-cover.js";
import { avatar, counted, h, picture } from "/static/ui/dom.js";
import { emblem, TITLES } from "./programme.js";

/** @param {import("/static/ui/dom.js").Child[]} parts */
function billboard(...parts) {
  return h("div.hand.spotlight", {}, h("div.billboard", {}, parts));
}

/**
 * How a lone player begins, with nobody to spin for.
 * @param {Table} table
 * @param {(() => void) | undefined} onclick
 */
export function titleCard({ game }, onclick) {
  return billboard(
    emblem(/** @type {GameName} */ (game.name)),
    h("strong", {}, game.title),
    onclick && h("button.button.primary.big", { onclick, "data-key": "spin" }, "Spin"),
  );
}

/**
 * @param {GameName} game
 * @param {string} line
 * @param {number} pegs
 */
export function introduction(game, line, pegs) {
  const prize = `${counted(pegs, "peg")} ${game === "hi-lo" ? "for each right guess" : "to win"}`;
  return billboard(
    emblem(game),
    h("strong", {}, TITLES[game]),
    h("p", {}, line),
    pegs > 0 && h("span.tag", {}, prize),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {GameName} game
 */
export function victor(table, seat, game) {
  return billboard(
    h("span.crowned", {}, picture("crown"), avatar(table.seats[seat].avatar)),
    h("strong", {}, table.name(seat)),
    h("span.tag", {}, `Winner of ${game === "final" ? "the Tournament" : TITLES[game]}`),
  );
}

/**
 * @param {Table} table
 * @param {number[]} seats
 */
export function lineUp(table, seats) {
  const badges = seats.map((seat) => table.badge(seat));
  if (seats.length === 2) badges.splice(1, 0, h("span.versus", {}, "v"));
  return h("div.line-up", {}, badges);
}

/**
 * Everyone sees the choice, and only the chooser can tap it.
 * @param {Table} table
 * @param {Tagged | undefined} move
 * @param {number} key
 */
function choice(table, move, key) {
  return { disabled: !move, onclick: () => move && table.play(move), "data-key": key };
}

/**
 * @param {Table} table
 * @param {Tagged[]} moves
 */
export function deckChoice(table, moves) {
  const tiles = table.decks.map((deck, place) => {
    const cover = deckCover({ ...deck, cards: deck.cards.slice(0, 3) });
    return h("button.deck", choice(table, moves[place], place), cover);
  });
  return h("div.choices", {}, tiles);
}

/**
 * @param {Table} table
 * @param {number} starter
 * @param {Tagged[]} moves
 */
export function opponentChoice(table, starter, moves) {
  const others = [...table.seats.keys()].filter((seat) => seat !== starter);
  const tiles = others.map((seat) => {
    const move = moves.find((each) => each.challenge === seat);
    return h("button.deck.opponent", choice(table, move, seat), table.badge(seat));
  });
  return h("div.choices", {}, tiles);
}
