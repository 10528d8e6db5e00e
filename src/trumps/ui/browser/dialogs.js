import { byId, h, iconButton } from "./dom.js";
import { msg } from "./messages.js";
import { mount } from "./patch.js";
import { followsPress } from "./presses.js";

/** @typedef {import("./dom.js").Child} Child */

const UNDO_MS = 12_000;

/** Nothing outside an open dialog can be seen or heard. */
function tray() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  return dialog?.querySelector(".toasts") ?? byId("toasts");
}

/** @param {unknown} message An Error or a sentence. */
export function toast(message) {
  const text = message instanceof Error ? message.message : String(message);
  if ([...tray().children].some((shown) => shown.textContent === text)) return;
  const note = tray().appendChild(h("p.toast", text));
  setTimeout(() => note.remove(), 3500 + text.length * 40);
}

/** @param {() => unknown} action It may throw or reject, with a message for the user. */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(error);
  }
}

/**
 * Say what was removed, with a button that brings it back. Only the latest offer stands.
 * @param {string} text
 * @param {() => unknown} undo
 * @returns {() => void} Withdraws the offer.
 */
export function offerUndo(text, undo) {
  document.querySelector(".toast.undoable")?.remove();
  const onclick = () => {
    note.remove();
    attempt(undo);
  };
  const note = h("p.toast.undoable.line", text, h("button.button.small", { onclick }, msg("Undo")));
  tray().append(note);
  setTimeout(() => note.remove(), UNDO_MS);
  return () => note.remove();
}

/**
 * Open a dialog that its close button, Escape or a tap outside removes.
 * Escape and the tap fire `cancel` first, and a dialog that holds work can prevent that.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function sheet(title, ...content) {
  const close = iconButton("close", msg("Close"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog.sheet",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div.sheet-body", h("header", h("h2", title), close), ...content),
    h("div.toasts", { role: "status" }),
  );
  // A drag that selects text is a click on the dialog too, if only one of its ends is outside.
  let outside = false;
  dialog.addEventListener("pointerdown", (event) => {
    outside = event.target === dialog && !followsPress();
  });
  dialog.addEventListener("pointerup", (event) => {
    outside &&= event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (!outside || event.target !== dialog) return;
    if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A `sheet` whose content is a view.
 * @param {string} title
 * @param {Parameters<typeof mount>[1]} view
 */
export function liveSheet(title, view) {
  return sheet(title, mount(h("div.contents"), view));
}

/**
 * Ask before something that cannot be undone.
 * @param {string} question
 * @param {string} warning
 * @param {string} yes
 * @param {() => void} action
 */
export function confirmed(question, warning, yes, action) {
  const onclick = () => {
    dialog.close();
    action();
  };
  const dialog = sheet(question, h("p", warning), h("button.button.primary", { onclick }, yes));
}
