// What a search for a balanced deck found.
/** @import { ComparedBalance } from "../../shared/browser/decks/server.js" */

import { h } from "../../../ui/browser/dom.js";
import { coded, msg, plural, series } from "../../../ui/browser/messages.js";
import { comparisonTable } from "./comparison-table.js";
import { findingPanel } from "./lab.js";

const WHEN = [msg("Before"), msg("After")];

/**
 * @param {ComparedBalance} balance
 * @param {number} chosen
 * @param {(place: number) => void} choose
 */
export function offers(balance, chosen, choose) {
  const tiles = balance.offers.map(([title, strengths, figures], place) => {
    const radio = h("input", {
      type: "radio",
      name: "offer",
      checked: place === chosen,
      oninput: () => choose(place),
    });
    return h(
      "label.offer",
      h("span.check", radio, h("strong", title)),
      figures.map(([name, figure]) => h("small", h("span", name), h("b", figure))),
      h("em", strengths),
    );
  });
  const group = { role: "radiogroup", "aria-label": msg("Decks to choose from") };
  return tiles.length > 0 && h("div.offers", group, tiles);
}

/** @param {ComparedBalance} balance */
export function described({ mode, deck, changes, comparisons, faults, left_out, legend }) {
  const changed = changes.map((each) => [
    msg("{name}: {field}", { name: each.name, field: each.category }),
    each.shown_before,
    each.shown_after,
  ]);
  const [title, details] =
    mode === "tune"
      ? [
          plural("{count} figure changed", "{count} figures changed", changes.length),
          comparisonTable([msg("Figure"), ...WHEN], changed),
        ]
      : [
          plural("{count} card chosen", "{count} cards chosen", deck.cards.length),
          h("p", series(deck.cards.map((card) => card.name))),
        ];
  const measure = coded("editor.measure", "Measure");
  return [
    h("h3", { role: "status" }, msg("The balanced deck")),
    left_out && h("p", left_out),
    h(
      "div.comparisons",
      comparisons.map(([caption, rows]) => comparisonTable([measure, ...WHEN], rows, caption)),
    ),
    h("small", legend),
    h(
      "ul.findings.stack",
      faults.map((finding) => findingPanel(finding)),
    ),
    h("details.panel", h("summary", title), details),
  ];
}
