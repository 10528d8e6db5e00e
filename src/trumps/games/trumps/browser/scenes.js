// One small animation for each kind of event.

/** @import { Scenes } from "../../../ui/browser/types.js" */
/** @import { TrumpsBoard } from "./board.js" */
/** @import { Event, Trick, View } from "./game.js" */
import { calledFigure } from "../../../ui/browser/card.js";
import { fill, h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { arrive, depart, move, shake, wait } from "../../../ui/browser/motion.js";
import { penaltyCard, playedCard } from "./cards.js";

/**
 * Hold one card up in the centre, with rays behind it.
 * @param {TrumpsBoard} board
 * @param {HTMLElement} card
 */
export function spotlight(board, card) {
  const held = h("div.hero-card", card);
  fill(board.centre, h("div.hand.spotlight", held));
  return held;
}

/**
 * A challenge takes the shown cards off the screen, and a reload never had them.
 * @param {TrumpsBoard} board
 * @param {Trick} trick
 * @param {View} view
 */
export function layOut(board, trick, view) {
  fill(board.centre, board.showdown.element);
  board.showdown.lay(board.deck, trick.cards, view.seat, (card) =>
    playedCard(board.deck, view, card, { called: trick.category }),
  );
}

/** @type {Scenes<TrumpsBoard, Event, [view: View, next?: Event]>} */
export const SCENES = {
  async dealt(board, { counts }) {
    const from = board.round.announceDeal();
    await Promise.all(board.players.map((player, seat) => player.hand.receive(from, counts[seat])));
  },

  async role_named(board, { card }, view) {
    board.round.announce(msg("A special card!"));
    const held = spotlight(board, playedCard(board.deck, view, card));
    await move(held, [{ scale: 0.2, rotate: "-25deg" }, { scale: 1 }], 500);
    await board.table.linger(3200);
  },

  bid_made: (board, { seat }) => void board.players[seat].say(msg("Ready")),
  picked: (board, { seat }) => void board.players[seat].say(msg("Ready")),
  voted: (board, { seat }) => void board.players[seat].say(msg("Voted")),

  bids_shown(board, { bids }) {
    for (const player of board.players) player.say(msg("Bids {bid}", { bid: bids[player.seat] }));
    return board.table.linger(2600);
  },

  async penalty_fired(board, { seat, card, taken }) {
    const { hand } = board.players[seat];
    board.round.announce(card === "red" ? msg("Red card!") : msg("Yellow card!"));
    hand.add(-1);
    board.table.sound("whistle");
    const held = spotlight(board, penaltyCard(card));
    await Promise.all([
      arrive(held, hand.box()),
      move(held, [{ rotate: "-540deg" }, { rotate: "0deg" }], 650),
    ]);
    await shake(board.centre);
    board.table.react(Object.keys(taken).map(Number), "ouch");
    for (const [giver, count] of Object.entries(taken))
      await board.players[Number(giver)].hand.give(hand, count);
    await board.table.linger(1800);
    await depart(held, new DOMRect(innerWidth, 0, 20, 30));
  },

  async called(board, called, view) {
    const { seat, category, talk } = called;
    board.moods.call = called;
    board.table.sound("call", seat);
    board.hand.hear(category);
    board.announceContest(category, view);
    board.players[seat].say(calledFigure(board.deck, called), talk ?? undefined);
    await wait(seat === board.settled?.seat ? 250 : 1200);
  },

  async call_void(board) {
    board.round.announce(msg("No contest!"));
    board.table.sound("tie");
    await shake(board.centre);
    await board.table.linger(2400);
  },

  repeat_charged: (board, { seat }) =>
    Promise.all([board.players[seat].say(msg("−1 point")), wait(1000)]),

  async shown(board, { trick }, view, next) {
    const hero = board.hand.slot.getBoundingClientRect();
    const mine = hero.width ? (board.settled?.seat ?? null) : null;
    const seats = Object.keys(trick.cards).map(Number);
    const waiting = new Map(seats.map((seat) => [seat, board.waiting.box(seat)]));
    const verdict = board.table.withhold();
    if (trick.playoff) board.round.announce(msg("Playoff!"));
    else board.announceContest(trick.category, view);
    layOut(board, trick, view);
    for (const seat of seats) board.players[seat].hand.add(-1);
    await board.showdown.turnOver(
      (seat) => (seat === mine ? hero : (waiting.get(seat) ?? board.players[seat].hand.box())),
      mine,
      board.moods.call?.seat,
    );
    board.table.say(verdict);
    board.hand.coach.voice.say(verdict);
    // Nobody has won while a challenge is still to come.
    const crowd = next?.type === "quiz_set" || next?.type === "task_set" ? next.crowd : null;
    board.showdown.declare(crowd ?? trick.best);
    board.moods.see(trick, view);
    const fallen = { a_card: view.roles.supertrump, mini_out: view.roles.mini }[
      /** @type {string} */ (trick.why)
    ];
    for (const seat of seats) if (trick.cards[seat] === fallen) await board.showdown.topple(seat);
    await board.table.linger(trick.why === "value" ? 1700 + 200 * seats.length : 3600);
  },

  wrong_answer: (board, { seat }) => board.players[seat].say(msg("Wrong!")),

  async challenge_ended(board, { winner, answer }, view) {
    board.centre.querySelector(`[data-card="${answer}"]`)?.classList.add("right");
    for (const button of board.centre.querySelectorAll("button")) button.disabled = true;
    await board.table.linger(2400);
    const trick = board.settled?.view.challenge?.trick;
    if (!trick) return;
    layOut(board, trick, view);
    board.showdown.declare(winner === null ? trick.best : [winner]);
    await wait(900);
  },

  async won(board, { seat, shown, middle }) {
    const pile = board.players[seat].winnings;
    await Promise.all([
      board.showdown.sweep(pile.box()),
      middle && board.middle.give(pile, middle),
    ]);
    pile.add(shown);
  },

  async tied(board, { middle }) {
    board.middle.element.classList.remove("empty");
    await board.showdown.sweep(board.middle.box());
    board.middle.add(middle - board.middle.count);
  },

  async middle_taken(board, { seat, middle }) {
    await board.middle.give(board.players[seat].winnings, middle);
    await wait(900);
  },

  call_kept: (board, { seat }) =>
    Promise.all([board.players[seat].say(msg("Second call")), wait(1400)]),

  async knocked_out(board, { seats }) {
    for (const seat of seats) {
      board.players[seat].element.classList.add("out");
      board.players[seat].say(msg("Out!"));
      board.table.react(seat, "out");
      shake(board.players[seat].element);
    }
    await wait(1100);
  },

  stop_set: (board) => board.table.linger(2000),
};
