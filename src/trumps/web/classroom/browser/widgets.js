// Small views that several of a class's screens use.

/** @import { Child } from "../../../ui/browser/dom.js" */
/** @import { Deck } from "../../../ui/browser/types.js" */
import { cardFace } from "../../../ui/browser/card.js";
import { avatar, h } from "../../../ui/browser/dom.js";
import { kept } from "../../../ui/browser/patch.js";

/**
 * @param {Deck} deck
 * @param {number} index
 */
export function keptCard(deck, index) {
  return kept([deck.cards[index], deck.categories], () => cardFace(deck, index));
}

/** @param {{ name: string, avatar: string }} pupil */
export function faceAndName(pupil, tag = "span") {
  return [avatar(pupil.avatar), h(`${tag}.name`, pupil.name)];
}

/** @param {(number | null)[]} points By round. */
export function total(points) {
  return points.reduce((/** @type {number} */ sum, each) => sum + (each ?? 0), 0);
}

/**
 * @param {number} share From 0 to 1.
 * @param {string} [look] Its class.
 */
export function meter(share, look = "") {
  return h("span.meter", { class: look, "aria-hidden": "true" }, h("span", { "--share": share }));
}

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {[pupilOrQuestion: Child, ...cells: Child[]][]} rows
 */
export function resultsTable(label, headings, rows) {
  const heads = headings.map((each) => h("th", { scope: "col" }, each));
  const lines = rows.map(([first, ...others]) => {
    const cells = others.map((cell) => h("td", cell));
    return h("tr", h("th", { scope: "row" }, first), cells);
  });
  const parts = [h("thead", h("tr", heads)), h("tbody", lines)];
  return h(
    "div.panel.results",
    { role: "region", "aria-label": label, tabindex: 0 },
    h("table", h("caption", label), parts),
  );
}
