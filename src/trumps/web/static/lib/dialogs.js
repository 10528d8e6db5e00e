import { byId, h, iconButton } from "./dom.js";

/** @param {unknown} message An Error or a sentence. */
export function toast(message) {
  const text = message instanceof Error ? message.message : String(message);
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  // Nothing outside an open dialog can be seen or heard.
  const tray = dialog?.querySelector(".toasts") ?? byId("toasts");
  if ([...tray.children].some((shown) => shown.textContent === text)) return;
  const note = tray.appendChild(h("p.toast", {}, text));
  setTimeout(() => note.remove(), 3500 + text.length * 40);
}

/**
 * Open a dialog that a tap outside, Escape or its close button removes.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} content
 */
export function sheet(title, ...content) {
  const close = iconButton("close", "Close", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog.sheet",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div.sheet-body", {}, h("header", {}, h("h2", {}, title), close), ...content),
    h("div.toasts", { role: "status" }),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
