// One small animation for each kind of event.

/** @import { Scenes } from "../../../ui/browser/types.js" */
/** @import { Answered, Event, Update } from "./game.js" */
/** @import { QuartetsBoard } from "./board.js" */
import { h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { depart, fly, move, pop, shake, wait } from "../../../ui/browser/motion.js";
import { rem } from "../../../ui/browser/screen.js";
import { tile, titleOf } from "./tile.js";

/** In rem. */
const FLYING_WIDTH = 4.75;

/**
 * Where a card leaves or joins a player: its own place in the hand on show, else their pile.
 * @param {QuartetsBoard} board
 * @param {number} seat
 * @param {number} card
 */
function placeOf(board, seat, card) {
  const slot = seat === board.view?.seat ? board.hand.find(card) : null;
  const box = slot?.getBoundingClientRect() ?? board.players[seat].hand.box();
  const width = FLYING_WIDTH * rem();
  return new DOMRect(box.left + (box.width - width) / 2, box.top, width, box.height);
}

/**
 * @param {QuartetsBoard} board
 * @param {number} seat Nothing changes unless theirs is the hand on show.
 * @param {(hand: number[]) => number[]} change
 */
function changeHand(board, seat, change) {
  if (seat === board.view?.seat) board.lay({ ...board.view, hand: change(board.view.hand) });
}

/**
 * @param {QuartetsBoard} board
 * @param {Answered} answered
 */
function stamp(board, { asked, given }) {
  const answer = given ? msg("Yes!") : msg("No!");
  board.players[asked].say(answer);
  board.question.stamp(answer, given);
}

/**
 * Leave the question of a replay's move on the table, with its answer.
 * @param {QuartetsBoard} board
 * @param {Update} update
 */
export function recap(board, { events, ending }) {
  const answered = events.find((event) => event.type === "answered");
  if (!answered) return;
  board.spotlight(answered.asker);
  if (!ending) board.announceTurn(answered.asker);
  board.question.put(answered.card, answered.asker, answered.asked);
  stamp(board, answered);
}

/** @type {Required<Scenes<QuartetsBoard, Event>>} */
export const SCENES = {
  async dealt(board, { counts }) {
    const from = board.round.announceDeal();
    for (const player of board.players) player.hand.set(0);
    await Promise.all(board.players.map(({ hand, seat }) => hand.receive(from, counts[seat])));
  },

  async asked(board, { asker, asked, card }) {
    board.spotlight(asker);
    board.announceTurn(asker);
    board.question.put(card, asker, asked);
    board.table.sound("call", asker);
    board.players[asked].element.classList.add("asked");
    board.players[asked].say("?");
    if (board.view) board.view = { ...board.view, questions: board.view.questions + 1 };
    if (asked === board.view?.seat) board.hand.find(card);
    pop(board.question.element);
    await wait(asker === board.view?.seat ? 350 : 1300);
  },

  async answered(board, event) {
    const { asker, asked, card, given } = event;
    stamp(board, event);
    board.moods.hear(event, board.players[asked].hand.count - Number(given));
    if (!given) {
      board.table.sound(board.table.isYou(asker) ? "lose" : "pop", asker);
      await Promise.all([shake(board.question.element), wait(1100)]);
      return;
    }
    board.table.sound("turn", board.table.isYou(asked) ? asked : asker);
    const from = placeOf(board, asked, card);
    board.players[asked].hand.add(-1);
    changeHand(board, asked, (hand) => hand.filter((each) => each !== card));
    await fly(h("div.quartets-flying", tile(board.deck, card)), from, placeOf(board, asker, card));
    board.players[asker].hand.add(1);
    changeHand(board, asker, (hand) => [...hand, card]);
    const mine = asker === board.view?.seat ? board.hand.find(card) : null;
    await (mine ? pop(mine) : wait(700));
  },

  async laid(board, { seat, family }) {
    const player = board.players[seat];
    const { cards } = family;
    const faces = cards.map((card, nth) =>
      h("div.fanned", { "--place": nth - (cards.length - 1) / 2 }, tile(board.deck, card)),
    );
    const fan = h("div.fan-of-cards", faces);
    const title = h(
      "strong.flourish-title",
      cards.length === 4 ? msg("Quartet!") : msg("Quintet!"),
    );
    const name = titleOf(board.deck, family);
    const owner = h("span.flourish-owner.line", board.table.badge(seat), name);
    const flourish = h("div.flourish", { "aria-hidden": "true" }, title, fan, owner);
    board.round.centre.append(flourish);
    board.table.sound("win", seat);
    player.hand.add(-cards.length);
    const closed = { opacity: 0, translate: "0 40%" };
    await Promise.all(
      faces.map((face, nth) => move(face, [{ ...closed, offset: 0 }], 480, { delay: nth * 110 })),
    );
    await board.table.linger(1700);
    changeHand(board, seat, (hand) => hand.filter((card) => !cards.includes(card)));
    flourish.classList.add("leaving");
    await Promise.all(faces.map((face, nth) => depart(face, player.hand.box(), nth * 40)));
    flourish.remove();
    player.score(player.won + 1);
    await pop(player.families);
  },

  async turn_moved(board, { seat }) {
    board.question.clear();
    board.spotlight(seat);
    await wait(1300);
  },
};
