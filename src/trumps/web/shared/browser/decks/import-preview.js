// How each column of a file was read, to confirm or correct.
/** @import { Child } from "../../../../ui/browser/dom.js" */
/** @import { ColumnReading, Corrections } from "./server.js" */
/** @import { Patch, Preview } from "./types.js" */

import { cardFace } from "../../../../ui/browser/card.js";
import { liveSheet, toast } from "../../../../ui/browser/dialogs.js";
import { h } from "../../../../ui/browser/dom.js";
import { coded, locale, msg, plural, rich, series } from "../../../../ui/browser/messages.js";
import { kept, render } from "../../../../ui/browser/patch.js";
import { oneAtATime } from "../../../../ui/browser/presses.js";
import { api } from "../api.js";
import { editable, guardWork, labelled, menu } from "../fields.js";
import { columnFields } from "./column-fields.js";
import { isPlayed, tableFilter, titleOf, toldOf } from "./table-filter.js";

const AFTER_TYPING_MS = 400;
/** Not grouped, so that the only mark in a number is its decimal mark. */
const EVERY_DIGIT = { useGrouping: false, maximumSignificantDigits: 21 };
/** @type {Record<ColumnReading["use"], string>} */
const USES = {
  category: msg("A category"),
  extra: msg("An extra figure"),
  name: msg("The card's name"),
  description: msg("The description"),
  picture: msg("The picture"),
  family: msg("The family"),
  code: msg("The code"),
  role: msg("Special cards"),
  author: msg("The card's author"),
  ignored: msg("Left out"),
};
const SEPARATORS = {
  "": msg("Work it out"),
  ",": msg("Commas"),
  ";": msg("Semicolons"),
  tab: msg("Tabs"),
  "|": coded("separator", "Bars"),
  space: msg("Spaces"),
};
const CARDS_IN = { rows: msg("A row"), columns: msg("A column") };
const HIDDEN = { skip: msg("Leave them out"), keep: msg("Read them too") };
const REPEATS = { join: msg("Join them into one card"), keep: msg("Make a card of each") };
const ENCODINGS = {
  "": msg("Work it out"),
  "utf-8": msg("Unicode (UTF-8)"),
  cp1252: msg("Western (Windows)"),
  mac_roman: msg("Western (Mac)"),
  cp850: "DOS",
  cp1250: msg("Central European"),
  cp1251: msg("Cyrillic"),
  cp1253: msg("Greek"),
  cp1254: msg("Turkish"),
  cp1255: msg("Hebrew"),
  cp1256: msg("Arabic"),
  cp932: msg("Japanese"),
  gb18030: msg("Chinese"),
  big5: msg("Chinese (traditional)"),
  cp949: msg("Korean"),
};

/**
 * @param {File} file
 * @param {Corrections} [corrections]
 */
export function fileQuery(file, corrections) {
  const told = corrections && { corrections: JSON.stringify(corrections) };
  return new URLSearchParams({ filename: file.name, ...told });
}

/**
 * @param {File} file
 * @param {Corrections} [corrections]
 * @returns {Promise<Preview>}
 */
export function previewOf(file, corrections = {}) {
  return api(`decks/preview?${fileQuery(file, corrections)}`, file);
}

/**
 * @param {Preview} preview
 * @param {(corrections: Corrections) => Promise<Preview>} reread
 * @param {Record<string, (corrections: Corrections) => Promise<unknown>>} ways What to do with the deck,
 *   by each button's label. The last is the usual one. A function that one resolves with is called
 *   once the dialog has closed.
 * @param {Patch} [told] The corrections so far.
 * @param {(preview: Preview, changed: () => void) => Child} [forecast] A view of what will come of it.
 *   Nothing can be confirmed while that is out of date.
 */
export function checkColumns(preview, reread, ways, told = {}, forecast = undefined) {
  let [timer, asked, answered] = [0, 0, 0];
  const filter = tableFilter(told, changed);

  function changed() {
    const mine = ++asked;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const failed = (/** @type {Error} */ error) => ({
        ...preview,
        deck: null,
        problem: error.message,
      });
      const answer = await reread(told).catch(failed);
      if (mine !== asked) return;
      [preview, answered] = [answer, mine];
      render();
    }, AFTER_TYPING_MS);
    render();
  }

  const confirm = oneAtATime(async (/** @type {string} */ label) => {
    const afterwards = await ways[label](told);
    dialog.close();
    if (typeof afterwards === "function") afterwards();
  });

  const dialog = liveSheet(msg("Check the columns"), () => {
    const { deck, problem, layout } = preview;
    const { choosers, columns } = filter(preview);
    const summary = [
      problem && h("p.problem", problem),
      deck && contents(deck),
      ...layout.notes.map((note) => h("p.assumed", note.text)),
    ];
    const panels = columns.map((reading) => columnPanel(preview, reading, told, changed));
    const parts = [
      h("div.summary.stack", { role: "status" }, summary),
      forecast?.(preview, changed),
      fileFields(preview, told, changed),
      ...choosers,
      h("div.columns.stack", panels),
    ];
    const sample = deck && kept([deck.cards[0], deck.categories], () => cardFace(deck, 0));
    const disabled = !deck || (forecast && answered < asked);
    const buttons = Object.keys(ways).map((label, at, all) => {
      const props = { onclick: () => confirm(label).catch(toast), disabled };
      return h("button.button", { ...props, class: at === all.length - 1 && "primary" }, label);
    });
    return [
      h("div.column-check.stack", h("div.stack", parts), h("div.sample", sample)),
      h("div.row.confirm", buttons),
    ];
  });
  dialog.classList.add("roomy");
  guardWork(dialog, () => asked > 0);
}

