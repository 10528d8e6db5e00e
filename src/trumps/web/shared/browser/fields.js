// Fields and buttons for views, and what guards the work in them.

import { attempt, toast } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { isFirstPress } from "../../../ui/browser/presses.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * The props of a field or a menu that shows `value`, and reports each change to it.
 * @param {unknown} value
 * @param {(text: string) => void} set
 */
export function editable(value, set) {
  /** @param {{ currentTarget: Control }} event */
  const oninput = ({ currentTarget }) => set(currentTarget.value);
  return { value: String(value ?? ""), oninput };
}

/**
 * @param {Record<string, string>} choices Each label by its value.
 * @param {Record<string, any>} [props]
 */
export function menu(choices, props = {}) {
  const options = Object.entries(choices).map(([value, label]) => h("option", { value }, label));
  return h("select", props, options);
}

/**
 * A menu of values that need not be text.
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(choice: T) => unknown} choose
 */
export function selectOf(label, choices, chosen, choose) {
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onchange = (event) => choose(choices[event.currentTarget.selectedIndex][0]);
  const value = choices.find(([each]) => each === chosen)?.[1];
  const options = choices.map(([, words]) => h("option", { value: words }, words));
  return h("select", { "aria-label": label, value, onchange }, options);
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} set
 * @param {Record<string, any>} [props]
 */
export function tickBox(checked, set, props) {
  const onchange = () => {
    set(!checked);
    render();
  };
  return h("input", { type: "checkbox", checked, onchange, ...props });
}

/**
 * @param {string} label
 * @param {Element} control
 * @param {string} [help]
 */
export function labelled(label, control, help) {
  const key = { "data-key": `${control.getAttribute("data-key") ?? label} field` };
  return h("label.labelled", key, h("span", label), control, help && h("small", help));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look] Further classes.
 * @param {string} [key] Tells it from others with the same label, which may slide into its place.
 */
export function button(label, onclick, look = "", key = label) {
  const click = () => attempt(onclick);
  return h(
    "button.button",
    { type: "button", class: look, "data-key": key, onclick: click },
    label,
  );
}

/**
 * For a button that stays where it is, and whose second press would delete or make another.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look]
 */
export function singlePressButton(label, onclick, look) {
  /** @param {{ currentTarget: Element, timeStamp: number }} event */
  const press = (event) => isFirstPress(event) && attempt(onclick);
  return h("button.button", { type: "button", class: look, onclick: press }, label);
}

/**
 * While a dialog holds work, only its own buttons close it.
 * @param {HTMLDialogElement} dialog
 * @param {() => boolean} holdsWork
 */
export function guardWork(dialog, holdsWork) {
  /** @param {Event} event */
  const refuse = (event) => {
    if (!holdsWork()) return;
    event.preventDefault();
    toast(msg("Your changes are still here. To throw them away, use the × at the top."));
  };
  dialog.addEventListener("cancel", refuse);
  // A browser does not let the second Escape's `cancel` be prevented.
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isOnTop = [...document.querySelectorAll("dialog[open]")].pop() === dialog;
    if (event.key === "Escape" && isOnTop) refuse(event);
  };
  addEventListener("keydown", onKey);
  dialog.addEventListener("close", () => removeEventListener("keydown", onKey));
}
