// Importing a deck from a file: the tile that takes it, and the report in #import-report.

/** @import { Deck } from "../../../../ui/browser/types.js" */
/** @import { Uploaded } from "./server.js" */

import { byId, h } from "../../../../ui/browser/dom.js";
import { msg } from "../../../../ui/browser/messages.js";
import { patch } from "../../../../ui/browser/patch.js";
import { api, leaveFor } from "../api.js";
import { backend } from "../backend.js";
import { fileTile } from "../file-tile.js";
import { sortFiles } from "../files.js";
import { checkColumns, contents, fileQuery, previewOf } from "./import-preview.js";
import { stash } from "./stash.js";

/**
 * A deck that goes by its digest is in no library.
 * @param {string} key
 */
export const isDigest = (key) => /^[0-9a-f]{64}$/.test(key);

/** @param {string} key */
export function deckLinks(key) {
  const name = encodeURIComponent(key);
  return {
    play: (/** @type {string} */ game) => `new/${game}?deck=${name}`,
    columns: `decks/${name}/edit#columns`,
    edit: `decks/${name}/edit`,
    print: `decks/${name}/print`,
  };
}

/**
 * Say what the importer assumed, and what can be done next.
 * @param {Deck} deck
 * @param {string[]} notes
 */
export function reportImport(deck, notes) {
  const list = notes.map((note) => h("li", note));
  const links = deckLinks(deck.key);
  const isKept = !isDigest(deck.key);
  const next = [
    isKept && h("a.button.small", { href: links.columns }, msg("Check the columns")),
    isKept && h("a.button.small", { href: links.edit }, msg("Edit, or add photos")),
    backend.hasServer
      ? h("a.button.small", { href: links.print }, msg("Print"))
      : h(
          "small",
          msg(
            "To edit decks, print your own and test them in the lab, install trumps on a computer and run it there.",
          ),
        ),
  ];
  const assumed = list.length > 0 && h("ul", list);
  report(h("div.panel.report", contents(deck), assumed, h("div.row", next)));
}

/** @param {HTMLElement} [content] */
function report(content) {
  return patch(byId("import-report"), content);
}

/**
 * Import a file, once its columns are confirmed.
 * @param {File} file
 * @param {Record<string, (deck: Deck, notes: string[]) => unknown>} ways By each button's label.
 * @param {File[]} pictures They go with the file, if it is to update a deck.
 * @param {boolean} [quick] Take the last way at once if the file is clean.
 */
export async function importFile(file, ways, pictures, quick = false) {
  const steps = Object.entries(ways).map(([label, go]) => {
    /** @param {object} corrections */
    const step = async (corrections) => {
      /** @type {Uploaded} */
      const { deck, notes } = await api(`decks?${fileQuery(file, corrections)}`, file);
      await go(deck, notes);
    };
    return /** @type {const} */ ([label, step]);
  });
  report(h("p", msg("Reading {file}…", { file: file.name })));
  try {
    const preview = await previewOf(file);
    report();
    for (const [key, deck] of preview.earlier) {
      const update = async () => {
        await stash(key, { table: file, pictures });
        await leaveFor(deckLinks(key).edit);
      };
      steps.unshift([msg("Update your deck “{deck}”", { deck }), update]);
    }
    if (quick && preview.is_clean && !preview.earlier.length) await steps.at(-1)?.[1]({});
    else checkColumns(preview, (told) => previewOf(file, told), Object.fromEntries(steps));
  } catch (error) {
    reportProblem(error);
  }
}

/** @param {unknown} error */
function reportProblem(error) {
  const problem = h("p.problem", /** @type {Error} */ (error).message);
  report(problem).scrollIntoView({ block: "center" });
}

/**
 * @param {File[]} files
 * @param {(sorted: { table?: File | null, pictures: File[] }) => unknown} use
 */
export async function withFiles(files, use) {
  try {
    await use(await sortFiles(files));
  } catch (error) {
    reportProblem(error);
  }
}

/** @param {(table: File | null | undefined, pictures: File[]) => unknown} onFiles */
export function deckFileTile(onFiles) {
  return fileTile(msg("Your own deck"), msg("Drop in a CSV or a spreadsheet"), (first, files) =>
    withFiles(files, ({ table, pictures }) =>
      onFiles(table ?? (pictures.length ? null : first), pictures),
    ),
  );
}

/**
 * For where photos cannot be added.
 * @param {File | null | undefined} table
 * @param {File[]} pictures
 * @param {Record<string, (deck: Deck, notes: string[]) => unknown>} ways
 */
export function importTable(table, pictures, ways) {
  if (!table)
    throw new Error(msg("There are only pictures there. A deck needs a spreadsheet too."));
  const more = pictures.length
    ? [msg("The photos were left out. They are added in the deck editor.")]
    : [];
  /** @type {typeof ways} */
  const noted = {};
  for (const [label, go] of Object.entries(ways)) {
    noted[label] = (deck, notes) => go(deck, [...notes, ...more]);
  }
  return importFile(table, noted, pictures, true);
}

/** @param {(deck: Deck, notes: string[]) => void} onDeck */
export function uploadTile(onDeck) {
  return deckFileTile((table, pictures) =>
    importTable(table, pictures, { [msg("Use this deck")]: onDeck }),
  );
}
