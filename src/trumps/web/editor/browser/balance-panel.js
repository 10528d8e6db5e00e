// The search for a balanced deck, and keeping what it finds.
/** @import { ComparedBalance, Report } from "../../shared/browser/decks/server.js" */
import { h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api, leaveFor } from "../../shared/browser/api.js";
import { deckLinks } from "../../shared/browser/decks/deck-upload.js";
import { stash, stashed } from "../../shared/browser/decks/stash.js";
import { button } from "../../shared/browser/fields.js";
import { briefForm, goals } from "./balance-brief.js";
import { described, offers } from "./balance-result.js";
import { askTheLab, COMPILING, labPath } from "./lab.js";
import { saveFile } from "./share-tab.js";
import { editing } from "./state.js";

/** @typedef {{ balance: ComparedBalance, revision: number | null, chosen: number }} Found */

const OUTDATED = msg(
  "You have changed the deck since this search. Balance it again to include those changes.",
);
const STASH = `balance of ${editing.page.id}`;

/** @type {Found | null} The last result, until it is kept. */
let found = null;
/** @type {(Report & { stopper: AbortController }) | null} */
let searching = null;
let problem = "";

stashed(STASH).then((earlier) => {
  if (earlier?.balance.offers) found ??= earlier;
  render();
});
addEventListener("beforeunload", (event) => searching && event.preventDefault());

export function balancePanel() {
  const action = searching
    ? button(msg("Stop"), () => searching?.stopper.abort())
    : button(msg("Balance the deck"), search, "primary");
  return h(
    "section.panel.stack",
    h("h2", msg("Balance it")),
    h("p", msg("Search for a fair deck of the length that you want. This one stays as it is.")),
    briefForm(),
    h("div.row", action),
    problem && h("p.problem", { role: "alert" }, problem),
    searching ? progress(searching) : found && outcome(found),
  );
}

/** @param {Report} report */
function progress({ compiling, searched }) {
  return [
    h("progress", { "aria-label": msg("Searching"), value: searched || null }),
    h("p.doing", { role: "status" }, compiling ? COMPILING : msg("Trying out decks…")),
  ];
}

/** @param {Found} result */
function outcome(result) {
  const { balance, chosen } = result;
  /** @param {number} place */
  const choose = (place) => {
    result.chosen = place;
    render();
    stash(STASH, result);
  };
  const offer = isOutdated()
    ? button(msg("Keep it without my later changes"), () => keep(true))
    : button(msg("Keep it as a new deck"), () => keep(false), "primary");
  return [
    offers(balance, chosen, choose),
    h("div.stack", described(chosenOf(result))),
    isOutdated() && h("p.problem", { role: "status", "data-key": "outdated" }, OUTDATED),
    h("div.row", offer, button(msg("Download a report"), saveReport)),
  ];
}

/** @param {Found} result */
function chosenOf({ balance, chosen }) {
  return [balance, ...balance.alternatives][chosen];
}

function isOutdated() {
  return found?.revision !== editing.revision || editing.outbox.edits.length > 0;
}

async function search() {
  const wanted = goals();
  if (!wanted) return;
  const stopper = new AbortController();
  /** @param {Report} report */
  const onReport = ({ compiling, searched }) => {
    searching = { stopper, compiling, searched: searched || searching?.searched };
    render();
  };
  problem = "";
  onReport({});
  try {
    await editing.saved();
    const { revision } = editing;
    const balance = await askTheLab("balance", wanted, onReport, stopper.signal);
    found = { balance, revision, chosen: 0 };
    await stash(STASH, found);
  } catch (error) {
    if (!stopper.signal.aborted) problem = /** @type {Error} */ (error).message;
  }
  searching = null;
  render();
}

const saveReport = oneAtATime(() => found && saveFile(labPath("report"), "html", found.balance));

const keep = oneAtATime(async (/** @type {boolean} */ evenIfOutdated) => {
  // Another tab may have changed the deck.
  await editing.saved();
  if (!found || (isOutdated() && !evenIfOutdated)) return;
  const { key } = await api(labPath("balanced"), chosenOf(found).deck);
  found = null;
  await stash(STASH, null);
  await leaveFor(deckLinks(key).edit);
});
