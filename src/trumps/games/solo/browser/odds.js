/** @import { Deck } from "/static/ui/types.js" */
/** @import { Trick } from "./view.js" */
import { labelOf } from "/static/ui/card.js";
import { counted, h } from "/static/ui/dom.js";

/**
 * A call beside the odds of every category.
 * @param {Deck} deck
 * @param {Trick} trick
 */
export function oddsPanel(deck, trick) {
  const { wins, ties, losses } = trick.odds[trick.category];
  const total = wins + ties + losses;
  const against = trick.seen_before
    ? `${deck.cards[trick.theirs].name}, coming round again`
    : `the ${counted(total, "unseen card")}`;
  const rows = Object.entries(trick.odds).map(([name, odds]) => {
    const notes = [
      name === trick.category && "called",
      trick.best.includes(name) && "★ best",
      name === trick.closed && "barred",
      odds.ties > 0 && counted(odds.ties, "tie"),
    ];
    const shares = { "--wins": odds.wins / total, "--ties": odds.ties / total };
    return h(
      "tr",
      { class: name === trick.category && "called" },
      h("th", { scope: "row" }, labelOf(deck, name)),
      h("td.odds-bar", {}, h("span", shares)),
      h("td.odds-percent", {}, `${odds.percent}%`),
      h("td.odds-notes", {}, notes.filter(Boolean).join(", ")),
    );
  });
  const [best] = trick.best;
  const verdict = trick.best.includes(trick.category)
    ? "The best call!"
    : `${labelOf(deck, best)} had better odds`;
  return h(
    "section.odds",
    {},
    h("h3", {}, verdict),
    h("small", {}, `${deck.cards[trick.own].name}'s chance against ${against}`),
    h("table", {}, h("tbody", {}, rows)),
  );
}
