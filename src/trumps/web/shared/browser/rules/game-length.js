/** @import { Deck, Values } from "../../../../ui/browser/types.js" */

import { h, picture } from "../../../../ui/browser/dom.js";
import { coded, msg, plural } from "../../../../ui/browser/messages.js";
import { render } from "../../../../ui/browser/patch.js";
import { api } from "../api.js";

const TIMES = [5, 10, 15, 20, 30];
const AFTER_A_CHANGE_MS = 150;
const TOO_MANY_UNFINISHED = 0.05;

/** @param {number} minutes */
function roughly(minutes) {
  if (minutes >= 100) return { count: Math.round(minutes / 60), inHours: true };
  const step = minutes > 20 ? 5 : 1;
  return { count: Math.max(1, Math.round(minutes / step) * step), inHours: false };
}

/** How long the game will take, and the buttons that fit it to the time that the players have. */
export class GameLength {
  /** @type {{ usual?: number, words: string }} */
  #estimate = { words: msg("Working out how long it takes…") };
  #isBusy = false;
  #table = { deck: "", players: 0, rules: /** @type {Values} */ ({}) };
  /** @type {number | null} The time that is being fitted, or was last. */
  #within = null;
  #mustFit = false;
  #turn = 0;
  #timer = 0;

  /** @param {(changes: Values) => void} change */
  constructor(change) {
    this.change = change;
  }

  /**
   * @param {Deck | undefined} deck
   * @param {number} players
   * @param {Values} rules
   */
  show(deck, players, rules) {
    const was = this.#table;
    const table = { deck: deck?.key ?? "", players, rules: { ...rules } };
    if (JSON.stringify(table) === JSON.stringify(was)) return;
    this.#table = table;
    if (!this.#mustFit) this.#within = TIMES.includes(rules.minutes) ? rules.minutes : null;
    const isAnotherTable = was.deck !== table.deck || was.players !== players;
    this.#mustFit ||= Boolean(this.#within && was.deck && isAnotherTable);
    this.#askSoon();
  }

  /** @param {number | null} minutes */
  #fit(minutes) {
    this.#within = minutes;
    this.#mustFit = Boolean(minutes);
    // The clock is set at once, so that starting before the answer comes still ends in time.
    this.#askSoon();
    this.change({ cards: null, minutes });
  }

  view() {
    const times = [null, ...TIMES].map((minutes) => {
      const pressed = minutes ? minutes === this.#within : !this.#table.rules.minutes;
      const onclick = () => this.#fit(minutes);
      const label = minutes ? msg("{minutes} min", { minutes }) : coded("length.any", "Any");
      return h("button.choice", { "aria-pressed": String(pressed), onclick }, label);
    });
    return h(
      "div.timing.stack",
      h("h2", msg("Time to play")),
      h("div.times.tiles", { role: "group", "aria-label": msg("Time to play") }, times),
      h("small", this.#estimate.words),
    );
  }

  /** For beside the button that starts the game. */
  summary() {
    const { usual } = this.#estimate;
    const words = usual !== undefined && [picture("hourglass"), about(usual)];
    return h("span.length", { "aria-busy": this.#isBusy && "true" }, words);
  }

  #askSoon() {
    this.#isBusy = true;
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(turn), AFTER_A_CHANGE_MS);
  }

  /** @param {number} turn */
  async #ask(turn) {
    const { deck, ...table } = this.#table;
    const asked = { ...table, within: this.#mustFit ? this.#within : null };
    const path = `decks/${encodeURIComponent(deck)}/length`;
    const length = deck && (await api(path, asked).catch(() => null));
    if (turn !== this.#turn) return;
    this.#isBusy = false;
    if (!length || length.problem) {
      this.#estimate = { words: msg("No estimate for this game.") };
      return render();
    }
    this.#mustFit = false;
    this.#table.rules = { ...table.rules, ...length.changes };
    this.#estimate = { usual: length.usual, words: explained(length, this.#table.rules) };
    if (asked.within) this.change(length.changes);
    else render();
  }
}

/** @param {number} minutes */
function about(minutes) {
  const { count, inHours } = roughly(minutes);
  return inHours
    ? plural("About {count} hour", "About {count} hours", count)
    : plural("About {count} minute", "About {count} minutes", count);
}

/** @param {number} minutes */
function usually(minutes) {
  const { count, inHours } = roughly(minutes);
  return inHours
    ? plural("It takes about {count} hour.", "It takes about {count} hours.", count)
    : plural("It takes about {count} minute.", "It takes about {count} minutes.", count);
}

/**
 * @param {{ usual: number, long: number, unfinished: number }} length
 * @param {Values} rules
 */
function explained(length, { cards, minutes }) {
  const dealt =
    cards && plural("The game uses {count} card.", "The game uses {count} cards.", cards);
  return [dealt, usually(length.usual), atWorst(length, minutes)].filter(Boolean).join(" ");
}

/**
 * @param {{ usual: number, long: number, unfinished: number }} length
 * @param {number | null} clock
 */
function atWorst({ usual, long, unfinished }, clock) {
  if (clock)
    return plural(
      "After {count} minute, most cards wins.",
      "After {count} minutes, most cards wins.",
      clock,
    );
  if (unfinished > TOO_MANY_UNFINISHED) return msg("Some games never end, so pick a time.");
  const [{ count, inHours }, typical] = [roughly(long), roughly(usual)];
  if (count === typical.count && inHours === typical.inHours) return "";
  return inHours
    ? plural(
        "One game in ten takes {count} hour or more.",
        "One game in ten takes {count} hours or more.",
        count,
      )
    : plural(
        "One game in ten takes {count} minute or more.",
        "One game in ten takes {count} minutes or more.",
        count,
      );
}
