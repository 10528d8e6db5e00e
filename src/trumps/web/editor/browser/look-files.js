// Choosing the font, the logo, the back and the icons.
/** @import { Patch } from "../../shared/browser/decks/types.js" */

import { artwork, fontOf } from "../../../ui/browser/card-look.js";
import { sheet } from "../../../ui/browser/dialogs.js";
import { h, icon } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { api } from "../../shared/browser/api.js";
import { button } from "../../shared/browser/fields.js";
import { chooseFiles } from "../../shared/browser/files.js";
import { usedCategories } from "./live-card.js";
import { lookFile } from "./look.js";
import { photoTile } from "./picture-controls.js";
import { editing } from "./state.js";

/** @typedef {"font" | "back" | "logo" | "icon"} Use */
/** @typedef {(name: string | null) => Patch} Naming The edit that puts a file to its use. */

/**
 * @param {Use} use
 * @param {Naming} naming
 */
async function upload(use, naming) {
  const [file] = await chooseFiles({
    accept: use === "font" ? ".ttf,.otf" : "image/*,.heic,.heif",
  });
  if (!file) return;
  const query = new URLSearchParams({ filename: file.name, use });
  const [name, id] = await api(`${editing.path}/look/files?${query}`, file);
  const patch = naming(name);
  editing.edit({ ...patch, look: { ...patch.look, files: { [name]: id } } });
}

/** @type {(key: string, isChosen: boolean, patch: Patch, shown: string | HTMLElement[], font?: string | null) => HTMLElement} */
export function choice(key, isChosen, patch, shown, font) {
  const about = { "data-key": key, "aria-pressed": String(isChosen), "--card-font": font };
  return h("button.choice", { onclick: () => editing.edit(patch), ...about }, shown);
}

export function fontControls() {
  const { font = "", files = {} } = editing.draft.look ?? {};
  const own = Object.keys(files).filter((name) => name === font || /\.[ot]tf$/i.test(name));
  /** @type {Naming} */
  const naming = (font) => ({ look: { font } });
  const choices = ["", ...editing.page.fonts, ...own].map((name) => {
    const title = name.replace(/^[0-9a-f]{6}-|\.\w+$/g, "") || "Fredoka";
    const face = fontOf({ artwork: { font: lookFile(name), logo: null, back: null } });
    return choice(`font ${name}`, name === font, naming(name || null), title, face);
  });
  const add = button(msg("Add a font"), () => upload("font", naming), "small");
  return h("div.fonts.row", { role: "group", "aria-label": msg("Font") }, choices, add);
}

/** A tile for the logo, one for the back, and one for each category's icon. */
export function artworkControls() {
  const { look, categories } = editing.draft;
  const icons = usedCategories().map((id) => {
    const title = categories[id].name || editing.columns[id]?.heading || "";
    return tile(id, title, "icon", categories[id].icon, (icon) => ({
      categories: { [id]: { icon } },
    }));
  });
  return h(
    "div.artwork.tiles",
    tile("logo", coded("look.logo", "Logo"), "logo", look?.logo, (logo) => ({ look: { logo } })),
    tile("back", msg("Picture on the back"), "back", look?.back_picture, (back_picture) => ({
      look: { back_picture },
    })),
    icons,
  );
}

/** @type {(key: string, title: string, use: Use, chosen: string | undefined, naming: Naming) => HTMLElement} */
function tile(key, title, use, chosen, naming) {
  const onclick = () =>
    use === "back" && !chosen ? upload(use, naming) : pick(title, use, chosen, naming);
  const sample = artwork(lookFile(chosen), "sample") ?? h("span.sample", icon("plus"));
  return photoTile(key, onclick, [sample, h("small.name", title)]);
}

/**
 * @param {string} title
 * @param {Use} use
 * @param {string | undefined} chosen
 * @param {Naming} naming
 */
function pick(title, use, chosen, naming) {
  /** @param {string | null} name */
  const take = (name) => {
    editing.edit(naming(name));
    dialog.close();
  };
  const own = () => upload(use, naming).then(() => dialog.close());
  const stock = Object.entries(use === "back" ? {} : editing.page.icons).map(([name, label]) => {
    const about = { "aria-label": label, title: label, "aria-pressed": String(name === chosen) };
    const drawn = artwork(lookFile(name), "sample");
    return h("button.choice", { type: "button", onclick: () => take(name), ...about }, drawn);
  });
  const dialog = sheet(
    title,
    h(
      "div.row",
      button(msg("Choose a picture"), own, "small primary"),
      chosen && button(msg("Take it off"), () => take(null), "small quiet"),
    ),
    use === "back"
      ? h("p", msg("It fills the back, so keep anything that matters away from its edges."))
      : h("div.stock-icons.tiles", stock),
  );
}
