// Small views that several of a class's screens use.

/** @import { Child } from "../../../ui/browser/dom.js" */
/** @import { Deck } from "../../../ui/browser/types.js" */
import { cardFace } from "../../../ui/browser/card.js";
import { avatar, h } from "../../../ui/browser/dom.js";
import { kept, render } from "../../../ui/browser/patch.js";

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
 * A form that stays on the page, and hands over its named fields.
 * @param {string} look Its classes.
 * @param {(fields: Record<string, string>) => unknown} submit
 * @param {(Child | Child[])[]} children
 */
export function formFor(look, submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const fields = [...new FormData(/** @type {HTMLFormElement} */ (event.currentTarget))];
    submit(Object.fromEntries(fields.map(([name, value]) => [name, String(value)])));
  };
  return h(`form.${look}`, { onsubmit }, ...children);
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

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} set
 * @param {Record<string, any>} [props]
 */
export function tickBox(checked, set, props) {
  const onchange = () => {
    set(!checked);
    render();
  };
  return h("input", { type: "checkbox", checked, onchange, ...props });
}