/**
 * @param {Preview} preview
 * @param {ColumnReading} reading
 * @param {Patch} told
 * @param {() => void} changed
 */
function columnPanel(preview, reading, told, changed) {
  const { heading } = reading;
  const [said, shown] = [toldOf(told, heading), titleOf(preview, heading)];
  /** @type {(field: string, value: unknown) => void} */
  const set = (field, value) => {
    told.columns = { ...told.columns, [heading]: { ...said, [field]: value } };
    changed();
  };
  const numbered = Object.entries({ ...reading.words, ...said.words }).filter(
    ([, n]) => n !== null,
  );
  const cleared = [...Object.entries(said.words ?? {}), ...numbered].map(([word]) => [word, null]);
  const { fields, notes, words } = columnFields(
    {
      get: (field) => said[field] ?? (field === "better" ? reading.better : null),
      set,
      words: () => new Map(numbered),
      setWords: (words) => set("words", Object.fromEntries([...cleared, ...words])),
    },
    reading,
  );
  const use = editable(said.use ?? reading.use, (value) => set("use", value));
  const name = editable(said.name, (value) => set("name", value));
  const rename = labelled(
    coded("editor.rename-column", "Call it"),
    h("input", { placeholder: shown, size: 12, ...name }),
  );
  const title = [h("h3.name", shown), h("p.samples", sampleCells(reading))];
  const look = reading.use === "ignored" && "left-out";
  return h(
    "div.column.panel.stack",
    { role: "group", "aria-label": shown, "data-key": heading, class: look },
    h("div.settings", h("div.column-title", title), labelled(msg("Use as"), menu(USES, use))),
    notes,
    isPlayed(reading) && [h("div.figure-fields", fields, rename), words],
  );
}

/**
 * How the file as a whole is read. A field that has been set stays, so that it can be set back.
 * @param {Preview} preview
 * @param {Patch} told
 * @param {() => void} changed
 */
function fileFields(preview, told, changed) {
  const { deck, layout } = preview;
  const options = (/** @type {string[]} */ values) =>
    values.map((value) => h("option", { value }, titleOf(preview, value)));
  const { sheets, cards_in, encoding, separator, hidden, summaries, repeats, years } = layout;
  /** @param {keyof Corrections & keyof Preview["layout"]} field */
  const setting = (field) => {
    const isGuess = field === "separator" || field === "encoding";
    return editable(told[field] ?? (isGuess || field in told ? "" : layout[field]), (value) => {
      told[field] =
        value === "" ? null : field === "header_row" ? Math.abs(Number.parseInt(value, 10)) : value;
      const keepsColumns = field === "year" || field === "summaries";
      if (!keepsColumns) Object.assign(told, { columns: {}, only: null, top_by: null });
      changed();
    });
  };
  const name = editable(told.name, (value) => {
    told.name = value;
    changed();
  });
  const latest = h("option", { value: "" }, msg("The latest"));
  const usual = [
    labelled(msg("Deck's name"), h("input", { placeholder: deck?.name, maxlength: 200, ...name })),
    sheets.length > 1 &&
      labelled(coded("editor.worksheet", "Sheet"), h("select", setting("sheet"), options(sheets))),
    hidden && labelled(msg("Hidden rows and columns"), menu(HIDDEN, setting("hidden"))),
    summaries && labelled(msg("Totals and averages"), menu(HIDDEN, setting("summaries"))),
    repeats && labelled(msg("Rows with the same name"), menu(REPEATS, setting("repeats"))),
    years.length > 1 && labelled(msg("Year"), h("select", setting("year"), latest, options(years))),
  ];
  const isGrid = cards_in || "header_row" in told || "cards_in" in told;
  const row = h("input", { type: "number", min: 0, ...setting("header_row") });
  const rare = [
    isGrid && labelled(msg("Row of headings (0 for none)"), row),
    isGrid && labelled(msg("Each card is"), menu(CARDS_IN, setting("cards_in"))),
    (separator || "separator" in told) &&
      labelled(msg("Between cells"), menu(SEPARATORS, setting("separator"))),
    (encoding || "encoding" in told) &&
      labelled(msg("Alphabet"), menu(ENCODINGS, setting("encoding"))),
  ];
  const more = [h("summary", msg("The table looks wrong")), h("div.settings", rare)];
  return h("div.layout", h("div.settings", usual), rare.some(Boolean) && h("details", more));
}

/** @param {import("../../../../ui/browser/types.js").Deck} deck */
export function contents(deck) {
  const categories = series(deck.categories.map((each) => each.label));
  const summary = plural(
    "{count} card with {categories}.",
    "{count} cards with {categories}.",
    deck.size,
    { categories },
  );
  return h("p", rich("{deck}: {summary}", { deck: h("strong.name", deck.name), summary }));
}

/** @param {ColumnReading} reading */
function sampleCells({ samples, numbers }) {
  return samples.slice(0, 4).map((cell, at) => {
    const read =
      numbers[at]?.toLocaleString(locale, EVERY_DIGIT) ?? coded("editor.cell-missing", "missing");
    return h("span", cell, at < numbers.length && read !== cell && h("b", ` = ${read}`));
  });
}
