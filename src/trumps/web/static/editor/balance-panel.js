/** @import { Editing } from "./editing.js" */
/** @import { Balance, Part, Report } from "./types.js" */

import { counted, fill, h } from "/static/ui/dom.js";
import { oneAtATime } from "/static/ui/presses.js";
import { api, leaveFor } from "../lib/api.js";
import { deckLinks } from "../lib/deck-tiles.js";
import { button, labelled, menu, redraw } from "./fields.js";
import { askTheLab, COMPILING, findingPanel } from "./lab.js";
import { stash, stashed } from "./stash.js";

const MODES = { tune: "Change a few figures", choose: "Choose the best cards" };
const EFFORTS = { 10: "10 seconds", 30: "30 seconds", 120: "2 minutes" };
const ABOUT = {
  tune: "For made-up ratings. Every card stays, and as few figures change as possible.",
  choose: "For real facts. No figure changes, and some cards are left out.",
};
const OUTDATED =
  "You have changed the deck since this search. Balance it again to include those changes.";

/**
 * @param {Editing} editing
 * @param {() => object} table The players and rules to balance it for.
 * @returns {Part}
 */
export function balancePanel(editing, table) {
  const mode = menu(MODES, { onchange: show });
  const minutes = h("input", { type: "number", value: 10, min: 1, max: 120, required: true });
  const cards = h("input", { type: "number", min: 2 });
  const effort = menu(EFFORTS);
  const cardsField = labelled("Cards", cards);
  const about = h("small");
  const locks = h("div.row", { role: "group", "aria-label": "Figures to leave alone" });
  const actions = h("div.row");
  const outcome = h("div.stack");
  const start = button("Balance the deck", search, "primary");
  const [progress, keeping] = [h("div.stack"), h("div.stack")];
  const stashKey = `balance of ${editing.page.id}`;
  /** @type {{ balance: Balance, revision: number | null } | null} The last result, until it is kept. */
  let found = null;
  effort.value = "30";
  stashed(stashKey).then((earlier) => {
    found ??= earlier ?? null;
    showFound();
  });

  function isOutdated() {
    return found?.revision !== editing.revision || editing.outbox.edits.length > 0;
  }

  function showFound() {
    redraw(outcome, found, () => (found ? described(found.balance) : []));
    redraw(keeping, found && [isOutdated()], () => {
      if (!found) return [];
      const offer = isOutdated()
        ? button("Keep it without my later changes", () => keep(true))
        : button("Keep it as a new deck", () => keep(false), "primary");
      return [
        isOutdated() && h("p.problem", { role: "status" }, OUTDATED),
        h("div.row", {}, offer),
      ];
    });
  }

  function show() {
    const isTuning = mode.value === "tune";
    about.textContent = isTuning ? ABOUT.tune : ABOUT.choose;
    cardsField.hidden = isTuning;
    cards.placeholder = String(Math.min(32, Math.floor(editing.cardIds.length * 0.75)));
    locks.hidden = !isTuning;
    const names = editing.categoryIds.flatMap((id) => editing.columns[id]?.heading ?? []);
    redraw(locks, names, () => [
      h("span", {}, "Leave alone:"),
      ...names.map((value) => h("label.check", {}, h("input", { type: "checkbox", value }), value)),
    ]);
    showFound();
  }

  function goals() {
    const ticked = [...locks.querySelectorAll("input")].filter((box) => box.checked);
    const chosen =
      mode.value === "tune"
        ? { lock: ticked.map((box) => box.value) }
        : { cards: cards.value ? Math.round(cards.valueAsNumber) : null };
    const seconds = Number(effort.value);
    return { ...table(), ...chosen, mode: mode.value, minutes: minutes.valueAsNumber, seconds };
  }

  async function search() {
    if (!minutes.reportValidity()) return;
    const stopping = new AbortController();
    const bar = h("progress", { "aria-label": "Searching" });
    const doing = h("p", { role: "status" }, "Trying out decks…");
    const onReport = (/** @type {Report} */ { compiling, searched }) => {
      doing.textContent = compiling ? COMPILING : "Trying out decks…";
      if (searched) bar.value = searched;
    };
    fill(
      actions,
      button("Stop", () => stopping.abort()),
    );
    fill(progress, bar, doing);
    outcome.hidden = keeping.hidden = true;
    try {
      await editing.saved();
      const { revision } = editing;
      const balance = await askTheLab(editing, "balance", goals(), onReport, stopping.signal);
      found = { balance, revision };
      await stash(stashKey, found);
      fill(progress);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      fill(progress, !stopping.signal.aborted && h("p.problem", { role: "alert" }, message));
    }
    outcome.hidden = keeping.hidden = false;
    showFound();
    fill(actions, start);
  }

  const keep = oneAtATime(async (/** @type {boolean} */ evenIfOutdated) => {
    // Another tab may have changed the deck.
    await editing.saved();
    if (!found || (isOutdated() && !evenIfOutdated)) return;
    const path = `decks/${encodeURIComponent(editing.page.key)}/balanced`;
    const { key } = await api(path, found.balance.deck);
    found = null;
    await stash(stashKey, null);
    await leaveFor(deckLinks(key).edit);
  });

  const element = h(
    "section.panel.stack",
    {},
    h("h2", {}, "Balance it"),
    h("p", {}, "Search for a fair deck of the length that you want. This one stays as it is."),
    h(
      "div.row",
      {},
      labelled("How", mode),
      cardsField,
      labelled("Minutes a game", minutes),
      labelled("Search for", effort),
    ),
    about,
    locks,
    fill(actions, start),
    progress,
    outcome,
    keeping,
  );
  return { element, show };
}

/** @param {Balance} balance */
function described({ mode, deck, changes, comparison, shortfalls, after }) {
  const changed = changes.map((each) => [
    `${each.name}: ${each.category}`,
    each.shown_before,
    each.shown_after,
  ]);
  const [title, details] =
    mode === "tune"
      ? [`${counted(changes.length, "figure")} changed`, beforeAndAfter("Figure", changed)]
      : [
          `${counted(deck.cards.length, "card")} chosen`,
          h("p", {}, deck.cards.map((card) => card.name).join(", ")),
        ];
  return [
    h("h3", { role: "status" }, "The best deck found"),
    beforeAndAfter("Measure", comparison),
    h("small", {}, `From ${counted(after.games, "game")} that the search did not see.`),
    ...shortfalls.map((shortfall) => h("p.assumed", {}, shortfall)),
    h(
      "ul.findings",
      {},
      after.findings.map((finding) => findingPanel(finding)),
    ),
    h("details.panel", {}, h("summary", {}, title), details),
  ];
}

/**
 * @param {string} what
 * @param {string[][]} rows
 */
function beforeAndAfter(what, rows) {
  const head = [what, "Before", "After"].map((title) => h("th", { scope: "col" }, title));
  const lines = rows.map(([title, before, after]) =>
    h("tr", {}, h("th", { scope: "row" }, title), h("td", {}, before), h("td", {}, after)),
  );
  return h("table.before-after", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, lines));
}
