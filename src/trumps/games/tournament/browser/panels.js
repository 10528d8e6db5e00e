// What fills the centre when no card does.

/** @import { Began, Move, Table } from "./game.js" */
/** @import { GameName } from "./programme.js" */
import { deckCover } from "/static/ui/deck-cover.js";
import { avatar, h, picture } from "/static/ui/dom.js";
import { coded, msg, plural } from "/static/ui/messages.js";
import { emblem, LINES, TITLES } from "./programme.js";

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
    onclick && h("button.button.primary.big", { onclick, "data-key": "spin" }, msg("Spin")),
  );
}

/**
 * @param {Table} table
 * @param {Began} began
 */
export function introduction(table, { game, starter, pegs }) {
  const starts = table.isYou(starter)
    ? msg("You start.")
    : msg("{name} starts.", { name: table.name(starter) });
  const prize =
    game === "hi-lo"
      ? plural("{count} peg for each right guess", "{count} pegs for each right guess", pegs)
      : plural("{count} peg to win", "{count} pegs to win", pegs);
  return billboard(
    emblem(game),
    h("strong", {}, TITLES[game]),
    h("p", {}, LINES[game], " ", starts),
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
    h(
      "span.tag",
      {},
      game === "final"
        ? msg("Winner of the Tournament")
        : msg("Winner of {game}", { game: TITLES[game] }),
    ),
  );
}

/**
 * @param {Table} table
 * @param {number[]} seats
 */
export function lineUp(table, seats) {
  const badges = seats.map((seat) => table.badge(seat));
  if (seats.length === 2)
    badges.splice(1, 0, h("span.versus", {}, coded("tournament.versus", "v")));
  return h("div.line-up", {}, badges);
}

/**
 * Everyone sees the choice, and only the chooser can tap it.
 * @param {Table} table
 * @param {Move | undefined} move
 * @param {number} key
 */
function choice(table, move, key) {
  return { disabled: !move, onclick: () => move && table.play(move), "data-key": key };
}

/**
 * @param {Table} table
 * @param {Move[]} moves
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
 * @param {Move[]} moves
 */
export function opponentChoice(table, starter, moves) {
  const others = [...table.seats.keys()].filter((seat) => seat !== starter);
  const tiles = others.map((seat) => {
    const move = moves.find((each) => each.type === "challenge" && each.challenge === seat);
    return h("button.deck.opponent", choice(table, move, seat), table.badge(seat));
  });
  return h("div.choices", {}, tiles);
}
