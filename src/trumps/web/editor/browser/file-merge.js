// Merging a spreadsheet into the deck, once what it would change has been shown and confirmed.
/** @import { Changes, Corrections, Doubts, Forecast } from "../../shared/browser/decks/server.js" */
/** @import { Preview } from "../../shared/browser/decks/types.js" */

import { attempt } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { coded, msg, plural, series } from "../../../ui/browser/messages.js";
import { BETTER } from "../../shared/browser/decks/column-fields.js";
import { checkColumns, fileQuery } from "../../shared/browser/decks/import-preview.js";
import { editable, labelled, menu } from "../../shared/browser/fields.js";
import { chooseFiles, fileOf, PICTURE_FILES, sortFiles } from "../../shared/browser/files.js";
import { comparisonTable } from "./comparison-table.js";
import { ROLES } from "./live-card.js";
import { addPictures } from "./picture-uploads.js";
import { editing } from "./state.js";

/** @typedef {Record<string, (count: number) => string>} Titles */

const KEEPING = {
  all: msg("Keep them all"),
  undisputed: msg("Keep them unless the file changed too"),
  none: msg("Drop them, and use only the file"),
};
/** @type {Titles} */
const FROM_THE_FILE = {
  removed_card: (count) => msg("Cards to remove: {count}", { count }),
  removed_category: (count) => msg("Categories to remove: {count}", { count }),
  new_card: (count) => msg("Cards to add: {count}", { count }),
  new_category: (count) => msg("Categories to add: {count}", { count }),
  changed: (count) => msg("Changes from the file: {count}", { count }),
  reordered: (count) => msg("Put in the file's order: {count}", { count }),
};
/** @type {Titles} */
const BY_HAND = {
  disputed: (count) =>
    msg("Your changes that stay, though the file has changed too: {count}", { count }),
  kept: (count) => msg("Your changes that stay: {count}", { count }),
  kept_card: (count) => msg("Cards that stay, though not in the file: {count}", { count }),
  kept_category: (count) => msg("Categories that stay, though not in the file: {count}", { count }),
  still_deleted: (count) => msg("Deleted by you, and not brought back: {count}", { count }),
};
/** @type {Record<string, string>} */
const FIELDS = {
  name: msg("Name"),
  description: msg("Description"),
  family: msg("Family"),
  author: msg("Author"),
  code: coded("editor.card-code", "Code"),
  role: msg("Special card"),
  picture: msg("Picture"),
  better: msg("Who wins"),
  extra: msg("Extra figure"),
  words: msg("Numbers for words"),
  unit: msg("Unit"),
  theme: msg("Theme"),
  credits: msg("Credits"),
  prompts: msg("Challenge prompts"),
  cards: msg("Cards"),
  categories: msg("Categories"),
};
/** @type {Record<string, Record<string, string> | undefined>} */
const CHOICES = { better: BETTER, role: ROLES };
const OPEN_AT_FIRST = ["removed_card", "removed_category", "disputed", "kept_card"];
const MOST_LETTERS = 80;
const MOST_PAIRS = 50;
/** @type {Record<string, [title: string, none: string]>} */
const PAIRS = {
  cards: [msg("Is it a card that the deck has under another name?"), msg("No, a new card")],
  categories: [
    msg("Is it a category that the deck has under another name?"),
    msg("No, a new category"),
  ],
};

/** @param {File[]} files Pictures, a spreadsheet, or both. */
export async function takeFiles(files) {
  const { table, pictures } = await sortFiles(files);
  if (table) await readInto(table, pictures);
  else if (files.length && !pictures.length) throw new Error(msg("There are no pictures there."));
  else await addPictures(pictures);
}

/** @param {Record<string, any>} [props] Those of a file input. */
export async function askForFiles(props = PICTURE_FILES) {
  await takeFiles(await chooseFiles(props));
}

/** Read the file that the deck came from in another way. */
export async function readAgain() {
  await readInto(fileOf(await editing.ask("source")), []);
}

/**
 * @param {File} file
 * @param {File[]} pictures To add afterwards.
 */
