/** @import { Deck } from "/static/ui/types.js" */
/** @import { Editing } from "./editing.js" */

import { deckCover } from "/static/ui/deck-cover.js";
import { sheet } from "/static/ui/dialogs.js";
import { h } from "/static/ui/dom.js";
import { msg } from "/static/ui/messages.js";
import { api } from "../lib/api.js";
import { attempt, button, singlePressButton } from "./fields.js";
import { chooseFiles, saveFile } from "./files.js";

/**
 * Saving the look, and taking one from a file or from another deck.
 * @param {Editing} editing
 */
export function lookSharing(editing) {
  const path = `${editing.path}/look`;

  /** @type {(query: Record<string, string>, file: Blob) => Promise<void>} */
  const adopt = async (query, file) => {
    await editing.saved();
    const patch = await api(`${path}?${new URLSearchParams(query)}`, file);
    editing.editUndoably(patch, msg("The deck has a new look."));
  };

  async function fromFile() {
    const [file] = await chooseFiles({ accept: ".json" });
    if (file) await adopt({ filename: file.name }, file);
  }

  async function fromDeck() {
    /** @type {Deck[]} */
    const covers = await api("decks");
    const tiles = covers
      .filter(({ key }) => key !== editing.page.key)
      .map((cover) => {
        const onclick = () => {
          dialog.close();
          attempt(() => adopt({ deck: cover.key }, new Blob()));
        };
        return h("button.deck", { type: "button", onclick }, deckCover(cover));
      });
    const dialog = sheet(msg("Copy another deck’s look"), h("div.decks", {}, tiles));
  }

  return h(
    "div.row",
    {},
    singlePressButton(msg("Copy another deck’s look"), fromDeck, "small"),
    button(msg("Open a saved look"), fromFile, "small"),
    singlePressButton(msg("Save this look"), () => saveFile(editing, path, "look.json"), "small"),
  );
}
