/** @import { Look } from "../../../ui/browser/card.js" */
/** @import { Held } from "./cards.js" */
/** @import { Advice, Hint, Table, Update, View } from "./game.js" */
import { cardArt } from "../../../ui/browser/card.js";
import { sheet } from "../../../ui/browser/dialogs.js";
import { fill, h, picture } from "../../../ui/browser/dom.js";
import { msg, percent } from "../../../ui/browser/messages.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { bestVoice, onVoices, Voice } from "../../../ui/browser/voice.js";

const AIDS = {
  hints: [msg("Hints"), msg("Each figure's chance, from what you could know.")],
  bars: [msg("Bars"), msg("A longer bar is a better figure.")],
  aloud: [msg("Read aloud"), msg("Your card and each result are spoken.")],
};

/** @param {number} share */
function chance(share) {
  // Only what is certain may be shown as 0% or 100%.
  const sure = share < 1e-9 || share > 1 - 1e-9;
  return percent(sure ? Math.abs(share) : Math.min(0.99, Math.max(0.01, share)));
}

/** @param {Hint} hint */
export function chances({ win, tie }) {
  return tie >= 0.05
    ? msg("{win} to win, {tie} to tie", { win: chance(win), tie: chance(tie) })
    : msg("{win} to win", { win: chance(win) });
}

/** Help for a seat that the host has allowed it. Each device chooses which help it wants. */
export class Coach {
  /**
   * @param {Table} table
   * @param {() => void} onChange
   */
  constructor(table, onChange) {
    this.table = table;
    this.onChange = onChange;
    const about = { "aria-label": msg("Coach"), title: msg("Coach"), hidden: true };
    this.button = h(
      "button.round.coach",
      { onclick: () => this.open(), ...about },
      picture("bulb"),
    );
    this.switches = h("div");
    this.notebook = h("div.notebook");
    /** @type {Advice | null} */
    this.advice = null;
    this.asked = "";
    this.spoken = "";
    this.voice = new Voice(() => this.wants("aloud"), table.signal);
    onVoices(() => this.switches.isConnected && this.drawSwitches(), table.signal);
  }

  /** @param {keyof typeof AIDS} aid */
  wants(aid) {
    return !this.button.hidden && recall(`coach.${aid}`, aid === "hints");
  }

  /** @param {Update} update */
  async show({ seat, sequence, view, prompt }) {
    this.button.hidden = seat === null || !this.table.seats[seat].coach || view.phase === "over";
    const question = this.button.hidden ? "" : `${seat} ${sequence}`;
    if (question === this.asked) return;
    this.asked = question;
    this.advice = null;
    if (!question) return;
    if (prompt) this.readCard(view);
    const answer = await this.table.advice();
    if (question !== this.asked || !answer) return;
    this.drawNotebook(answer.advice);
    this.advice = answer.current ? answer.advice : null;
    this.onChange();
  }

  /**
   * What to add to the player's card.
   * @param {Held | undefined} card
   * @returns {Pick<Look, "notes" | "bars">}
   */
  lookFor(card) {
    const hints = this.wants("hints") ? (this.advice?.hints ?? []) : [];
    const notes = hints
      .filter((hint) => hint.card === card)
      .map((hint) => [hint.category, chances(hint)]);
    return {
      notes: Object.fromEntries(notes),
      bars: this.wants("bars") ? this.advice?.bars[card ?? ""] : undefined,
    };
  }

  /** @param {View} view */
  readCard({ cards: [card], categories, marks, tricks }) {
    if (typeof card !== "number" || this.spoken === `${tricks} ${card}`) return;
    this.spoken = `${tricks} ${card}`;
    const [deck] = this.table.decks;
    const { name, figures } = deck.cards[card];
    const open = deck.categories.flatMap((category, column) =>
      categories.includes(category.name) && !marks[category.name]
        ? [
            msg("{category}, {figure}.", {
              category: category.label,
              figure: figures[column].join(" ").trim(),
            }),
          ]
        : [],
    );
    this.voice.say([msg("Your card is {name}.", { name }), ...open].join(" "));
  }

  open() {
    this.drawSwitches();
    sheet(msg("Coach"), this.switches, this.notebook);
  }

  drawSwitches() {
    const switches = Object.entries(AIDS).map(([aid, [title, promise]]) => {
      const disabled = aid === "aloud" && !bestVoice();
      const help = disabled
        ? msg("This device has no voice of its own for your language. Add one in its settings.")
        : promise;
      const checked = !disabled && this.wants(/** @type {keyof typeof AIDS} */ (aid));
      const about = { role: "switch", "aria-label": title, "data-key": aid };
      const box = h("input", { type: "checkbox", checked, disabled, ...about });
      box.addEventListener("change", () => {
        remember(`coach.${aid}`, box.checked);
        if (aid === "aloud") this.voice.say(msg("I will read your cards to you."));
        this.onChange();
      });
      return h("label.field", h("span", h("strong", title), h("small", help)), box);
    });
    fill(this.switches, switches);
  }

  /** @param {Advice} advice */
  drawNotebook(advice) {
    const [deck] = this.table.decks;
    const habits = Object.entries(advice.habits).map(([seat, lines]) =>
      h("li", this.table.badge(Number(seat)), h("small", lines.join(" "))),
    );
    const seen = advice.seen.map(({ card, where }) =>
      h(
        "li.line",
        cardArt(deck, card),
        h("span.who", h("strong", deck.cards[card].name), h("small", where)),
      ),
    );
    fill(
      this.notebook,
      h("h3", msg("How they call")),
      h("ul.rule-list", habits),
      h("h3", msg("Cards seen: {seen} of {all}", { seen: seen.length, all: deck.size })),
      h("ul.seen.tiles", seen),
    );
  }
}
