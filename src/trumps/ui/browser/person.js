/** @import { Seat } from "./types.js" */

import { avatar, h, pageData } from "./dom.js";
import { msg } from "./messages.js";
import { recall } from "./preferences.js";
import { oneAtATime } from "./presses.js";

/** @typedef {{ avatar: string, name: string, player?: string }} Person */

/** @type {Record<string, string>} */
export const FACES = {
  fox: msg("fox"),
  panda: msg("panda"),
  frog: msg("frog"),
  lion: msg("lion"),
  unicorn: msg("unicorn"),
  penguin: msg("penguin"),
  tiger: msg("tiger"),
  koala: msg("koala"),
  owl: msg("owl"),
  octopus: msg("octopus"),
  monkey: msg("monkey"),
  dragon: msg("dragon"),
};

/**
 * Those that this device remembers.
 * @type {import("./server.js").Player[]}
 */
export const players = pageData()?.players ?? [];

/**
 * The current player. Until the server knows one, it is whoever this browser has a note of.
 * @returns {Person}
 */
export function me() {
  const current = players.find((player) => player.current);
  if (!current) return recall("me", { avatar: "", name: "" });
  return { avatar: current.avatar, name: current.name, player: current.id };
}

/**
 * @param {Seat[]} seats
 * @param {number} seat
 */
export function isYou(seats, seat) {
  return Boolean(seats[seat].mine) && seats.filter((each) => each.mine).length === 1;
}

/**
 * @param {Seat[]} seats
 * @param {number} seat
 */
export function seatName(seats, seat) {
  return isYou(seats, seat) ? msg("You") : seats[seat].name;
}

/**
 * An optional name and a grid of avatars. One tap on an avatar is all that it takes, or Enter.
 * @param {string[]} avatars
 * @param {string[]} taken
 * @param {string} name
 * @param {(person: Person) => unknown} onPick
 * @param {string} [face] The avatar that Enter means, if it is free.
 */
export function personPicker(avatars, taken, name, onPick, face = me().avatar) {
  const about = { placeholder: msg("Name (if you like)"), "aria-label": msg("Name (if you like)") };
  const input = h("input", { value: name, maxlength: 20, autocomplete: "off", ...about });
  const pick = oneAtATime((/** @type {string} */ avatar) =>
    onPick({ avatar, name: input.value.trim() }),
  );
  const buttons = avatars.map((each) => {
    const props = {
      type: "button",
      "aria-label": FACES[each],
      "data-avatar": each,
      disabled: taken.includes(each),
    };
    return h("button.choice", { ...props, onclick: () => pick(each) }, avatar(each));
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const free = avatars.filter((_, place) => !buttons[place].disabled);
    pick(free.includes(face) ? face : (free[0] ?? ""));
  };
  return h(
    "form.person",
    { onsubmit },
    h("div.naming", {}, input, h("button.button", {}, msg("OK"))),
    h("div.avatars", { role: "group", "aria-label": msg("Avatars") }, buttons),
  );
}
