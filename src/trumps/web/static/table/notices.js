/** @import { Room, Update } from "../lib/types.js" */
/** @import { Send } from "./hosting.js" */
import { h } from "../lib/dom.js";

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
 * What is holding the game up, and what this player can do about it.
 * @param {Room} room
 * @param {Update | null} update
 * @param {Send} send
 * @param {() => void} join
 */
export function notices(room, update, send, join) {
  if (room.lobby || !update || update.ending) return [];
  const list = [];
  if (room.paused) {
    const carryOn = () => send({ type: "pause", paused: false });
    list.push(
      room.hosting
        ? notice("Paused", ["Carry on", carryOn])
        : notice("The host has paused the game."),
    );
  }
  if (room.can_join && !room.seats.some((seat) => seat.mine)) {
    list.push(notice("A seat is free.", ["Take it", join]));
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
