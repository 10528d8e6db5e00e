// The deck that is being edited. An edit shows at once, and is sent until the server has it.
/** @import { Deck } from "../../../ui/browser/types.js" */
/** @import { ColumnReading, EditorPage, Synced } from "../../shared/browser/decks/server.js" */
/** @import { Draft, Patch } from "../../shared/browser/decks/types.js" */

import { offerUndo, toast } from "../../../ui/browser/dialogs.js";
import { pageData } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { api } from "../../shared/browser/api.js";
import { TableSocket } from "../../shared/browser/socket.js";
import { History } from "./history.js";
import { Outbox } from "./outbox.js";
import { apply, inOrder } from "./patches.js";

const AFTER_TYPING_MS = 250;
const RETRY_MS = 3000;

class Editing {
  /** @type {Draft} */
  draft = { cards: {}, categories: {}, pictures: {} };
  /** @type {string[]} */
  cardIds = [];
  /** @type {string[]} */
  categoryIds = [];
  /** @type {Record<string, ColumnReading>} How the server read each category's cells. */
  columns = {};
  /** @type {string | null} Why the deck cannot be played yet. */
  problem = null;
  /** @type {string | null} Why edits cannot be saved just now. */
  trouble = null;
  /** @type {number | null} Counts the saved changes. It is null until the deck has arrived. */
  revision = null;
  /** @type {Deck | null} The chosen card as the server last worded it. */
  face = null;
  isFaceStale = true;
  /** @type {string[]} What is hard to read in the look. */
  warnings = [];
  /** The chosen card's id. */
  chosen = "";
  #sending = Promise.resolve();
  #timer = 0;
  #withdrawOffer = () => {};
  #onAnswer = () => {};

  /** @param {EditorPage} page */
  constructor(page) {
    this.page = page;
    this.path = `drafts/${encodeURIComponent(page.key)}`;
    this.outbox = new Outbox(page.id);
    this.history = new History(page.id);
    addEventListener("online", () => this.#soon(0));
    addEventListener("focus", () => this.#soon(0));
    document.addEventListener("visibilitychange", () => this.#soon(0));
    addEventListener("beforeunload", (event) => this.outbox.isAtRisk && event.preventDefault());
    /** @type {Promise<void>} Settles when the deck has arrived. */
    this.opened = new Promise((resolve) => {
      this.#onAnswer = resolve;
    });
    this.opened.then(() => this.#listen());
    this.#soon(0);
  }

  /**
   * @param {Patch} patch
   * @param {string} [group] Edits in a row with the same group are undone together.
   */
  edit(patch, group) {
    const units = Object.fromEntries(
      Object.entries(this.columns).map(([id, { unit }]) => [id, unit]),
    );
    this.history.record({ group, made: patch, back: this.#make(patch), units });
    this.#changed();
  }

  /**
   * An edit that takes something away. A button undoes it, until the next edit is made.
   * @param {Patch} patch
   * @param {string} news
   */
  editUndoably(patch, news) {
    this.edit(patch);
    this.#withdrawOffer = offerUndo(news, () => this.step("undo"));
  }

  /** Whether there is a file to read again. */
  get hasSource() {
    return this.page.has_source || Boolean(this.draft.origin);
  }

  /**
   * The server spares what another tab has done since, which this one may not have heard of.
   * @param {"undo" | "redo"} way
   */
  step(way) {
    const step = this.history.take(way);
    if (step) this.#make(step.back, { undoes: step.made, units: step.units });
    render();
    this.#soon(0);
  }

  /** @param {string} card */
  choose(card) {
    if (card === this.chosen) return;
    this.chosen = card;
    this.isFaceStale = true;
    this.#changed();
  }

  /** Wait until the server has every edit, so that `page.key` names the deck as it is shown. */
  async saved() {
    await this.#send();
    if (this.trouble) throw new Error(this.trouble);
  }

  /** @param {() => Promise<unknown>} action Nothing is sent until it has ended. */
  async alone(action) {
    await this.saved();
    const done = this.#sending.then(action);
    this.#sending = Promise.allSettled([done]).then(() => {});
    await done;
  }

  /** @type {(route: string, body?: object) => Promise<any>} About the deck as it is shown. */
  ask = (route, body) => this.saved().then(() => api(`${this.path}/${route}`, body));

  /** @param {string} card */
  nameOf(card) {
    const { name } = this.draft.cards[card];
    return name || msg("Card {number}", { number: String(this.cardIds.indexOf(card) + 1) });
  }

  /** @param {string} picture */
  address(picture) {
    return `api/${this.path}/pictures/${picture}`;
  }

  /** @type {(patch: Patch, more?: object) => Patch} */
  #make(patch, more) {
    this.#withdrawOffer();
    this.outbox.add(patch, more);
    this.isFaceStale = true;
    const back = apply(this.draft, patch);
    const parts = [patch.cards, patch.categories].flatMap((part) => Object.values(part ?? {}));
    if (parts.some((each) => each === null || "order" in each)) this.#arrange();
    return back;
  }

  #changed() {
    render();
    this.#soon(AFTER_TYPING_MS);
  }

  #arrange() {
    const place = Math.max(0, this.cardIds.indexOf(this.chosen));
    this.cardIds = inOrder(this.draft.cards);
    this.categoryIds = inOrder(this.draft.categories);
    if (!this.draft.cards[this.chosen])
      this.chosen = this.cardIds[place] ?? this.cardIds.at(-1) ?? "";
  }

  /** Hear of edits that are made elsewhere. */
  #listen() {
    new TableSocket(`${this.path}/socket?id=${this.page.id}`, {
      onMessage: async (/** @type {any} */ { revision }) => {
        // News of this page's own edit may outrun the answer to it.
        await this.#sending;
        if (revision !== this.revision || this.trouble) this.#soon(0);
      },
      onConnected() {},
      onTrouble: (lost) => lost && !this.trouble && this.#soon(0),
    });
  }

  /** @param {number} delay */
  #soon(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), delay);
  }

  #send() {
    this.#sending = this.#sending.then(() => this.#exchange()).catch(reportError);
    return this.#sending;
  }

  async #exchange() {
    const { revision, chosen: card } = this;
    const edits = [...this.outbox.edits];
    try {
      /** @type {Synced} */
      const answer = await api(this.path, { id: this.page.id, revision, edits, card });
      this.outbox.confirm(edits);
      if (answer.draft) this.#adopt(answer.draft);
      answer.refusals.forEach(toast);
      this.revision = answer.revision;
      this.columns = answer.columns;
      this.problem = answer.problem;
      this.warnings = answer.warnings;
      this.isFaceStale = card !== this.chosen || this.outbox.edits.length > 0;
      if (!this.isFaceStale) this.face = answer.face;
      this.trouble = null;
      this.#onAnswer();
    } catch (error) {
      this.trouble = /** @type {Error} */ (error).message;
    }
    if (this.trouble) this.#soon(RETRY_MS);
    else if (this.isFaceStale) this.#soon(AFTER_TYPING_MS);
    render();
  }

  /** @param {Patch} saved */
  #adopt(saved) {
    this.draft = { cards: {}, categories: {}, pictures: {} };
    for (const patch of [saved, ...this.outbox.edits.map((edit) => edit.patch)]) {
      apply(this.draft, patch);
    }
    this.#arrange();
  }
}

export const editing = new Editing(pageData());
