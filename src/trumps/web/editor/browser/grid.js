// Every card as a row of cells. Only the rows in sight are in the page.
/** @import { Field } from "./card-fields.js" */

import { attempt } from "../../../ui/browser/dialogs.js";
import { byId, h, icon } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { lazy, render } from "../../../ui/browser/patch.js";
import { addCard, cardControl, cardFields, categoryName, marksOf } from "./card-fields.js";
import { openCard } from "./card-sheet.js";
import { cropOf } from "./look.js";
import { pasteBlock } from "./paste.js";
import { editing } from "./state.js";

const ROW = 46;
const SPARE_ROWS = 4;

export const grid = {
  search: "",
  /** @type {Set<string> | null} Kept from the search, so that a card stays while it is renamed. */
  found: null,
  /** The category or field that last had the keyboard. */
  field: "name",
};

function listed() {
  const [{ cardIds, chosen }, { found }] = [editing, grid];
  return found ? cardIds.filter((id) => found.has(id) || id === chosen) : cardIds;
}

export function gridView() {
  const [ids, fields] = [listed(), cardFields()];
  const { scrollTop = 0, clientHeight = innerHeight } = document.getElementById("grid") ?? {};
  const first = Math.max(0, Math.floor(scrollTop / ROW) - SPARE_ROWS);
  const inSight = ids.slice(first, Math.ceil((scrollTop + clientHeight) / ROW) + SPARE_ROWS);
  const rows = inSight.map((id, at) => row(id, first + at, fields));
  const corner = h("span", { role: "columnheader" }, h("span.unseen", msg("Card")));
  const widths = fields.slice(1).map((field) => `${field.width}px`);
  return h(
    "div.grid",
    {
      id: "grid",
      role: "table",
      "aria-label": msg("Cards"),
      "aria-rowcount": ids.length + 1,
      "--row": `${ROW}px`,
      "--widths": widths.join(" "),
      onscroll: render,
    },
    h("div.grid-head.grid-row", { role: "row", "aria-rowindex": 1 }, corner, fields.map(heading)),
    h("div.grid-body", { role: "rowgroup", "--length": ids.length }, rows),
  );
}

/**
 * @param {string} id A card's, or "" for the headings.
 * @param {string} field
 */
export function focusCell(id, field) {
  const element = byId("grid");
  const { scrollTop, clientHeight } = element;
  const top = listed().indexOf(id) * ROW;
  if (top >= 0)
    element.scrollTop = Math.min(top, Math.max(scrollTop, top + 2 * ROW - clientHeight));
  const place = top >= 0 ? `[data-card="${CSS.escape(id)}"]` : ".grid-head";
  if (!element.querySelector(place)) render();
  const control = element.querySelector(`${place} [data-key="${CSS.escape(field)}"]`);
  if (control instanceof HTMLElement) control.focus();
  if (control instanceof HTMLInputElement) control.select();
}

/** @param {Field} field */
function heading({ key, title }) {
  const input =
    key in editing.draft.categories &&
    categoryName(key, {
      "aria-label": msg("Category's name"),
      placeholder: msg("Category…"),
      onkeydown: (/** @type {KeyboardEvent} */ event) => move(event, "", key),
      onpaste: (/** @type {ClipboardEvent} */ event) => pasteBlock(event, key, listed(), true),
    });
  return h("span", { role: "columnheader", "data-key": `${key} cell` }, input || title);
}

/**
 * @param {string} id
 * @param {number} place Among those that are listed.
 * @param {Field[]} fields
 */
function row(id, place, fields) {
  const { draft, chosen, cardIds } = editing;
  const card = draft.cards[id];
  const number = String((grid.found ? cardIds.indexOf(id) : place) + 1);
  const src = card.picture && draft.pictures[card.picture] && editing.address(card.picture);
  const picture = { loading: "lazy", src, alt: "", "--turns": cropOf(id)?.turns ?? 0 };
  const marks = fields.map(({ key }) => marksOf(id, key));
  return lazy(id, [card, place, number, picture, marks, fields, id === chosen], () => {
    const about = { "aria-label": msg("Open card {number}", { number }), "data-key": "open" };
    const thumb = h(
      "button.thumb",
      { type: "button", ...about, onclick: () => openCard(id) },
      src ? h("img.turned", picture) : icon("plus"),
      h("small", number),
    );
    const where = { "aria-rowindex": place + 2, "data-card": id, "--place": place };
    return h(
      "div.grid-row",
      { role: "row", class: id === chosen && "chosen", ...where },
      h("span", { role: "cell" }, thumb),
      fields.map((field) => cell(id, number, field)),
    );
  });
}

/**
 * @param {string} id
 * @param {string} number The card's.
 * @param {Field} field
 */
function cell(id, number, field) {
  const { key, title } = field;
  const control = cardControl(id, field, {
    "aria-label": msg("{field}, card {number}", { field: title, number }),
    enterkeyhint: "next",
    placeholder: key === "name" && msg("Name…"),
    onfocus: () => {
      grid.field = key;
      if (id === editing.chosen) render();
      else editing.choose(id);
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => move(event, id, key),
    onpaste: (/** @type {ClipboardEvent} */ event) =>
      pasteBlock(event, key, listed().slice(listed().indexOf(id))),
  });
  return h("span", { role: "cell", "data-key": `${key} cell` }, control);
}

/**
 * @param {KeyboardEvent} event
 * @param {string} id
 * @param {string} field
 */
function move(event, id, field) {
  const page = Math.floor(byId("grid").clientHeight / ROW) - 1;
  const arrows = field === "role" ? {} : { ArrowDown: 1, ArrowUp: -1 };
  /** @type {Record<string, number | undefined>} */
  const steps = { Enter: event.shiftKey ? -1 : 1, PageDown: page, PageUp: -page, ...arrows };
  const step = steps[event.key];
  if (!step || event.isComposing || event.altKey) return;
  event.preventDefault();
  const ids = listed();
  const next = ids.indexOf(id) + step;
  if (event.key === "Enter" && next === ids.length && !grid.found) {
    attempt(() => focusCell(addCard(), "name"));
  } else focusCell(ids[Math.max(0, Math.min(next, ids.length - 1))], field);
}
