/** @import { Deck, Values } from "/static/ui/types.js" */

import { counted, fill, h, picture } from "/static/ui/dom.js";
import { api } from "./api.js";

const TIMES = [5, 10, 15, 20, 30];
const AFTER_A_CHANGE_MS = 150;
const TOO_MANY_UNFINISHED = 0.05;

/** @param {number} minutes */
function roughly(minutes) {
  if (minutes >= 100) return counted(Math.round(minutes / 60), "hour");
  const step = minutes > 20 ? 5 : 1;
  return counted(Math.max(1, Math.round(minutes / step) * step), "minute");
}

/** How long the game will take, and the buttons that fit it to the time that the players have. */
export class GameLength {
  /** For beside the button that starts the game. */
  summary = h("span.length");
  #times = h("div.times", { role: "group", "aria-label": "Time to play" });
  #detail = h("small");
  element = h("div.timing", {}, h("h2", {}, "Time to play"), this.#times, this.#detail);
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
    this.change({ cards: null, minutes });
    this.#askSoon();
  }

  #askSoon() {
    const times = [null, ...TIMES].map((minutes) => {
      const pressed = minutes ? minutes === this.#within : !this.#table.rules.minutes;
      const props = { type: "button", "aria-pressed": String(pressed), "data-key": `${minutes}` };
      const onclick = () => this.#fit(minutes);
      return h("button.choice", { ...props, onclick }, minutes ? `${minutes} min` : "Any");
    });
    fill(this.#times, times);
    this.summary.ariaBusy = "true";
    if (!this.#detail.textContent) fill(this.#detail, "Working out how long it takes…");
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
    this.summary.ariaBusy = null;
    if (!length || length.problem) {
      fill(this.summary);
      return fill(this.#detail, "No estimate for this game.");
    }
    this.#mustFit = false;
    const rules = { ...table.rules, ...length.changes };
    fill(this.summary, picture("hourglass"), `About ${roughly(length.usual)}`);
    fill(this.#detail, explained(length, rules));
    this.#table.rules = rules;
    if (asked.within) this.change(length.changes);
  }
}

/**
 * @param {{ usual: number, long: number, unfinished: number }} length
 * @param {Values} rules
 */
function explained({ usual, long, unfinished }, { cards, minutes }) {
  const dealt = cards ? `With ${counted(cards, "card")}, it` : "It";
  const takes = `${dealt} takes about ${roughly(usual)}.`;
  if (minutes) return `${takes} After ${counted(minutes, "minute")}, most cards wins.`;
  if (unfinished > TOO_MANY_UNFINISHED) return `${takes} Some games never end, so pick a time.`;
  if (roughly(long) === roughly(usual)) return takes;
  return `${takes} One game in ten takes ${roughly(long)} or more.`;
}
