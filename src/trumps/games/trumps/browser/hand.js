/** @import { Held } from "./cards.js" */
/** @import { Call, Table, Update } from "./game.js" */
import { cardArt, cardBack } from "../../../ui/browser/card.js";
import { fill, h, picture } from "../../../ui/browser/dom.js";
import { LargeCard } from "../../../ui/browser/large-card.js";
import { msg } from "../../../ui/browser/messages.js";
import { arrive } from "../../../ui/browser/motion.js";
import { penaltyCard, playedCard } from "./cards.js";
import { Coach } from "./coach.js";

const NOTES = {
  barred: msg("Barred: a card lacks it"),
  repeat: msg("Just played"),
  penalty: msg("Costs a point"),
};
const TALK = /** @type {const} */ ([
  ["confident", msg("Call confidently"), msg("Confidently")],
  ["hesitant", msg("Call hesitantly"), msg("Hesitantly")],
]);

/** The player's own card, large, and the choice between their last few. */
export class Hand extends LargeCard {
  /** @param {Table} table */
  constructor(table) {
    super(table);
    this.choices = this.element.appendChild(h("div.hand-choices.unless-empty.line"));
    this.talkButtons = h("span.talk", {
      role: "group",
      "aria-label": msg("Table talk"),
      hidden: true,
    });
    /** @type {Call["talk"]} */
    this.talk = null;
    /** @type {Update | null} */
    this.update = null;
    /** @type {Held | undefined} */
    this.card = undefined;
    this.drawn = "";
    this.coach = new Coach(table, () => this.draw());
  }

  /**
   * @param {Update} update
   * @param {DOMRect | null} pile Where a new card comes from, if the hand has just reappeared.
   */
  show(update, pile) {
    const { cards } = update.view;
    const sameHand = String(cards) === String(this.update?.view.cards);
    if (!sameHand || pile) [this.card] = cards;
    this.update = update;
    this.coach.show(update);
    this.draw();
    if (pile) arrive(this.slot, pile);
  }

  /**
   * Light up the category that has been called. Nothing can be tapped until the next `show`.
   * @param {string} category
   */
  hear(category) {
    if (!this.update) return;
    this.update = {
      ...this.update,
      prompt: undefined,
      view: { ...this.update.view, called: category },
    };
    this.draw();
  }

  draw() {
    if (!this.update) return;
    const { view, prompt } = this.update;
    const { card } = this;
    const calls = (prompt?.moves ?? [])
      .filter((move) => move.type === "call")
      .filter((call) => (call.card ?? card) === card);
    this.drawTalk(calls.length > 0);
    const help = this.coach.lookFor(card);
    const state = JSON.stringify([
      help,
      card,
      view.cards,
      view.marks,
      view.called,
      view.caller,
      prompt?.number,
    ]);
    if (state === this.drawn) return;
    this.drawn = state;
    const [deck] = this.table.decks;
    const marks = view.phase === "calling" ? Object.entries(view.marks) : [];
    const look = {
      called: view.called ?? undefined,
      bars: help.bars,
      notes: {
        ...help.notes,
        ...Object.fromEntries(marks.map(([name, mark]) => [name, NOTES[mark]])),
      },
      closed: marks.filter(([, mark]) => mark !== "penalty").map(([name]) => name),
      onCall: calls.length ? (/** @type {string} */ name) => this.call(calls, name) : undefined,
    };
    this.slot.classList.toggle("to-call", calls.length > 0);
    fill(this.slot, card === undefined ? cardBack(deck) : playedCard(deck, view, card, look));
    const pick = prompt?.moves.find((move) => move.type === "pick" && move.pick === card);
    fill(
      this.choices,
      view.seat !== null &&
        view.phase !== "over" &&
        view.counts[view.seat] === 0 &&
        h("p", msg("You are out of cards, and can keep watching.")),
      view.cards.length > 1 &&
        h(
          "div.thumbs",
          { "data-scrolls": true },
          view.cards.map((each) => this.thumb(each)),
        ),
      pick &&
        h(
          "button.button.primary",
          { onclick: () => this.table.play(pick), "data-key": "pick" },
          msg("Play this card"),
        ),
    );
  }

  /** @param {Held} card */
  thumb(card) {
    const [deck] = this.table.decks;
    if (typeof card === "string") return h("span.thumb", penaltyCard(card));
    const onclick = () => {
      this.card = card;
      this.draw();
    };
    const { name, colour } = deck.cards[card];
    const about = {
      "aria-label": name,
      "aria-pressed": String(card === this.card),
      "data-key": card,
    };
    return h("button.thumb", { onclick, "--frame": colour, ...about }, cardArt(deck, card));
  }

  /** @param {boolean} calling */
  drawTalk(calling) {
    this.talkButtons.hidden = !calling;
    const buttons = TALK.map(([talk, label, word]) => {
      const onclick = () => {
        this.talk = this.talk === talk ? null : talk;
        this.drawTalk(true);
      };
      const about = {
        "aria-label": label,
        title: label,
        "aria-pressed": String(this.talk === talk),
      };
      return h("button.choice", { onclick, "data-key": talk, ...about }, picture(talk), word);
    });
    fill(this.talkButtons, buttons);
  }

  /**
   * @param {Call[]} calls
   * @param {string} category
   */
  async call(calls, category) {
    const move = calls.find((each) => each.call === category);
    if (move && (await this.table.play({ ...move, talk: this.talk }))) this.talk = null;
  }
}