export async function readInto(file, pictures) {
  let keeping = "all";
  /** @type {Record<string, Record<string, string>>} Which of the deck's each name stands for. */
  const same = { cards: {}, categories: {} };
  /** @type {(route: string, told?: Corrections) => Promise<any>} */
  const ask = (route, told) => {
    const choices = new URLSearchParams({ keeping, same: JSON.stringify(same) });
    return editing.ask(`${route}?${fileQuery(file, told)}&${choices}`, file);
  };
  /** @param {Forecast} forecast */
  const previewOf = ({ preview, changes, doubts }) => ({ ...preview, changes, doubts });
  /** @param {Corrections} told */
  const merge = async (told) => {
    const patch = await ask("merge", told);
    return () => {
      editing.editUndoably(patch, msg("The deck has been updated from the file."));
      attempt(() => addPictures(pictures));
    };
  };

  /** @type {(preview: Preview, changed: () => void) => HTMLElement | null} */
  const forecast = ({ deck, changes, doubts = {} }, changed) => {
    if (!(deck && changes) && keeping === "all") return null;
    const choice = editable(keeping, (value) => {
      keeping = value;
      changed();
    });
    return h(
      "section.forecast.panel.stack",
      { "aria-label": msg("What will change") },
      h("h3", msg("What will change")),
      Object.entries(doubts).map(([part, each]) => pairs(part, each, same[part], changed)),
      h("div", deck && changes && describeChanges(changes)),
      labelled(msg("Your changes in the editor"), menu(KEEPING, choice)),
    );
  };

  /** @type {Forecast} */
  const first = await ask("forecast");
  checkColumns(
    previewOf(first),
    async (told) => previewOf(await ask("forecast", told)),
    { [msg("Update the deck")]: merge },
    first.corrections,
    forecast,
  );
}

/** @type {(part: string, doubts: Doubts, said: Record<string, string>, changed: () => void) => HTMLElement} */
function pairs(part, { ids, choices }, said, changed) {
  const [title, none] = PAIRS[part];
  const fields = Object.entries(ids)
    .slice(0, MOST_PAIRS)
    .map(([name, id]) => {
      const choice = editable(Object.hasOwn(said, name) ? said[name] : id, (value) => {
        for (const other of Object.keys(said))
          if (value && said[other] === value) delete said[other];
        said[name] = value;
        changed();
      });
      return labelled(name, menu({ "": none, ...choices }, choice));
    });
  const about = { "data-key": part, open: fields.length <= 8 || Object.values(ids).some(Boolean) };
  return h("details", about, h("summary", title), h("div.settings", fields));
}

/** @param {NonNullable<Forecast["changes"]>} changes */
function describeChanges(changes) {
  /** @param {Titles} titles */
  const groups = (titles) =>
    Object.entries(titles).flatMap(([kind, title]) => {
      if (!changes[kind]) return [];
      const { count, examples } = changes[kind];
      const more = count - examples.length;
      return h(
        "details",
        { "data-key": kind, open: OPEN_AT_FIRST.includes(kind) },
        h("summary", title(count)),
        examples[0][4] === null && examples[0][5] === null ? names(examples) : table(examples),
        more > 0 && h("small", plural("And {count} more.", "And {count} more.", more)),
      );
    });
  const taken = groups(FROM_THE_FILE);
  return [
    ...(taken.length ? taken : [h("p", msg("Nothing in the deck will change."))]),
    ...groups(BY_HAND),
  ];
}

/** @param {Changes["examples"]} changes */
function names(changes) {
  const items = changes.map(([, subject, field]) => subject || FIELDS[field] || msg("No name"));
  return h("p", series(items));
}

/** @param {Changes["examples"]} changes */
function table(changes) {
  const rows = changes.map(([, subject, field, category, mine, theirs]) => [
    msg("{name}: {field}", { name: subject, field: FIELDS[field] ?? category }),
    ...(field === "picture"
      ? [mine ? msg("A picture") : "–", msg("A new picture")]
      : [mine, theirs].map((value) => CHOICES[field]?.[String(value)] ?? shown(value))),
  ]);
  return comparisonTable([msg("Where"), msg("Now"), msg("In the file")], rows);
}

/** @param {unknown} value */
function shown(value) {
  if (typeof value === "boolean") return value ? msg("Yes") : msg("No");
  const parts = [value ?? ""].flat().map((each) => [each].flat().join(" = "));
  const text = series(parts) || "–";
  return text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
}
