// The controls for seats and for the turn timer, which the lobby and the menu share.

/** @import { Game, Room, Seat } from "../lib/types.js" */
import { sheet } from "../lib/dialogs.js";
import { avatar, h, picture } from "../lib/dom.js";
import { me, personPicker } from "../lib/person.js";
import { remember } from "../lib/preferences.js";
import { absence } from "./badge.js";

/** @typedef {(command: object) => Promise<boolean>} Send */

const TIMERS = [null, 15, 30, 60, 120];

/**
 * @param {Game} game
 * @param {Seat} seat
 * @param {import("../lib/dom.js").Child[]} buttons
 */
export function seatRow(game, seat, buttons) {
  const level = game.opponents.find((each) => each.name === seat.bot)?.title;
  const facts = [
    seat.mine && "on this device",
    seat.host && "host",
    seat.coach && "coached",
    level && `${level} bot`,
    absence(seat),
  ];
  const about = h("small", {}, facts.filter(Boolean).join(" · "));
  return h(
    "li.player",
    {},
    avatar(seat.avatar),
    h("span.who", {}, h("strong", {}, seat.name), about),
    buttons,
  );
}

/**
 * @param {Game} game
 * @param {Room} room
 * @param {number} place
 * @param {Send} send
 */
export function coachSwitch(game, room, place, send) {
  const { name, bot, coach } = room.seats[place];
  if (!game.has_coach || !room.hosting || bot) return null;
  const label = `Allow the coach for ${name}`;
  const onclick = () => send({ type: "allow_coach", seat: place, on: !coach });
  const about = {
    "aria-label": label,
    title: label,
    "aria-pressed": String(coach),
    "data-key": label,
  };
  return h("button.round.coach-switch", { onclick, ...about }, picture("bulb"));
}

/**
 * @param {Room} room
 * @param {Send} send
 */
export function timerField(room, send) {
  const lengths = [...new Set([...TIMERS, room.turn_seconds])];
  const choices = lengths.map((seconds) =>
    h(
      "option",
      { selected: seconds === room.turn_seconds },
      seconds ? `${seconds} seconds` : "Off",
    ),
  );
  const select = h("select", { "data-key": "timer", "aria-label": "Turn timer" }, choices);
  select.addEventListener("change", () =>
    send({ type: "set_timer", seconds: lengths[select.selectedIndex] }),
  );
  const about = [
    h("strong", {}, "Turn timer"),
    h("small", {}, "A bot stands in for anyone who takes longer."),
  ];
  return h("label.field", {}, h("span", {}, about), select);
}

/**
 * @param {Room} room
 * @param {string[]} avatars
 * @param {Send} send
 * @param {() => void} [onJoined]
 */
export function joinPicker(room, avatars, send, onJoined) {
  const first = !room.seats.some((seat) => seat.mine);
  const taken = room.seats.filter((seat) => !seat.free).map((seat) => seat.avatar);
  let joining = false;
  return personPicker(avatars, taken, first ? me().name : "", async (person) => {
    if (joining) return;
    joining = true;
    if (first) remember("me", person);
    if (await send({ type: "join", ...person })) onJoined?.();
    joining = false;
  });
}

/**
 * @param {Room} room
 * @param {string[]} avatars
 * @param {Send} send
 */
export function askWhoJoins(room, avatars, send) {
  const dialog = sheet(
    "Who is playing?",
    joinPicker(room, avatars, send, () => dialog.close()),
  );
}
