// Pasting a block of cells. Figures never run on into the description and the fields after it.
/** @import { Field } from "./card-fields.js" */
/** @import { Patch } from "../../shared/browser/decks/types.js" */

import { attempt } from "../../../ui/browser/dialogs.js";
import { msg } from "../../../ui/browser/messages.js";
import { folded } from "../../shared/browser/search.js";
import { cardFields, figureField, newCards, newCategories } from "./card-fields.js";
import { editing } from "./state.js";

/** `12`, `£5` or `1,42 m`, but not `50m time (s)` or `0-60 mph`. */
const FIGURE = /^[^\p{L}\d]*\d[\d\s.,']*\S{0,6}$/u;
const NO_VALUE = /^([^\p{L}\d]*|n\/?a|none|unknown)$/iu;
/** @type {Record<string, string>} A spreadsheet may be in English, whatever the page is in. */
const ENGLISH_HEADINGS = {
  name: "name",
  description: "description",
  family: "family",
  author: "author",
  code: "code",
  role: "special card",
  wanted: "picture's file or address",
};

/**
 * Cells as a spreadsheet puts them on the clipboard: one that holds a tab or a new line is quoted.
 * @param {string} text
 */
function clipboardRows(text) {
  const cell = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))(\t|\n|$)/gy;
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text
    .replace(/\r\n?/g, "\n")
    .replace(/\n+$/, "")
    .matchAll(cell)) {
    rows[rows.length - 1].push((bare ?? quoted.replaceAll('""', '"')).trim());
    if (end === "\n") rows.push([]);
    if (end === "") break;
  }
  return rows;
}

/**
 * Take over a paste if it is a block. It is one edit, which adds cards and categories as needed.
 * @param {ClipboardEvent} event
 * @param {string} key The field that it is pasted into.
 * @param {string[]} ids The cards from there down.
 * @param {boolean} [onHeading]
 */
export function pasteBlock(event, key, ids, onHeading = false) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\t\n\r]/.test(text.trim())) return;
  const rows = clipboardRows(text);
  if (key === "description" && isProse(text, rows, event.clipboardData)) return;
  event.preventDefault();
  attempt(() => paste(rows, key, ids, onHeading));
}

/**
 * Lines from a spreadsheet come with a table in HTML, with tabs, or in quotes.
 * @param {string} text
 * @param {string[][]} rows
 * @param {DataTransfer | null} clipboard
 */
function isProse(text, rows, clipboard) {
  if (/<table/i.test(clipboard?.getData("text/html") ?? "")) return false;
  if (rows.length === 1 && rows[0].length === 1) return !text.startsWith('"');
  return !rows.every((row) => row.length > 1) || rows.every((row) => !row[0]);
}

/**
 * @param {string[][]} block
 * @param {string} key
 * @param {string[]} ids
 * @param {boolean} onHeading
 */
function paste(block, key, ids, onHeading) {
  const width = Math.max(...block.map((row) => row.map(Boolean).lastIndexOf(true) + 1), 1);
  const all = block.map((row) => row.slice(0, width));
  const headed = hasHeadings(all, key, onHeading);
  const rows = all.slice(headed ? 1 : 0);
  const headings = Array.from({ length: width }, (_, at) => (headed && all[0][at]) || "");
  const startsWithNames =
    onHeading &&
    key === editing.categoryIds[0] &&
    width > 1 &&
    rows.length > 0 &&
    rows.filter(([cell]) => cell && !FIGURE.test(cell)).length > rows.length / 2;
  const { fields, categories } = aim(startsWithNames ? "name" : key, headings, onHeading);
  const patches = rows.map((row) => {
    const parts = row.map((text, at) => fields[at].patch(text));
    return Object.assign({}, ...parts, {
      cells: Object.assign({}, ...parts.map((part) => part.cells)),
    });
  });
  const existing = patches.slice(0, ids.length).map((patch, at) => [ids[at], patch]);
  const added = newCards(patches.slice(ids.length));
  const cards = { ...Object.fromEntries(existing), ...added };
  const news = headed
    ? msg("The cells are pasted. Their first row was taken as headings.")
    : msg("The cells are pasted.");
  editing.editUndoably({ categories, cards }, news);
}

/**
 * @param {string[][]} rows
 * @param {string} key
 * @param {boolean} onHeading
 */
function hasHeadings([first, ...rest], key, onHeading) {
  const fields = cardFields().filter((field) => first.length > 1 || field.key === key);
  const isTitled = first.some((cell) => fields.some((field) => heads(cell, field)));
  const hasFigure = first.some((cell) => FIGURE.test(cell));
  if (onHeading) return isTitled || !hasFigure || !rest.length;
  if (!rest.length) return isTitled && !hasFigure && first.length > 1;
  if (hasFigure) return heads(first[0], cardFields()[0]);
  const words = Object.values(editing.columns).flatMap((column) => Object.keys(column.words));
  /** @type {(cell: string, at: number) => boolean} */
  const headsFigures = (cell, at) =>
    !NO_VALUE.test(cell) && !words.includes(cell) && rest.some((row) => FIGURE.test(row[at] ?? ""));
  return isTitled || (first.length > 1 && first.slice(1).some(headsFigures));
}

/**
 * @param {string} cell
 * @param {Field} field
 */
function heads(cell, { key, title }) {
  return [folded(title), ENGLISH_HEADINGS[key]].includes(folded(cell));
}

/**
 * The field for each pasted column, and the patch that adds or names categories for them.
 * @param {string} key Where the block starts.
 * @param {string[]} headings Empty where there is none.
 * @param {boolean} mayRename Whether a new heading takes the place of a category's name.
 */
function aim(key, headings, mayRename) {
  const known = editing.draft.categories;
  const every = cardFields();
  const onward = every.slice(every.findIndex((field) => field.key === key));
  const inFigures = key === "name" || key in known;
  const lane = onward.filter((field) => !inFigures || field.key === "name" || field.key in known);
  /** @type {(Field | undefined)[]} */
  const fields = [];
  for (const heading of headings) {
    fields.push(every.find((field) => heads(heading, field) && !fields.includes(field)));
  }
  /** @type {Patch} */
  const categories = {};
  for (const [at, heading] of headings.entries()) {
    if (fields[at]) continue;
    /** @param {Field | undefined} field */
    const isFree = (field) =>
      field && !fields.includes(field) && (!heading || mayRename || !known[field.key]?.name);
    const unnamed = heading
      ? lane.filter((field) => known[field.key] && !known[field.key].name)
      : [];
    const field = [lane[at], ...unnamed].find(isFree);
    if (!field && !inFigures && !heading) {
      throw new Error(msg("Those cells are wider than the grid. Paste them further to the left."));
    }
    if (field && heading && field.key in known) categories[field.key] = { name: heading };
    fields[at] = field;
  }
  const homeless = headings.filter((_, at) => !fields[at]).map((name) => ({ name }));
  const added = newCategories(homeless);
  const spare = Object.keys(added);
  return {
    fields: fields.map((field) => field ?? figureField(spare.shift() ?? "", "")),
    categories: { ...categories, ...added },
  };
}
