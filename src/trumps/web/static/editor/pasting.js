/** @import { Editing } from "./editing.js" */
/** @import { Field } from "./card-fields.js" */
import { newCards } from "./card-fields.js";

/**
 * Cells as a spreadsheet puts them on the clipboard: one that holds a tab or a new line is quoted.
 * @param {string} text
 */
export function clipboardRows(text) {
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
 * Fill cells rightwards and downwards as one edit, adding cards when these run out.
 * @param {Editing} editing
 * @param {string[][]} rows
 * @param {string[]} ids
 * @param {Field[]} fields
 */
export function pasteCells(editing, rows, ids, fields) {
  if (rows.some((row) => row.slice(fields.length).some(Boolean))) {
    throw new Error("Those cells are wider than the grid. Add categories first.");
  }
  const patches = rows.map((row) => {
    const parts = row.slice(0, fields.length).map((text, at) => fields[at].patch(text));
    return Object.assign({}, ...parts, {
      cells: Object.assign({}, ...parts.map((part) => part.cells)),
    });
  });
  const existing = patches.slice(0, ids.length).map((patch, at) => [ids[at], patch]);
  const added = newCards(editing, patches.slice(ids.length));
  editing.edit({ cards: { ...Object.fromEntries(existing), ...added } });
}
