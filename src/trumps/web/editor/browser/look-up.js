// A look-up of cards in Wikipedia and Wikidata: what was found, what is ticked, and the edit.
/** @import { AddedPictures, Findings, FoundColumn } from "../../shared/browser/decks/server.js" */
/** @import { Patch } from "../../shared/browser/decks/types.js" */

import { render } from "../../../ui/browser/patch.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { request } from "../../shared/browser/api.js";
import { newCategories } from "./card-fields.js";
import { usedCategories } from "./live-card.js";
import { sparePictures } from "./picture-uploads.js";
import { editing } from "./state.js";

/**
 * @typedef {object} Choices They wait in the browser, so that a reload loses none.
 * @property {Record<string, [name: string, term: string]>} meant By card.
 * @property {Record<string, boolean>} ticks Where the person differs from what was suggested.
 */
const WAITING = `look-up.${editing.page.id}`;

/** The page that a card's picture came from. */
function creditedTo(/** @type {string} */ card) {
  const { cards, pictures } = editing.draft;
  return pictures[cards[card]?.picture ?? ""]?.credit?.address ?? "";
}

export class LookUp {
  /** @type {Findings | null} */
  findings = null;
  /** @type {"names" | "pictures" | null} */
  waitingFor = null;
  /** @type {Set<string>} The cards that want other choices. */
  doubted = new Set();
  /** @type {Choices} */
  #choices = { meant: {}, ticks: {} };
  /** @type {Map<string, AddedPictures>} By address. */
  downloads = new Map();
  #running = new AbortController();

  /**
   * @param {string[]} cards
   * @param {boolean} onlyPicture It is for one card, whose picture may then be replaced.
   */
  constructor(cards, onlyPicture) {
    if (!onlyPicture) this.#choices = recall(WAITING, this.#choices);
    const terms = cards.map((id) => {
      const { name, meant } = editing.draft.cards[id];
      const said = [this.#choices.meant[id], meant].find((each) => each?.[0] === name);
      return [id, said?.[1] ?? editing.nameOf(id).trim()];
    });
    /** @type {Record<string, string>} What each card is looked up as. */
    this.terms = Object.fromEntries(terms);
    this.onlyPicture = onlyPicture;
    if (onlyPicture) this.doubted = new Set(cards);
  }

  /** @type {(card: string, term: string) => void} */
  choose(card, term) {
    const refused = this.findings?.cards[card].picture?.credit.address;
    if (refused && refused === creditedTo(card)) this.#choices.ticks[`wrong ${card}`] = true;
    this.#choices.ticks[`card ${card}`] = this.#choices.ticks[`picture ${card}`] = true;
    this.terms[card] = term;
    this.doubted.delete(card);
    this.#choices.meant[card] = [editing.draft.cards[card].name ?? "", term];
    this.#keep(this.#choices);
  }

  /** @type {(key: string, on: boolean) => void} */
  tick(key, on) {
    this.#choices.ticks[key] = on;
    this.#keep(this.#choices);
  }

  /** @type {(key: string, usual: boolean) => boolean} */
  isTicked = (key, usual) =>
    this.#choices.ticks[key] ?? (usual && (this.onlyPicture || !editing.draft.declined?.[key]));

  /** Another article's figures give way to a choice, but not to a new name alone. */
  isUsual(/** @type {string} */ card) {
    return !this.#strays(card).some((key) => editing.draft.cards[card].cells[key]);
  }

  /** The categories whose figures were looked up in another article, and not typed over. */
  #strays(/** @type {string} */ card) {
    const { cells, sources = {} } = editing.draft.cards[card] ?? {};
    const subject = !this.onlyPicture && this.findings?.cards[card].subject;
    return Object.keys(sources).filter((key) => {
      const item = sources[key].names[0]?.match(/wikidata\.org\/wiki\/(Q\d+)$/)?.[1];
      const isTyped = !["", sources[key].cell].includes(cells[key] ?? "");
      return subject && item && item !== subject.item && !isTyped;
    });
  }

  /** The choices that were on show have been added, or thrown away. */
  end() {
    this.stop();
    if (this.findings) this.#keep(null);
  }

