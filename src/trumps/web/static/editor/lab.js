// Work that the server's simulator does on the deck, and how its findings look.
/** @import { Editing } from "./editing.js" */
/** @import { Finding, Report } from "./types.js" */

import { h } from "/static/ui/dom.js";
import { request } from "../lib/api.js";

export const COMPILING = "Getting the simulator ready. Only the first time takes this long…";

/** @type {Record<string, string>} */
const TITLES = {
  "first-caller-advantage": "The first caller has the advantage",
  "endless-games": "Some games never end",
  "long-games": "Games drag",
  "unbeatable-card": "Cannot lose",
  "hopeless-card": "Cannot win",
  "twin-cards": "Twins",
  "dead-category": "Not worth calling",
  "tie-heavy-category": "Mostly ties",
  "likely-typo": "A typo?",
};

/**
 * Resolves with the result. Aborting stops the work on the server too.
 * @param {Editing} editing
 * @param {"check" | "balance"} errand
 * @param {object} asked
 * @param {(report: Report) => void} onReport
 * @param {AbortSignal} [signal]
 */
export async function askTheLab(editing, errand, asked, onReport, signal) {
  await editing.saved();
  if (editing.problem) throw new Error(editing.problem);
  const path = `decks/${encodeURIComponent(editing.page.key)}/${errand}`;
  const { body } = await request(path, asked, "POST", signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (reader) {
    const { done, value } = await reader.read().catch(() => ({ done: true, value: "" }));
    if (done) break;
    const events = (unread + value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      /** @type {Report} */
      const report = JSON.parse(event.slice("data:".length));
      if (report.error) throw new Error(report.error);
      if (report.result) return report.result;
      onReport(report);
    }
  }
  throw new Error("The server stopped before it had finished. Is trumps still running?");
}

/**
 * @param {Finding} finding
 * @param {HTMLElement[]} [buttons]
 */
export function findingPanel({ kind, message, advice }, buttons = []) {
  return h(
    "li.assumed.finding",
    {},
    h("strong", {}, TITLES[kind]),
    h("p", {}, message),
    h("p.advice", {}, advice),
    buttons.length > 0 && h("div.row", {}, buttons),
  );
}
