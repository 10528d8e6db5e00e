// Bringing pictures into the deck, and matching them to cards. Each batch is one edit to undo.
/** @import { AddedPictures } from "../../shared/browser/decks/server.js" */

import { sheet } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { msg, series } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { api } from "../../shared/browser/api.js";
import { stash } from "../../shared/browser/decks/stash.js";
import { button } from "../../shared/browser/fields.js";
import { newId } from "./patches.js";
import { editing } from "./state.js";

/** @typedef {[id: string, filename: string]} Named */

const AT_ONCE = 3;
const MOST_NAMED = 30;

// Leaving cuts off every request, and their failure must not pass for the end of the work.
let isLeaving = false;
for (const type of ["beforeunload", "pagehide", "pageshow", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    isLeaving = type === "beforeunload" || type === "pagehide";
  });
}

/** What is being done, and what has gone wrong in the latest batch. */
export const batch = { news: "", problems: /** @type {string[]} */ ([]) };

/** @type {Set<{ files: File[], card?: string }>} They are stashed, so that a reload loses none. */
export const underWay = new Set();

/** @type {(job: { files: File[], card?: string }, work: () => Promise<void>) => Promise<void>} */
export async function toTheEnd(job, work) {
  const note = () => stash(`uploads ${editing.page.id}`, underWay.size ? [...underWay] : null);
  underWay.add(job);
  render();
  await note();
  try {
    await work();
  } finally {
    underWay.delete(job);
    render();
    if (!isLeaving) await note();
  }
}

/** @param {File[]} files Pictures and zip archives. */
export async function addPictures(files) {
  if (files.length) await toTheEnd({ files }, () => uploadAndMatch(files));
}

/**
 * A photo that is here already stays as it was turned and placed. A new one takes the place of a
 * card's picture only if the user agrees.
 * @param {File[]} files
 */
async function uploadAndMatch(files) {
  location.hash = "pictures";
  const group = newId();
  const before = structuredClone(editing.draft.pictures);
  const reframed = new Map(Object.entries(before).map(([id, { first }]) => [first, id]));
  /** @param {string} id */
  const current = (id) => (before[id] ? id : (reframed.get(id) ?? id));
  /** @type {Named[]} */
  const added = [];
  await forEachOf(files, async (file) => {
    const { pictures, files: named, problems } = await upload(file);
    const fresh = Object.entries(pictures).filter(([id]) => !before[current(id)]);
    keep({ pictures: Object.fromEntries(fresh), problems }, group);
    for (const [id, name] of named) added.push([current(id), name]);
  });
  const spare = new Set(sparePictures());
  const found = await match(
    added.filter(([id, name]) => spare.has(id) || before[id]?.name !== name),
    group,
  );
  const rivals = Object.entries(found).filter(
    ([card, id]) => !before[id] && (editing.draft.cards[card]?.picture ?? id) !== id,
  );
  if (rivals.length) offerToReplace(rivals);
}

/** @param {[card: string, picture: string][]} rivals */
function offerToReplace(rivals) {
  const names = rivals
    .slice(0, MOST_NAMED)
    .map(([card]) => editing.draft.cards[card].name || msg("No name"));
  const replace = () => {
    dialog.close();
    const cards = Object.fromEntries(rivals.map(([card, picture]) => [card, { picture }]));
    editing.editUndoably({ cards }, msg("The cards have the new photos."));
  };
  const dialog = sheet(
    msg("Replace pictures?"),
    h(
      "p",
      msg("Cards that have a picture and match a new photo: {count}", { count: rivals.length }),
    ),
    h("p", h("strong", series(names), rivals.length > MOST_NAMED && "…")),
    h("p", msg("Whichever you do not use stay among the pictures without a card.")),
    h(
      "div.row",
      button(msg("Use the new photos"), replace),
      button(msg("Keep the old pictures"), () => dialog.close(), "primary"),
    ),
  );
}

/** Fetch the pictures that cards give as web addresses. */
export async function downloadPictures() {
  const group = newId();
  await forEachOf(wantedAddresses(), async (address) => {
    const answer = await api(`${editing.path}/downloads`, { address });
    const [picture] = keep(answer, group);
    const ids = bareCards().filter((id) => editing.draft.cards[id].wanted === address);
    if (picture)
      editing.edit({ cards: Object.fromEntries(ids.map((id) => [id, { picture }])) }, group);
  });
}

/** Give spare pictures to the cards that they are named after, if those have none. */
export function matchAgain() {
  const { pictures } = editing.draft;
  return match(sparePictures().map((id) => [id, pictures[id].name]));
}

/**
 * Only cards without a picture take one. Returns every match, by card.
 * @param {Named[]} pictures
 * @param {string} [group]
 * @returns {Promise<Record<string, string>>}
 */
async function match(pictures, group) {
  const found = await editing.ask("matches", pictures);
  const cards = bareCards().flatMap((id) => (found[id] ? [[id, { picture: found[id] }]] : []));
  if (cards.length) editing.edit({ cards: Object.fromEntries(cards) }, group);
  return found;
}

/** The cards without a picture. */
export function bareCards() {
  const { draft, cardIds } = editing;
  return cardIds.filter((id) => !draft.pictures[draft.cards[id].picture ?? ""]);
}

/** The pictures that no card shows. */
export function sparePictures() {
  const { cards, pictures } = editing.draft;
  const shown = new Set(Object.values(cards).map((card) => card.picture));
  return Object.keys(pictures).filter((id) => !shown.has(id));
}

export function wantedAddresses() {
  const wanted = bareCards().map((id) => editing.draft.cards[id].wanted ?? "");
  return [...new Set(wanted.filter((each) => /^https?:\/\//i.test(each)))];
}

/**
 * @param {Omit<AddedPictures, "files">} answer
 * @param {string} group
 */
function keep({ pictures, problems }, group) {
  batch.problems.push(...problems);
  if (Object.keys(pictures).length) editing.edit({ pictures }, group);
  return Object.keys(pictures);
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => Promise<unknown>} work
 */
async function forEachOf(things, work) {
  const queue = things.entries();
  batch.problems = [];
  const worker = async () => {
    for (const [at, thing] of queue) {
      batch.news = msg("Preparing pictures: {place} of {total}…", {
        place: at + 1,
        total: things.length,
      });
      render();
      await work(thing).catch((error) => batch.problems.push(error.message));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  batch.news = "";
  render();
}

/**
 * @param {File} file
 * @returns {Promise<AddedPictures>}
 */
export function upload(file) {
  return api(`${editing.path}/pictures?filename=${encodeURIComponent(file.name)}`, file);
}
