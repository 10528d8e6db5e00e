/** @import { Editing } from "./editing.js" */
/** @import { Patch } from "./types.js" */
import { api } from "../lib/api.js";
import { counted } from "../lib/dom.js";
import { newId } from "./patches.js";

/** @typedef {[id: string, filename: string]} Named */

const AT_ONCE = 3;

/** Brings pictures into the deck. Each batch is one edit to undo. */
export class Album {
  /** What is being done, or what came of it. */
  news = "";
  /** @type {string[]} */
  problems = [];
  #editing;

  /** @param {Editing} editing */
  constructor(editing) {
    this.#editing = editing;
  }

  /** @param {File[]} files Pictures and zip archives. */
  async add(files) {
    const group = newId();
    const before = structuredClone(this.#editing.draft.pictures);
    /** @type {Named[]} */
    const added = [];
    await this.#each(files, async (file) => {
      const answer = await upload(this.#editing, file);
      this.#keep(answer, group);
      added.push(...answer.files);
    });
    const spare = new Set(this.spare());
    await this.#match(
      added.filter(([id, name]) => spare.has(id) || before[id]?.name !== name),
      this.#editing.cardIds,
      group,
    );
  }

  /** Fetch the pictures that cards give as web addresses. */
  async download() {
    const [editing, group] = [this.#editing, newId()];
    await this.#each(this.addresses(), async (address) => {
      const answer = await api(`${editing.path}/downloads`, { address });
      const [picture] = this.#keep(answer, group);
      const ids = this.bare().filter((id) => editing.draft.cards[id].wanted === address);
      if (picture)
        editing.edit({ cards: Object.fromEntries(ids.map((id) => [id, { picture }])) }, group);
    });
    this.#report();
  }

  /** Give spare pictures to the cards that they are named after, if those have none. */
  matchAgain() {
    const { pictures } = this.#editing.draft;
    return this.#match(
      this.spare().map((id) => [id, pictures[id].name]),
      this.bare(),
    );
  }

  /**
   * @param {Named[]} pictures
   * @param {string[]} ids The cards that may take one.
   * @param {string} [group]
   */
  async #match(pictures, ids, group) {
    await this.#editing.saved();
    const found = await api(`${this.#editing.path}/matches`, pictures);
    const cards = ids.filter((id) => found[id]).map((id) => [id, { picture: found[id] }]);
    if (cards.length) this.#editing.edit({ cards: Object.fromEntries(cards) }, group);
    this.#report();
  }

  /** The cards without a picture. */
  bare() {
    const { draft, cardIds } = this.#editing;
    return cardIds.filter((id) => !draft.pictures[draft.cards[id].picture ?? ""]);
  }

  /** The pictures that no card shows. */
  spare() {
    const { cards, pictures } = this.#editing.draft;
    const shown = new Set(Object.values(cards).map((card) => card.picture));
    return Object.keys(pictures).filter((id) => !shown.has(id));
  }

  addresses() {
    const wanted = this.bare().map((id) => this.#editing.draft.cards[id].wanted ?? "");
    return [...new Set(wanted.filter((each) => /^https?:\/\//i.test(each)))];
  }

  /**
   * @param {{ pictures: Patch, problems: string[] }} answer
   * @param {string} group
   */
  #keep({ pictures, problems }, group) {
    this.problems.push(...problems);
    if (Object.keys(pictures).length) this.#editing.edit({ pictures }, group);
    return Object.keys(pictures);
  }

  /**
   * @template T
   * @param {T[]} things
   * @param {(thing: T) => Promise<unknown>} work
   */
  async #each(things, work) {
    const queue = things.entries();
    this.problems = [];
    const worker = async () => {
      for (const [at, thing] of queue) {
        this.#say(`Preparing pictures: ${at + 1} of ${things.length}…`);
        await work(thing).catch((error) => this.problems.push(error.message));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
  }

  #report() {
    const size = this.#editing.cardIds.length;
    this.#say(`Pictures are on ${size - this.bare().length} of ${counted(size, "card")}.`);
  }

  /** @param {string} news */
  #say(news) {
    this.news = news;
    this.#editing.tell();
  }
}

/**
 * @param {Editing} editing
 * @param {File} file
 * @returns {Promise<{ pictures: Patch, files: Named[], problems: string[] }>}
 */
export function upload(editing, file) {
  return api(`${editing.path}/pictures?filename=${encodeURIComponent(file.name)}`, file);
}
