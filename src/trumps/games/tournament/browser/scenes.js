// One small animation for each kind of event.

/** @import { Tagged, Update } from "/static/ui/types.js" */
/** @import { TournamentBoard } from "./board.js" */
/** @import { GameName, View } from "./view.js" */
import { labelOf } from "/static/ui/card.js";
import { h, icon } from "/static/ui/dom.js";
import { depart, pop, shake, wait } from "/static/ui/motion.js";
import { introduction, lineUp, victor } from "./panels.js";
import { TITLES } from "./programme.js";
import { Wheel } from "./wheel.js";

/** @typedef {(board: TournamentBoard, event: Tagged, view: View) => unknown} Scene */

/** @type {Record<string, string>} */
const QUESTIONS = {
  turn: "Who goes first?",
  game: "Which game?",
  starter: "Who starts?",
  deck: "Which deck?",
  deal: "Who is dealt to first?",
  caller: "Who calls?",
  winner: "Who wins the tie?",
};

/**
 * Take the event's sentence off the screen, so that it does not give the result away.
 * @param {TournamentBoard} board
 */
function withhold({ table }) {
  const sentence = table.caption.textContent ?? "";
  table.say("");
  return sentence;
}

/**
 * @param {TournamentBoard} board
 * @param {Tagged} event
 * @param {boolean} down
 * @param {string} words
 */
function announceCategory(board, { deck, category }, down, words) {
  const label = h("span", {}, labelOf(board.table.decks[deck], category));
  board.announce([label, h("small", {}, icon(down ? "down" : "up"), words)]);
}

/**
 * @param {TournamentBoard} board
 * @param {Tagged} event
 * @param {View} view
 */
function announceContest(board, event, view) {
  const lower = view.decks[event.deck].lower_wins.includes(event.category);
  announceCategory(board, event, lower, lower ? "lowest wins" : "highest wins");
}

/**
 * @param {TournamentBoard} board
 * @param {Tagged} shown
 * @param {View} view
 */
function layOut(board, shown, view) {
  announceContest(board, shown, view);
  board.stage(board.showdown.element);
  board.showdown.layOut(shown, view);
}

/**
 * The beaten cards drop off the table, and the others go back to their piles.
 * @param {TournamentBoard} board
 * @param {(seat: number) => boolean} isBeaten
 */
async function clear(board, isBeaten) {
  const { element, shown } = board.showdown;
  element.classList.add("sweeping");
  const flights = [...shown].map(async ([seat, { flipper }]) => {
    const { pile } = board.players[seat];
    const { left, width } = flipper.getBoundingClientRect();
    const floor = new DOMRect(left + width / 4, innerHeight, width / 2, width);
    await depart(flipper, isBeaten(seat) ? floor : pile.box());
    pile.add(Number(!isBeaten(seat)));
  });
  await Promise.all(flights);
  element.remove();
  element.classList.remove("sweeping");
}

/**
 * @param {TournamentBoard} board
 * @param {number} seat
 * @param {number} count
 */
function dealTo(board, seat, count) {
  const { left, top, width, height } = board.centre.getBoundingClientRect();
  const from = new DOMRect(left + width / 2 - 45, top + height / 2 - 72, 90, 145);
  return board.players[seat].pile.receive(from, count);
}

/**
 * Leave the cards of a replay's move face up.
 * @param {TournamentBoard} board
 * @param {Update<View>} update
 */
export function recap(board, { events, view, ending }) {
  const event = events.filter(({ type }) => type === "shown" || type === "turned").at(-1);
  if (!event) return;
  if (event.type === "shown") {
    const winner = events.find(({ type }) => type === "settled")?.winner ?? null;
    layOut(board, event, view);
    for (const player of board.players) player.light(false); // The view has the next caller.
    board.showdown.mark(winner === null ? event.best : [winner]);
  } else {
    const { way } = events.find(({ type }) => type === "guessed") ?? event;
    board.stage(board.hiLo.element);
    board.hiLo.draw(view, event.deck, event.cards, event.category);
    board.hiLo.judge(event.right);
    announceCategory(board, event, way === "lower", way);
  }
  if (ending) board.announce(ending.headline);
}

