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

/** @param {Seat} seat */
export function seatName({ name, you }) {
  return you ? msg("You") : name;
}

/** Outside the form, which may be drawn again while a choice is on its way. */
const pick = oneAtATime(
  (/** @type {(person: Person) => unknown} */ onPick, /** @type {Person} */ person) =>
    onPick(person),
);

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
  const free = avatars.filter((each) => !taken.includes(each));
  const choose = (/** @type {Event} */ event, /** @type {string} */ avatar) => {
    event.preventDefault();
    const form = /** @type {Element} */ (event.currentTarget).closest("form");
    pick(onPick, { avatar, name: form?.querySelector("input")?.value.trim() ?? "" });
  };
  const buttons = avatars.map((each) => {
    const onclick = (/** @type {Event} */ event) => choose(event, each);
    const props = { type: "button", "aria-label": FACES[each], disabled: taken.includes(each) };
    return h("button.choice", { ...props, onclick }, avatar(each));
  });
  const onsubmit = (/** @type {Event} */ event) =>
    choose(event, free.includes(face) ? face : (free[0] ?? ""));
  const input = h("input", { value: name, maxlength: 20, autocomplete: "off", ...about });
  return h(
    "form.person.stack",
    { onsubmit },
    h("div.naming", input, h("button.button", msg("OK"))),
    h("div.avatars", { role: "group", "aria-label": msg("Avatars") }, buttons),
  );
}
