// The Share tab: saving the deck as a file, and deleting it.
import { h } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api, leaveFor, request } from "../../shared/browser/api.js";
import { button, singlePressButton } from "../../shared/browser/fields.js";
import { askForFiles } from "./file-merge.js";
import { editing } from "./state.js";

const path = `library/${encodeURIComponent(editing.page.key)}`;

const remove = oneAtATime(() =>
  editing.alone(() => api(path, undefined, "DELETE").then(() => leaveFor("./#your-decks"))),
);

export function shareTab() {
  /** @param {string} kind */
  const save = (kind) => saveFile(`${path}/export/${kind}`, kind);
  /** @type {(title: string, help: string, ...buttons: HTMLElement[]) => HTMLElement} */
  const way = (title, help, ...buttons) =>
    h("section.panel.stack", h("h2", title), h("p", help), h("div.row", buttons));
  return h(
    "div.part.stack",
    { "data-key": "share" },
    way(
      msg("Send it to a friend"),
      msg("One file, with the pictures in it. They drop it on their own home page."),
      singlePressButton(msg("Save the deck file"), () => save("json"), "primary"),
    ),
    way(
      msg("Work on it in a spreadsheet"),
      msg(
        "Drop the file back on this page when you have finished. You will see what changes first.",
      ),
      singlePressButton(msg("Save for Excel"), () => save("xlsx")),
      singlePressButton(msg("Save as CSV"), () => save("csv")),
      button(msg("Update from a file"), () => askForFiles({})),
    ),
    way(
      msg("Delete it"),
      msg("You can bring it back from the home page."),
      button(msg("Delete the deck"), remove, "quiet"),
    ),
  );
}

/**
 * Give the user a file that is named after the deck, once the server has every edit.
 * @param {string} path Below /api/.
 * @param {string} ending
 * @param {object} [body] To post, for the server to make the file from.
 */
export async function saveFile(path, ending, body) {
  await editing.saved();
  const href = URL.createObjectURL(await (await request(path, body)).blob());
  const name = editing.draft.name?.trim() || coded("editor.file-name", "deck");
  h("a", { href, download: `${name}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
