// What can be typed on a card: the grid's columns, and the fields of a card's own sheet.
/** @import { Card, Patch } from "../../shared/browser/decks/types.js" */
import { h } from "../../../ui/browser/dom.js";
import { coded, msg, number, plural } from "../../../ui/browser/messages.js";
import { editable, menu } from "../../shared/browser/fields.js";
import { ROLES } from "./live-card.js";
import { lastPlace, newId } from "./patches.js";
import { editing } from "./state.js";

/**
 * @typedef {object} Field
 * @property {string} key A category's id, or the name of one of a card's own fields.
 * @property {string} title
 * @property {number} width In pixels, in the grid.
 * @property {(card: Card) => unknown} get
 * @property {(text: string) => Patch} patch
 */

/** @returns {Field[]} */
export function cardFields() {
  const { categoryIds, draft } = editing;
  /** @type {(key: keyof Card, title: string, width: number) => Field} */
  const own = (key, title, width) => ({
    key,
    title,
    width,
    get: (card) => card[key],
    patch: (text) => ({ [key]: text || null }),
  });
  const figures = categoryIds.map((id, at) => {
    const unnamed = msg("Category {number}", { number: String(at + 1) });
    return figureField(id, draft.categories[id].name || unnamed);
  });
  /** @param {string} text */
  const role = (text) => ({
    role: Object.keys(ROLES).find((each) => each === text.toLowerCase()) || null,
  });
  return [
    own("name", msg("Name"), 164),
    ...figures,
    own("description", msg("Description"), 300),
    own("family", msg("Family"), 130),
    own("code", coded("editor.card-code", "Code"), 76),
    { ...own("role", msg("Special card"), 140), patch: role },
    own("wanted", msg("Picture's file or address"), 220),
    own("author", msg("Author"), 150),
  ];
}

/**
 * @param {string} id The category's.
 * @param {string} title
 * @returns {Field}
 */
export function figureField(id, title) {
  return {
    key: id,
    title,
    width: 116,
    get: (card) => asShown(String(card.cells[id] ?? "")),
    patch: (text) => ({ cells: { [id]: text || null } }),
  };
}

/** A rounded figure hides its stored number, which would otherwise outlast a correction. */
function asShown(cell = "") {
  const rounded = /^(\D*([\d,]+(?:\.(\d+))?)\D*) \[=-?([\d.]+)\]$/;
  const [, shown, digits, places = "", stored] = rounded.exec(cell) ?? [];
  const gap = Math.abs(Number(digits?.replaceAll(",", "")) - Number(stored));
  return gap > 0 && gap < 0.501 / 10 ** places.length ? shown : cell;
}

/**
 * @param {string} id The card's.
 * @param {Field} field
 * @param {Record<string, any>} [props]
 */
export function cardControl(id, field, props) {
  const text = editable(field.get(editing.draft.cards[id]), (typed) =>
    editing.edit({ cards: { [id]: field.patch(typed) } }, `${id} ${field.key}`),
  );
  const all = { "data-key": field.key, class: marksOf(id, field.key), ...text, ...props };
  if (field.key === "role") return menu(ROLES, all);
  const spec = field.key === "description" ? "textarea" : "input";
  return h(spec, { maxlength: editing.page.most.letters, autocomplete: "off", ...all });
}

/**
 * The classes that say how a cell was read.
 * @type {(card: string, category: string) => string | null}
 */
export function marksOf(card, category) {
  const text = String(editing.draft.cards[card].cells[category] ?? "").trim();
  const { words, question } = editing.columns[category] ?? {};
  const marks = [words?.[text] === null && "uncounted", question?.cell === text && "doubtful"];
  return marks.filter(Boolean).join(" ") || null;
}

/**
 * Cards for the end of the deck, by their new ids.
 * @param {Patch[]} cards
 * @returns {Patch}
 */
export function newCards(cards) {
  const { most } = editing.page;
  const full = plural(
    "A deck can have at most {count} card.",
    "A deck can have at most {count} cards.",
    most.cards,
  );
  return placed(cards, "cards", full);
}

/**
 * Returns its id.
 * @param {Patch} [card]
 */
export function addCard(card = {}) {
  const cards = newCards([card]);
  editing.edit({ cards });
  editing.choose(Object.keys(cards)[0]);
  return editing.chosen;
}

/**
 * Categories to follow the deck's, by their new ids.
 * @param {Patch[]} categories
 * @returns {Patch}
 */
export function newCategories(categories) {
  const full = plural(
    "A deck can have at most {count} category.",
    "A deck can have at most {count} categories.",
    editing.page.most.categories,
  );
  const marks = number(0.5, 1).includes(",") ? { usual_mark: "comma" } : {};
  const marked = categories.map((category) => ({ ...marks, ...category }));
  return placed(marked, "categories", full);
}

/**
 * @param {Patch[]} things
 * @param {"cards" | "categories"} part
 * @param {string} full The error, if there is no room.
 */
function placed(things, part, full) {
  const [there, most] = [editing.draft[part], editing.page.most[part]];
  if (Object.keys(there).length + things.length > most) throw new Error(full);
  const first = lastPlace(there);
  return Object.fromEntries(things.map((each, at) => [newId(), { ...each, order: first + at }]));
}

/** Returns its id. */
export function addCategory() {
  const categories = newCategories([{}]);
  editing.edit({ categories });
  return Object.keys(categories)[0];
}

/**
 * @param {string} id The category's.
 * @param {Record<string, any>} props
 */
export function categoryName(id, props) {
  const text = editable(editing.draft.categories[id].name, (name) =>
    editing.edit({ categories: { [id]: { name } } }, `${id} name`),
  );
  return h("input", { "data-key": id, maxlength: 200, autocomplete: "off", ...text, ...props });
}
