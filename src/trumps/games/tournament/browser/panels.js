// What fills the centre when no card does.

/** @import { Began, Move, Table } from "./game.js" */
/** @import { GameName } from "./programme.js" */
import { cardArt } from "../../../ui/browser/card.js";
import { avatar, h, picture } from "../../../ui/browser/dom.js";
import { coded, msg, plural } from "../../../ui/browser/messages.js";
import { emblem, LINES, TITLES } from "./programme.js";

/** @param {import("../../../ui/browser/dom.js").Child[]} parts */
function billboard(...parts) {
  return h("div.hand.spotlight", h("div.billboard.stack.centred", parts));
}

/**
 * How a lone player begins, with nobody to spin for.
 * @param {Table} table
 * @param {(() => void) | undefined} onclick
 */
export function titleCard({ game }, onclick) {
  return billboard(
    emblem(/** @type {GameName} */ (game.name)),
    h("strong", game.title),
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
    h("strong", TITLES[game]),
    h("p", LINES[game], " ", starts),
    pegs > 0 && h("span.tag", prize),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {GameName} game
 */
export function victor(table, seat, game) {
  return billboard(
    h(
      "span.crowned",
      picture(game === "final" ? "trophy" : "crown"),
      avatar(table.seats[seat].avatar),
    ),
    h("strong", table.name(seat)),
    h(
      "span.tag",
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
  if (seats.length === 2) badges.splice(1, 0, h("span.versus", coded("tournament.versus", "v")));
  return h("div.hand", h("div.line-up.row", { class: seats.length > 2 && "many" }, badges));
}

/**
 * Those who have lost their last card, over those who play on.
 * @param {Table} table
 * @param {number[]} out
 * @param {number[]} left
 * @param {GameName} [game]
 */
export function knockOut(table, out, left, game) {
  const fallen = out.map((seat) =>
    h("span.fallen", table.badge(seat), h("span.stamp.wrong", msg("Out!"))),
  );
  const faces = left.map((seat) => table.badge(seat));
  return billboard(
    h("div.knocked-out.row", { "--count": out.length }, fallen),
    h("div.still-in.row", game === "final" && picture("trophy"), faces),
    h("span.tag", plural("{count} player left", "{count} players left", left.length)),
  );
}

/**
 * Everyone sees the choices, and only the chooser can tap one.
 * @param {Table} table
 * @param {{ key: number, move?: Move, face: HTMLElement[] }[]} choices
 */
function pickOne(table, choices) {
  const tiles = choices.map(({ key, move, face }) =>
    move
      ? h("button.pick.centred", { onclick: () => table.play(move), "data-key": key }, face)
      : h("div.pick.centred", { "data-key": key }, face),
  );
  const about = { "--across": tiles.length > 4 ? 3 : 2, "data-scrolls": tiles.length > 6 };
  return h("div.hand", h("div.picks.row", about, tiles));
}

/**
 * @param {Table} table
 * @param {Move[]} moves
 */
export function deckChoice(table, moves) {
  const choices = table.decks.map((deck, key) => {
    const cards = deck.cards
      .slice(0, 3)
      .map(({ colour }, card) => h("span", { "--frame": colour }, cardArt(deck, card)));
    const fan = h("span.sample", { "aria-hidden": "true" }, cards);
    return { key, move: moves[key], face: [fan, h("strong", deck.name)] };
  });
  return pickOne(table, choices);
}

/**
 * @param {Table} table
 * @param {number} starter
 * @param {Move[]} moves
 */
export function opponentChoice(table, starter, moves) {
  const others = [...table.seats.keys()].filter((seat) => seat !== starter);
  const choices = others.map((key) => {
    const move = moves.find((each) => each.type === "challenge" && each.challenge === key);
    return { key, move, face: [table.badge(key)] };
  });
  return pickOne(table, choices);
}
