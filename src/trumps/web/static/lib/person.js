import { avatar, h } from "./dom.js";
import { recall } from "./preferences.js";

/** @typedef {{ avatar: string, name: string }} Person */

/** @returns {Person} */
export function me() {
  return recall("me", { avatar: "", name: "" });
}

/**
 * An optional name and a grid of avatars. One tap on an avatar is all that it takes.
 * @param {string[]} avatars
 * @param {string[]} taken
 * @param {string} name
 * @param {(person: Person) => void} onPick
 */
export function personPicker(avatars, taken, name, onPick) {
  const about = { placeholder: "Name (if you like)", "aria-label": "Name (if you like)" };
  const input = h("input", { value: name, maxlength: 20, autocomplete: "off", ...about });
  const buttons = avatars.map((each) => {
    const onclick = () => onPick({ avatar: each, name: input.value.trim() });
    const props = { type: "button", "aria-label": each, disabled: taken.includes(each), onclick };
    return h("button.choice", props, avatar(each));
  });
  return h(
    "div.person",
    {},
    input,
    h("div.avatars", { role: "group", "aria-label": "Avatars" }, buttons),
  );
}
