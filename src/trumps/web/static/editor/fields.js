// Controls that follow the value they edit, so that nothing is redrawn under someone's typing.
/** @import { Child } from "../lib/dom.js" */
import { toast } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @type {WeakMap<Element, { get: () => string, shown: string }>} */
const bindings = new WeakMap();
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @template {Control} C
 * @param {C} control
 * @param {() => unknown} get
 * @param {(value: string) => void} set
 */
export function bound(control, get, set) {
  const text = () => String(get() ?? "");
  const binding = { get: text, shown: text() };
  control.value = binding.shown;
  bindings.set(control, binding);
  control.addEventListener("input", () => {
    bindings.delete(control);
    set(control.value);
    bindings.set(control, Object.assign(binding, { shown: text() }));
  });
  return control;
}

/**
 * Show any value that has changed from elsewhere: by undo, or in another tab.
 * @param {Element} root
 */
export function follow(root) {
  for (const control of root.querySelectorAll("input, select, textarea")) {
    const binding = bindings.get(control);
    if (!binding || binding.get() === binding.shown) continue;
    binding.shown = binding.get();
    /** @type {Control} */ (control).value = binding.shown;
  }
}

/**
 * Fill an element, unless it was last filled for the same `facts`.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child | Child[]} draw
 */
export function redraw(element, facts, draw) {
  const text = JSON.stringify(facts) ?? "";
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  fill(element, draw());
}

/**
 * @param {Record<string, string>} choices Each label by its value.
 * @param {Record<string, any>} [props]
 */
export function menu(choices, props) {
  const options = Object.entries(choices).map(([value, label]) => h("option", { value }, label));
  return h("select", props, options);
}

/**
 * @param {string} label
 * @param {Node} control
 * @param {string} [help]
 */
export function labelled(label, control, help) {
  return h("label.labelled", {}, h("span", {}, label), control, help && h("small", {}, help));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look] Further classes.
 */
export function button(label, onclick, look = "") {
  const click = () => attempt(onclick);
  return h(
    "button.button",
    { type: "button", class: look, "data-key": label, onclick: click },
    label,
  );
}

/** @param {() => unknown} action It may throw or reject, with a message for the user. */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(error);
  }
}