  #keep(/** @type {Choices | null} */ choices) {
    if (!this.onlyPicture) remember(WAITING, choices);
  }

  #isChosen(/** @type {string} */ card) {
    return !this.onlyPicture && this.#choices.meant[card]?.[1] === this.terms[card];
  }

  /** The server remembers its answers, so only what is new or has failed is asked again. */
  async run() {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    /** @type {(route: string, asked: object) => Promise<any>} */
    const ask = async (route, asked) => {
      const body = { contact: recall("contact", ""), ...asked };
      return (await request(`${editing.path}/${route}`, body, "POST", signal)).json();
    };
    try {
      this.#waitFor("names");
      await editing.saved();
      const { terms, doubted, onlyPicture } = this;
      this.findings = await ask("look-up", { terms, doubted: [...doubted], figures: !onlyPicture });
      for (const address of this.addresses()) {
        if (this.downloads.has(address)) continue;
        this.#waitFor("pictures");
        const answer = await ask("look-up/picture", { address }).catch((error) => {
          signal.throwIfAborted();
          return { pictures: {}, files: [], problems: [error.message] };
        });
        this.downloads.set(address, answer);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#waitFor(null);
    }
  }

  retry() {
    for (const [address, { files }] of this.downloads)
      if (!files.length) this.downloads.delete(address);
    return this.run();
  }

  stop() {
    this.#running.abort();
    this.#waitFor(null);
  }

  /** Of the pictures that are on offer. */
  addresses() {
    return [...new Set(Object.keys(this.terms).flatMap((id) => this.offer(id)?.address ?? []))];
  }

  /** @param {string} card */
  offer(card) {
    const { picture, wanted } = editing.draft.cards[card] ?? {};
    const isBare = !editing.draft.pictures[picture ?? ""] && !wanted;
    const isStray = this.#strays(card).length && creditedTo(card).includes("/wiki/File:");
    const isOpen = isBare || isStray || this.isTicked(`wrong ${card}`, false);
    return isOpen || this.onlyPicture ? this.findings?.cards[card].picture : null;
  }

  /** @param {string} card */
  pictureOf(card) {
    const offer = this.offer(card);
    const [[id, kept] = []] = Object.entries(
      this.downloads.get(offer?.address ?? "")?.pictures ?? {},
    );
    if (!id) return null;
    // One that is spare already was taken off by hand.
    const usual = this.onlyPicture || !sparePictures().includes(id);
    const ticked = this.isTicked(`picture ${card}`, usual);
    return { id, ticked, kept: { ...kept, credit: offer?.credit } };
  }

  /** The chosen article's title is ticked if the card's name seems to be that one mistyped. */
  newName(/** @type {string} */ card) {
    const [name, title] = [editing.nameOf(card), this.findings?.cards[card].subject?.title];
    if (!title || title === name || !this.#isChosen(card)) return null;
    const isAlike = Math.abs(title.length - name.length) < 3 && title[0] === name[0]?.toUpperCase();
    return { title, ticked: this.isTicked(`name ${card}`, isAlike) };
  }

  columns() {
    return (this.findings?.columns ?? []).filter((each) => this.isTicked(each.key, each.ticked));
  }

  /**
   * A cell that was typed stays, and so does one that was emptied after an earlier look-up.
   * @param {string} card
   * @param {FoundColumn} column
   */
  isOpen(card, { key }) {
    const { cells, sources } = editing.draft.cards[card];
    if (this.#strays(card).includes(key)) return true;
    return (cells[key] ?? "") === "" && !(sources?.[key] && editing.draft.categories[key]);
  }

  /** Against the deck as it is now, since another device may have changed it meanwhile. */
  patch() {
    const { draft, categoryIds } = editing;
    const columns = this.columns();
    /** @type {Patch} */
    const patch = { categories: {}, cards: {}, pictures: {}, declined: {} };
    for (const [key, on] of Object.entries(this.onlyPicture ? {} : this.#choices.ticks))
      patch.declined[key] = !on || null;
    const used = usedCategories();
    for (const id of categoryIds)
      if (columns.length && !used.includes(id)) patch.categories[id] = null;
    const fresh = columns.filter(({ key }) => !used.includes(key));
    const made = Object.values(newCategories(fresh.map(({ name, better }) => ({ name, better }))));
    for (const column of columns) {
      const isUnset = !editing.columns[column.key]?.unit && column.unit;
      patch.categories[column.key] = {
        ...made[fresh.indexOf(column)],
        ...(isUnset && { unit: column.unit }),
      };
    }
    for (const id of Object.keys(this.terms)) {
      if (!draft.cards[id] || !this.isTicked(`card ${id}`, this.isUsual(id))) continue;
      /** @type {Patch} */
      const card = { cells: {}, sources: {} };
      for (const key of this.#strays(id)) card.cells[key] = card.sources[key] = null;
      if (this.isTicked(`wrong ${id}`, false)) card.picture = null;
      if (this.newName(id)?.ticked) card.name = this.newName(id)?.title;
      if (this.#isChosen(id)) card.meant = [card.name ?? editing.nameOf(id), this.terms[id]];
      for (const column of columns.filter((each) => each.figures[id] && this.isOpen(id, each))) {
        const { value, source } = column.figures[id];
        card.cells[column.key] = value;
        card.sources[column.key] = { cell: value, names: [source] };
      }
      const picture = this.pictureOf(id);
      if (picture?.ticked) {
        card.picture = picture.id;
        patch.pictures[picture.id] = picture.kept;
      }
      patch.cards[id] = card;
    }
    return patch;
  }

  /** @param {LookUp["waitingFor"]} what */
  #waitFor(what) {
    this.waitingFor = what;
    render();
  }
}
