/** @import { Game, Room, Update } from "/static/ui/types.js" */
/** @import { Send } from "./hosting.js" */
import { h, picture } from "/static/ui/dom.js";
import { isYou } from "/static/ui/person.js";

/**
 * @param {string} text
 * @param {[string, () => void][]} actions
 */
function notice(text, ...actions) {
  const buttons = actions.map(([title, onclick]) =>
    h("button.button.small", { onclick, "data-key": title }, title),
  );
  return h("div.notice", { role: "status" }, h("span", {}, text), buttons);
}

/**
 * Why this device has no seat, and how it can get one.
 * @param {Game} game
 * @param {Room} room
 * @param {Send} send
 * @param {() => void} join
 */
export function seatNotice(game, room, send, join) {
  if (room.seats.some((seat) => seat.mine)) return null;
  const waiting = room.queue.findIndex((seat) => seat.mine);
  if (waiting >= 0) {
    const people = room.seats.filter((seat) => !seat.bot && !seat.free).length;
    const ahead = room.queue.slice(0, waiting).filter((seat) => !seat.away).length;
    const fits = !room.lobby && people + ahead < game.most;
    return notice(fits ? "You will join the next game." : "You are waiting for a free seat.", [
      "Stop waiting",
      () => send({ type: "dismiss", name: room.queue[waiting].name }),
    ]);
  }
  if (room.lost_seat === "moved") return notice("Your seat has moved to another device.");
  if (room.hosting)
    return room.can_join && !room.lobby ? notice("A seat is free.", ["Take it", join]) : null;
  if (room.lost_seat === "removed" && (room.lobby || !(room.can_join || room.can_queue))) {
    return notice("The host has removed you from the table.");
  }
  if (room.can_join) return room.lobby ? null : notice("A seat is free.", ["Take it", join]);
  if (!room.can_queue) return null;
  return room.lobby
    ? notice("The table is full. You can watch.", ["Wait for a seat", join])
    : notice("This game has begun. You can watch.", ["Join the next game", join]);
}

/**
 * What has changed among the players that this device should be told of.
 * @param {Room} before
 * @param {Room} room
 */
export function news(before, room) {
  const lines = [];
  if (room.hosting && !before.hosting) lines.push("You are the host now.");
  const known = before.queue.map((seat) => seat.name);
  for (const { name, mine } of room.queue) {
    if (!mine && !known.includes(name)) lines.push(`${name} is waiting to join the next game.`);
  }
  for (const [place, { name, missed = 0 }] of room.seats.entries()) {
    if (missed <= (before.seats[place]?.missed ?? missed)) continue;
    lines.push(
      isYou(room.seats, place)
        ? "Time ran out, so a bot made that move for you."
        : `Time ran out, so a bot made that move for ${name}.`,
    );
  }
  return lines;
}

/**
 * What is holding the game up, and what this player can do about it.
 * @param {Room} room
 * @param {Update | null} update
 * @param {Send} send
 */
export function notices(room, update, send) {
  if (room.lobby || !update || update.ending) return [];
  const list = [];
  if (room.paused) {
    const carryOn = () => send({ type: "pause", paused: false });
    const paused = room.hosting
      ? notice("Paused", ["Carry on", carryOn])
      : notice("The host has paused the game.");
    paused.classList.add("pause");
    paused.prepend(picture("hourglass"));
    return [paused];
  }
  for (const [place, seat] of room.seats.entries()) {
    const standIn = (/** @type {boolean} */ on) => () =>
      send({ type: "stand_in", seat: place, on });
    if (seat.mine && seat.stand_in) {
      list.push(notice(`A bot is playing for ${seat.name}.`, ["I'm back", standIn(false)]));
    } else if (seat.away && !seat.stand_in && update.to_act.includes(place)) {
      const text = `Waiting for ${seat.name}, who is away.`;
      list.push(room.hosting ? notice(text, ["Let a bot play", standIn(true)]) : notice(text));
    }
  }
  for (const { key, title, in_favour } of update.motions ?? []) {
    if (!in_favour.length) continue;
    const answer = (/** @type {boolean} */ agreed) => () =>
      send({ type: "agree", motion: key, agreed });
    list.push(
      in_favour.some((seat) => room.seats[seat].mine)
        ? notice("Waiting for the others to agree.", ["Take it back", answer(false)])
        : notice(
            `${room.seats[in_favour[0]].name} asks: ${title}?`,
            ["Agree", answer(true)],
            ["Play on", answer(false)],
          ),
    );
  }
  return list;
}
