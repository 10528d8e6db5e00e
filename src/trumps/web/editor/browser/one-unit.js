// The offer of one unit and the same decimals for a whole category.
/** @import { InOneUnit } from "../../shared/browser/decks/server.js" */
import { attempt, sheet } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { msg, number } from "../../../ui/browser/messages.js";
import { mount, render } from "../../../ui/browser/patch.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { button, editable, labelled, menu } from "../../shared/browser/fields.js";
import { comparisonTable } from "./comparison-table.js";
import { editing } from "./state.js";

const open = oneAtATime(offer);

/**
 * A button, which stands out when the cells are in several units.
 * @param {string} id The category's.
 */
export function oneUnitOffer(id) {
  const reading = editing.columns[id];
  if (reading?.dates || !reading?.numbers.some((each) => each !== null)) return null;
  const isMixed = reading.notes.some((note) => note.code === "column.converted");
  const look = isMixed ? "small primary" : "small";
  return h(
    "div.row",
    button(msg("Same unit and decimals…"), () => open(id), look, `${id} one unit`),
    isMixed && h("small", msg("Cards in one unit are easier to compare.")),
  );
}

/** @param {string} category */
async function offer(category) {
  /** @type {(choices?: Record<string, string>) => Promise<InOneUnit>} */
  const ask = (said) => editing.ask(`one-unit?${new URLSearchParams({ category, ...said })}`);
  let shown = await ask();
  const chosen = () => ({ unit: shown.unit, decimals: String(shown.decimals) });

  /** @param {Record<string, string>} choices */
  async function preview(choices) {
    const meanwhile = {
      ...shown,
      ...choices,
      decimals: Number(choices.decimals ?? shown.decimals),
    };
    shown = meanwhile;
    const answer = await ask(choices);
    if (shown === meanwhile) shown = answer;
    render();
  }

  const change = oneAtATime(async () => {
    const { patch } = await ask(chosen());
    dialog.close();
    editing.editUndoably(patch, msg("The figures are rewritten."));
  });

  function view() {
    const units = Object.fromEntries(shown.units.map((unit) => [unit, unit]));
    const counts = Array.from({ length: shown.most_decimals + 1 }, (_, n) => [n, number(n)]);
    const unit = editable(shown.unit, (unit) => attempt(() => preview({ unit })));
    const decimals = editable(shown.decimals, (decimals) =>
      attempt(() => preview({ ...chosen(), decimals })),
    );
    return [
      h(
        "div.settings",
        shown.units.length > 1 && labelled(msg("Unit"), menu(units, unit)),
        labelled(msg("Decimals"), menu(Object.fromEntries(counts), decimals)),
      ),
      h(
        "div.stack",
        { role: "status" },
        comparisonTable([msg("Now"), msg("On the cards")], shown.examples),
        shown.makes_ties && h("p.assumed", msg("Some cards that differ now would tie.")),
      ),
    ];
  }

  const rewrite = button(msg("Rewrite the figures"), change, "primary");
  const dialog = sheet(msg("Same unit and decimals"), mount(h("div.stack"), view), rewrite);
}