/** @type {Record<string, Scene>} */
export const SCENES = {
  async spun(board, { wheel: kind, choices, landed }) {
    const sentence = withhold(board);
    const wheel = new Wheel(board.table, kind, choices);
    board.announce(QUESTIONS[kind]);
    board.stage(wheel.element);
    await wheel.spin(landed, kind === "game" ? 2600 : 1700);
    board.table.say(sentence);
    await wait(1000);
  },

  async began(board, { game, starter, pegs }) {
    const line = withhold(board).replace(`${TITLES[/** @type {GameName} */ (game)]}! `, "");
    for (const player of board.players) {
      player.pile.set(0);
      player.element.classList.remove("out");
      player.light(player.seat === starter && "Starts");
    }
    board.bill(game);
    board.announce("");
    board.stage(introduction(game, line, pegs));
    await board.table.linger(game === "final" ? 5000 : 4000);
  },

  async deck_chosen(board, { deck }) {
    const tile = board.centre.querySelector(`.deck[data-key="${deck}"]`);
    tile?.setAttribute("aria-pressed", "true");
    await Promise.all([tile && pop(tile), wait(900)]);
  },

  async dealt(board, { deck, counts }) {
    const { table, players } = board;
    board.announce("Dealing…");
    board.stage(
      lineUp(
        table,
        [...counts.keys()].filter((seat) => counts[seat]),
      ),
    );
    for (const player of players) player.hold(table.decks[deck], 0);
    await Promise.all(players.map(({ seat }) => dealTo(board, seat, counts[seat])));
    if (Math.max(...counts) > 3) await table.linger(2400);
  },

  async duel_began(board, { caller, opponent }) {
    // Two players know whom they are up against.
    if (board.players.length === 2) return;
    for (const player of board.players) player.light(player.seat === caller && "Calls");
    board.announce("Duel!");
    board.stage(lineUp(board.table, [caller, opponent]));
    await wait(1500);
  },

  async called(board, event, view) {
    const before = board.settled?.view;
    if (before?.mini) board.ownCard(before, before.mini, [], event.category);
    announceContest(board, event, view);
    board.players[event.seat].say(event.figure.join(" ").trim());
    await wait(event.seat === before?.seat ? 250 : 1200);
  },

  async shown(board, event, view) {
    const { card, players, table } = board;
    const mine = card.element.isConnected ? (board.settled?.seat ?? null) : null;
    const large = card.slot.getBoundingClientRect();
    const verdict = withhold(board);
    const seats = Object.keys(event.cards).map(Number);
    layOut(board, event, view);
    for (const seat of seats) players[seat].pile.add(-1);
    await board.showdown.turnOver(
      (seat) => (seat === mine ? large : players[seat].pile.box()),
      mine,
    );
    table.say(verdict);
    board.showdown.mark(event.best);
    await table.linger(1900 + 200 * seats.length);
  },

  async settled(board, { winner, beaten }) {
    if (!board.showdown.element.isConnected && winner !== null) {
      board.stage(board.showdown.element);
      board.showdown.mark([winner]);
      await wait(700);
    }
    await clear(board, (seat) => beaten.includes(seat));
  },

  async barred(board) {
    board.announce("A tie!");
    await shake(board.centre);
    await board.table.linger(1600);
    await clear(board, () => false);
  },

  async knocked_out(board, { seats }) {
    for (const seat of seats) {
      const player = board.players[seat];
      player.light(false);
      player.element.classList.add("out");
      player.say("Out!");
      shake(player.element);
    }
    await wait(800);
  },

  async redealt(board, { seats }) {
    board.announce("Shoot again!");
    await clear(board, () => true);
    await Promise.all(seats.map((/** @type {number} */ seat) => dealTo(board, seat, 1)));
    await wait(700);
  },

  async guessed(board, event, view) {
    const { seat, deck, category, way } = event;
    const cards = board.settled?.view.mini?.hands[seat].filter((card) => card !== null);
    board.stage(board.hiLo.element);
    if (cards?.length) board.hiLo.draw(view, deck, cards, category);
    announceCategory(board, event, way === "lower", way);
    board.players[seat].say(way === "lower" ? "Lower!" : "Higher!");
    await wait(seat === board.settled?.seat ? 500 : 1600);
  },

  async turned(board, event, view) {
    const verdict = withhold(board);
    await board.hiLo.turn(event, view);
    board.table.say(verdict);
    await board.hiLo.judge(event.right);
    await board.table.linger(2200);
  },

  async ended(board, { game, winner }) {
    if (winner === null) return;
    for (const player of board.players) player.light(player.seat === winner && "Wins");
    board.announce("");
    board.stage(victor(board.table, winner, game));
    await wait(game === "final" ? 2000 : 900);
  },

  async pegs_won(board, { seat, pegs, total, full }) {
    if (full) board.announce("A full bar!", true);
    await board.players[seat].score(pegs, total);
    await board.table.linger(full ? 2600 : 1100);
  },
};
