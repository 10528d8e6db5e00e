// The notices above the table, and the toasts about its players.

/** @import { Room, Update } from "../../../ui/browser/types.js" */

import { h, picture } from "../../../ui/browser/dom.js";
import { allOf, msg, plural } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { isYou } from "../../../ui/browser/person.js";
import { offerToComeBack } from "../../shared/browser/players.js";
import { askWhoJoins, peopleAt } from "./seat-controls.js";
import { game, send } from "./state.js";

const SLOW_MS = 4000;

/**
 * @param {string} text
 * @param {[string, () => void][]} actions
 */
function notice(text, ...actions) {
  const buttons = actions.map(([title, onclick]) => h("button.button.small", { onclick }, title));
  return h("div.notice", { role: "status", "data-key": text }, h("span", text), buttons);
}

/** @param {Room} room */
export function waitingFor(room) {
  const short = game.least - room.seats.length;
  if (short <= 0) return msg("Waiting for the host to start…");
  return plural("{game} needs {count} more player.", "{game} needs {count} more players.", short, {
    game: game.title,
  });
}

/** @type {(name: string, player?: string) => [string, () => void]} */
const playHere = (name, player) => [
  msg("Play here as {name}", { name }),
  () => send({ type: "join", player }),
];

/**
 * Why this device has no seat, and how it can get one.
 * @param {Room} room
 */
export function seatNotice(room) {
  const join = () => askWhoJoins(room);
  if (room.seats.some((seat) => seat.mine)) return null;
  const waiting = room.queue.findIndex((seat) => seat.mine);
  if (waiting >= 0) {
    const { name, player } = room.queue[waiting];
    /** @type {[string, () => void]} */
    const stop = [msg("Stop waiting"), () => send({ type: "dismiss", name })];
    if (room.can_join && !room.lobby) {
      const take = () => send({ type: "join", name, player, queue: true });
      return notice(msg("A seat is free."), [msg("Take it"), take], stop);
    }
    const people = room.seats.filter((seat) => !seat.bot && !seat.free).length;
    const fits = !room.lobby && people + waiting < game.most;
    return notice(
      fits ? msg("You will join the next game.") : msg("You are waiting for a free seat."),
      stop,
    );
  }
  const elsewhere = peopleAt(room).filter((seat) => seat.player);
  if (elsewhere.length) {
    const names = allOf(elsewhere.map((seat) => seat.name));
    return notice(
      room.lost_seat === "moved"
        ? msg("Your seat has moved to another device.")
        : msg("Playing on another device: {names}", { names }),
      ...elsewhere.map(({ name, player }) => playHere(name, player)),
    );
  }
  if (room.lost_seat === "moved") return notice(msg("Your seat has moved to another device."));
  const offer =
    room.can_join && !room.lobby ? notice(msg("A seat is free."), [msg("Take it"), join]) : null;
  if (room.hosting) return offer;
  if (room.lost_seat === "removed" && (room.lobby || !(room.can_join || room.can_queue))) {
    return notice(msg("The host has removed you from the table."));
  }
  if (room.can_join) return offer;
  if (!room.can_queue) return null;
  const watching = room.lobby
    ? notice(msg("The table is full. You can watch."), [msg("Wait for a seat"), join])
    : notice(msg("This game has begun. You can watch."), [msg("Join the next game"), join]);
  if (room.seats.some((seat) => seat.away)) watching.append(offerToComeBack() || "");
  return watching;
}

/**
 * What has changed among the players that this device should be told of.
 * @param {Room} before
 * @param {Room} room
 */
export function roomChanges(before, room) {
  const lines = [];
  if (room.hosting && !before.hosting) lines.push(msg("You are the host now."));
  const known = before.queue.map((seat) => seat.name);
  for (const { name, mine } of room.queue) {
    if (!mine && !known.includes(name))
      lines.push(msg("{name} is waiting to join the next game.", { name }));
  }
  for (const [place, { name, missed = 0 }] of room.seats.entries()) {
    if (missed <= (before.seats[place]?.missed ?? missed)) continue;
    lines.push(
      isYou(room.seats, place)
        ? msg("Time ran out, so a bot made that move for you.")
        : msg("Time ran out, so a bot made that move for {name}.", { name }),
    );
  }
  return lines;
}

let shown = { sequence: -1, isOld: false };

/**
 * Every screen takes a moment to act out what has happened, and that is no news.
 * @param {Update} update
 * @param {number} seat
 */
function isSlowToLook({ sequence, unseen }, seat) {
  if (!unseen?.includes(seat)) return false;
  if (shown.sequence !== sequence) {
    const latest = { sequence, isOld: false };
    shown = latest;
    setTimeout(() => {
      latest.isOld = true;
      render();
    }, SLOW_MS);
  }
  return shown.isOld;
}

/**
 * What is holding the game up, and what this player can do about it.
 * @param {Room} room
 * @param {Update | null} update
 */
export function notices(room, update) {
  if (room.lobby || !update || update.ending) return [];
  const list = [];
  if (room.paused) {
    const carryOn = () => send({ type: "pause", paused: false });
    const paused = room.hosting
      ? notice(msg("Paused"), [msg("Carry on"), carryOn])
      : notice(msg("The host has paused the game."));
    paused.classList.add("pause");
    paused.prepend(picture("hourglass"));
    return [paused];
  }
  for (const [place, seat] of room.seats.entries()) {
    const standIn = (/** @type {boolean} */ on) => () =>
      send({ type: "stand_in", seat: place, on });
    if (seat.mine && seat.stand_in) {
      list.push(
        notice(msg("A bot is playing for {name}.", { name: seat.name }), [
          msg("I'm back"),
          standIn(false),
        ]),
      );
    } else if (!seat.stand_in && update.to_act.includes(place)) {
      if (!seat.away && (seat.mine || !isSlowToLook(update, place))) continue;
      const text = seat.away
        ? msg("Waiting for {name}, who is away.", { name: seat.name })
        : msg("Waiting for {name} to look.", { name: seat.name });
      list.push(room.hosting ? notice(text, [msg("Let a bot play"), standIn(true)]) : notice(text));
    }
  }
  for (const { key, title, in_favour } of update.motions ?? []) {
    if (!in_favour.length) continue;
    const answer = (/** @type {boolean} */ agreed) => () =>
      send({ type: "agree", motion: key, agreed });
    const undecided = room.seats.filter(
      (seat, place) => !(seat.bot || seat.free || seat.stand_in || in_favour.includes(place)),
    );
    const waiting = msg("Still to agree: {names}", {
      names: allOf(undecided.map(({ name }) => name)),
    });
    list.push(
      in_favour.some((seat) => room.seats[seat].mine)
        ? notice(waiting, [msg("Take it back"), answer(false)])
        : notice(
            msg("{name} asks: {title}?", { name: room.seats[in_favour[0]].name, title }),
            [msg("Agree"), answer(true)],
            [msg("Play on"), answer(false)],
          ),
    );
  }
  return list;
}
