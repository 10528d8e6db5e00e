/** @import { Editing } from "./editing.js" */
/** @import { ComparedBalance, Report } from "./server.js" */
/** @import { Part } from "./types.js" */

import { fill, h } from "/static/ui/dom.js";
import { coded, msg, plural } from "/static/ui/messages.js";
import { oneAtATime } from "/static/ui/presses.js";
import { api, leaveFor } from "../lib/api.js";
import { deckLinks } from "../lib/deck-tiles.js";
import { button, labelled, menu, redraw } from "./fields.js";
import { askTheLab, COMPILING, findingPanel } from "./lab.js";
import { series } from "./series.js";
import { stash, stashed } from "./stash.js";

const MODES = { tune: msg("Change a few figures"), choose: msg("Choose the best cards") };
const EFFORTS = {
  10: plural("{count} second", "{count} seconds", 10),
  30: plural("{count} second", "{count} seconds", 30),
  120: plural("{count} minute", "{count} minutes", 2),
};
const ABOUT = {
  tune: msg("For made-up ratings. Every card stays, and as few figures change as possible."),
  choose: msg("For real facts. No figure changes, and some cards are left out."),
};
const OUTDATED = msg(
  "You have changed the deck since this search. Balance it again to include those changes.",
);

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
  const cardsField = labelled(msg("Cards"), cards);
  const about = h("small");
  const locks = h("div.row", { role: "group", "aria-label": msg("Figures to leave alone") });
  const actions = h("div.row");
  const outcome = h("div.stack");
  const start = button(msg("Balance the deck"), search, "primary");
  const [progress, keeping] = [h("div.stack"), h("div.stack")];
  const stashKey = `balance of ${editing.page.id}`;
  /** @type {{ balance: ComparedBalance, revision: number | null } | null} The last result, until it is kept. */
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
        ? button(msg("Keep it without my later changes"), () => keep(true))
        : button(msg("Keep it as a new deck"), () => keep(false), "primary");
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
      h("span", {}, msg("Leave alone:")),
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
    const bar = h("progress", { "aria-label": msg("Searching") });
    const doing = h("p", { role: "status" }, msg("Trying out decks…"));
    const onReport = (/** @type {Report} */ { compiling, searched }) => {
      doing.textContent = compiling ? COMPILING : msg("Trying out decks…");
      if (searched) bar.value = searched;
    };
    fill(
      actions,
      button(msg("Stop"), () => stopping.abort()),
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
    h("h2", {}, msg("Balance it")),
    h("p", {}, msg("Search for a fair deck of the length that you want. This one stays as it is.")),
    h(
      "div.row",
      {},
      labelled(msg("How"), mode),
      cardsField,
      labelled(msg("Minutes a game"), minutes),
      labelled(msg("Search for"), effort),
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

/** @param {ComparedBalance} balance */
function described({ mode, deck, changes, comparison, shortfalls, after }) {
  const changed = changes.map((each) => [
    msg("{name}: {field}", { name: each.name, field: each.category }),
    each.shown_before,
    each.shown_after,
  ]);
  const [title, details] =
    mode === "tune"
      ? [
          plural("{count} figure changed", "{count} figures changed", changes.length),
          beforeAndAfter(msg("Figure"), changed),
        ]
      : [
          plural("{count} card chosen", "{count} cards chosen", deck.cards.length),
          h("p", {}, series(deck.cards.map((card) => card.name))),
        ];
  return [
    h("h3", { role: "status" }, msg("The best deck found")),
    beforeAndAfter(coded("editor.measure", "Measure"), comparison),
    h(
      "small",
      {},
      plural(
        "From {count} game that the search did not see.",
        "From {count} games that the search did not see.",
        after.games,
      ),
    ),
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
  const head = [what, msg("Before"), msg("After")].map((title) => h("th", { scope: "col" }, title));
  const lines = rows.map(([title, before, after]) =>
    h("tr", {}, h("th", { scope: "row" }, title), h("td", {}, before), h("td", {}, after)),
  );
  return h("table.before-after", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, lines));
}
