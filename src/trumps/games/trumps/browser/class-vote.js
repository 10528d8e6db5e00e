/** @import { Call, Table } from "./game.js" */
import { labelOf } from "../../../ui/browser/card.js";
import { formFor, h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";

/**
 * The hands that go up for each category. If the vote is level, the team chooses on its card.
 * @param {Table} table
 * @param {Call[]} calls
 */
export function classVote(table, calls) {
  const labels = calls.map(({ call }) => labelOf(table.decks[0], call));
  const counts = calls.map(() => h("input", { type: "number", min: 0, placeholder: 0 }));
  const verdict = h("button.button.primary");
  const leaders = () => {
    const hands = counts.map((input) => input.valueAsNumber || 0);
    return [...hands.keys()].filter((at) => hands[at] === Math.max(...hands));
  };
  const oninput = () => {
    const [first, ...level] = leaders();
    verdict.disabled = level.length > 0;
    const ask = counts[first].value ? msg("A tie: tap the card") : msg("Count, or tap the card");
    verdict.textContent = level.length ? ask : msg("Call {category}", { category: labels[first] });
  };
  oninput();
  const rows = labels.map((label, at) => h("label", h("span.name", label), counts[at]));
  const call = () => table.play(calls[leaders()[0]]);
  return formFor(
    "ask.vote",
    call,
    h("strong", msg("Hands up!")),
    h("div", { oninput }, rows),
    verdict,
  );
}
