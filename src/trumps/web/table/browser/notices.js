// The notices above the table, and the toasts about its players.

/** @import { Command, Room, Update } from "../../../ui/browser/types.js" */

import { h, picture } from "../../../ui/browser/dom.js";
import { allOf, msg, plural } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { button } from "../../shared/browser/fields.js";
import { offerToComeBack } from "../../shared/browser/players.js";
import { askWhoJoins, peopleAt } from "./seat-controls.js";
import { game, send } from "./state.js";

const SLOW_MS = 4000;

/** @type {(text: string, ...buttons: import("../../../ui/browser/dom.js").Child[]) => HTMLElement} */
const notice = (text, ...buttons) =>
  h("div.notice", { role: "status", "data-key": text }, h("span", text), buttons);

/** @type {(title: string, command: Command) => HTMLElement} */
const sends = (title, command) => button(title, () => send(command), "small");

/** @param {{ name: string }[]} seats */
export const namesIn = (seats) => allOf(seats.map((seat) => seat.name));

/** @param {Room} room */
export function waitingFor(room) {
  const short = game.least - room.seats.length;
  if (short <= 0) return msg("Waiting for the host to start…");
  return plural("{game} needs {count} more player.", "{game} needs {count} more players.", short, {
    game: game.title,
  });
}

/**
 * Why this device has no seat, and how it can get one.
 * @param {Room} room
 */
export function seatNotice(room) {
  if (room.seats.some((seat) => seat.mine)) return null;
  const isFree = room.can_join && !room.lobby;
  const waiting = room.queue.findIndex((seat) => seat.mine);
  if (waiting >= 0) {
    const { name, player } = room.queue[waiting];
    const stop = sends(msg("Stop waiting"), { type: "dismiss", name });
    const take = sends(msg("Take it"), { type: "join", name, player, queue: true });
    if (isFree) return notice(msg("A seat is free."), take, stop);
    const people = room.seats.filter((seat) => !seat.bot && !seat.free).length;
    const fits = !room.lobby && people + waiting < game.most;
    return notice(
      fits ? msg("You will join the next game.") : msg("You are waiting for a free seat."),
      stop,
    );
  }
  const join = (/** @type {string} */ title) => button(title, () => askWhoJoins(room), "small");
  const elsewhere = peopleAt(room).filter((seat) => seat.player);
  if (elsewhere.length || room.lost_seat === "moved") {
    return notice(
      room.lost_seat === "moved"
        ? msg("Your seat has moved to another device.")
        : msg("Playing on another device: {names}", { names: namesIn(elsewhere) }),
      ...elsewhere.map(({ name, player }) =>
        sends(msg("Play here as {name}", { name }), { type: "join", player }),
      ),
      (isFree || room.can_queue) && join(msg("Add a player on this device")),
    );
  }
  if (isFree) return notice(msg("A seat is free."), join(msg("Take it")));
  if (room.hosting) return null;
  if (room.lost_seat === "removed" && (room.lobby || !room.can_queue))
    return notice(msg("The host has removed you from the table."));
  if (!room.can_queue) return null;
  const comeBack = room.seats.some((seat) => seat.away) && offerToComeBack();
  return room.lobby
    ? notice(msg("The table is full. You can watch."), join(msg("Wait for a seat")), comeBack)
    : notice(msg("This game has begun. You can watch."), join(msg("Join the next game")), comeBack);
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
  for (const [place, { name, you, missed = 0 }] of room.seats.entries()) {
    if (missed <= (before.seats[place]?.missed ?? missed)) continue;
    lines.push(
      you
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
  if (room.paused) {
    const paused = room.hosting
      ? notice(msg("Paused"), sends(msg("Carry on"), { type: "pause", paused: false }))
      : notice(msg("The host has paused the game."));
    paused.classList.add("pause");
    paused.prepend(picture("hourglass"));
    return [paused];
  }
  const list = [];
  for (const [seat, { name, mine, away, stand_in }] of room.seats.entries()) {
    if (mine && stand_in) {
      const back = sends(msg("I'm back"), { type: "stand_in", seat, on: false });
      list.push(notice(msg("A bot is playing for {name}.", { name }), back));
    } else if (!stand_in && update.to_act.includes(seat)) {
      if (!away && (mine || !isSlowToLook(update, seat))) continue;
      const text = away
        ? msg("Waiting for {name}, who is away.", { name })
        : msg("Waiting for {name} to look.", { name });
      const standIn = sends(msg("Let a bot play"), { type: "stand_in", seat, on: true });
      list.push(notice(text, room.hosting && standIn));
    }
  }
  for (const { key: motion, title, in_favour } of update.motions ?? []) {
    if (!in_favour.length) continue;
    const undecided = room.seats.filter(
      (seat, place) => !(seat.bot || seat.free || seat.stand_in || in_favour.includes(place)),
    );
    const waiting = msg("Still to agree: {names}", { names: namesIn(undecided) });
    list.push(
      in_favour.some((seat) => room.seats[seat].mine)
        ? notice(waiting, sends(msg("Take it back"), { type: "agree", motion, agreed: false }))
        : notice(
            msg("{name} asks: {title}?", { name: room.seats[in_favour[0]].name, title }),
            sends(msg("Agree"), { type: "agree", motion, agreed: true }),
            sends(msg("Play on"), { type: "agree", motion, agreed: false }),
          ),
    );
  }
  return list;
}
