/** @import { Editing } from "./editing.js" */
/** @import { Patch } from "./types.js" */
import { api } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { checkColumns, fileQuery, previewOf } from "./preview.js";

/**
 * Take the cards from a spreadsheet, once its columns are confirmed. Their pictures stay.
 * @param {Editing} editing
 * @param {File} file
 * @param {Patch} [told]
 * @param {() => unknown} [then]
 */
export async function readInto(editing, file, told = {}, then) {
  /** @param {Patch} corrections */
  const replace = async (corrections) => {
    await editing.saved();
    const patch = await api(`${editing.path}/replacement?${fileQuery(file, corrections)}`, file);
    editing.page.has_source = true;
    editing.edit(patch);
    setTimeout(() => toast("The cards now come from the file. Undo brings back what was here."));
    then?.();
  };
  checkColumns(file, await previewOf(file, told), { "Replace the cards": replace }, told);
}

/**
 * Read the file that the deck came from in another way.
 * @param {Editing} editing
 */
export async function readAgain(editing) {
  const { filename, data, corrections } = await api(`${editing.path}/source`);
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  await readInto(editing, new File([bytes], filename), corrections);
}
