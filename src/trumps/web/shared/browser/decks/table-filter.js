// Choosing the columns and the rows to keep from a table that has too many.
/** @import { ColumnReading } from "./server.js" */
/** @import { Patch, Preview } from "./types.js" */

import { h } from "../../../../ui/browser/dom.js";
import { msg, plural } from "../../../../ui/browser/messages.js";
import { render } from "../../../../ui/browser/patch.js";
import { button, editable, labelled, tickBox } from "../fields.js";
import { folded } from "../search.js";

/** With more than this, a panel for each is too long to scroll through. */
const MANY_COLUMNS = 20;
const MANY_ROWS = 12;

/** @param {ColumnReading} reading */
export const isPlayed = ({ use }) => use === "category" || use === "extra";

/**
 * The corrections to one column.
 * @param {Patch} told
 * @param {string} heading
 * @returns {Patch}
 */
export function toldOf(told, heading) {
  return Object.hasOwn(told.columns ?? {}, heading) ? told.columns[heading] : {};
}

/** @type {(preview: Preview, name: string) => string} A heading or a sheet, as it is shown. */
export const titleOf = ({ titles }, name) => (Object.hasOwn(titles, name) ? titles[name] : name);

/** @param {ColumnReading} reading */
const isFree = (reading) => isPlayed(reading) || reading.use === "ignored";

/**
 * Returns a view of the choosers, with the columns that still need a panel of their own.
 * @param {Patch} told The corrections, which it changes.
 * @param {() => void} changed
 */
export function tableFilter(told, changed) {
  /** @type {Preview | undefined} The latest with columns, so that a bad choice can be taken back. */
  let table;
  let sought = "";
  let hadTooManyRows = false;

  /** @param {Preview} preview */
  function columnChooser(preview) {
    const { columns, layout } = preview;
    const tooMany = layout.too_many === "columns";
    const offered = columns.filter((each) => each.has_figures && isFree(each));
    if (offered.length <= MANY_COLUMNS) return { chooser: null, columns };
    const isChosen = (/** @type {ColumnReading} */ reading) => {
      const { use } = toldOf(told, reading.heading);
      if (use) return isPlayed({ ...reading, use });
      return told.only ? told.only.includes(reading.heading) : isPlayed(reading) && !tooMany;
    };
    const needed = columns.filter((each) => !isFree(each)).map((each) => each.heading);
    const untickAll = () => {
      told.only = needed;
      for (const { heading } of offered) delete toldOf(told, heading).use;
      changed();
    };
    const box = (/** @type {ColumnReading} */ reading) => {
      const { heading } = reading;
      const input = tickBox(isChosen(reading), (on) => {
        if (tooMany) told.only ??= needed;
        const use = on ? "category" : "ignored";
        told.columns = { ...told.columns, [heading]: { ...toldOf(told, heading), use } };
        changed();
      });
      const name = h("span.name", titleOf(preview, heading));
      return h("label.check", { "data-key": heading }, input, name);
    };
    const search = editable(sought, (text) => {
      sought = text;
      render();
    });
    const tools = [
      labelled(msg("Find a column"), h("input", { type: "search", ...search })),
      button(msg("Untick all"), untickAll, "small quiet"),
    ];
    const found = offered.filter(({ heading }) =>
      folded(titleOf(preview, heading)).includes(folded(sought)),
    );
    const count = { chosen: offered.filter(isChosen).length, total: offered.length };
    const chooser = h(
      "section.panel.stack",
      { "aria-label": msg("Columns to keep"), "data-key": "columns" },
      h("h3", msg("Columns to keep")),
      h("div.settings", tools),
      h("div.column-boxes.tiles", found.map(box)),
      h("small", msg("Chosen: {chosen} of {total}", count)),
    );
    return {
      chooser,
      columns: columns.filter((each) => !offered.includes(each) || isChosen(each)),
    };
  }

  /** @param {Preview} preview */
  function rowChooser(preview) {
    const { columns, layout } = preview;
    hadTooManyRows ||= layout.too_many === "rows";
    if (layout.cards <= MANY_ROWS && !told.top && !told.rows?.length) return null;
    /** @type {(field: string, value: unknown) => void} */
    const set = (field, value) => {
      told[field] = value;
      changed();
    };
    const most = editable(told.top, (text) =>
      set("top", Math.abs(Number.parseInt(text, 10)) || null),
    );
    const order = editable(told.top_by, (heading) => set("top_by", heading || null));
    const rows = editable(told.rows?.join(","), (text) =>
      set("rows", text.trim() ? text.split(",") : []),
    );
    const first = h("option", { value: "" }, msg("The first ones"));
    const best = columns
      .filter((each) => each.has_figures)
      .map(({ heading }) =>
        h(
          "option",
          { value: heading },
          msg("The best in “{column}”", { column: titleOf(preview, heading) }),
        ),
      );
    const settings = [
      labelled(
        msg("Cards to keep"),
        h("input", { type: "number", min: 1, inputmode: "numeric", ...most }),
      ),
      labelled(msg("Which ones"), h("select", order, first, best)),
    ];
    const help = msg("Row numbers such as 2-31, names or groups, with commas between them.");
    return h(
      "details.row-chooser",
      { open: hadTooManyRows },
      h("summary", plural("Choose from {count} row", "Choose from {count} rows", layout.cards)),
      h("div.settings", settings),
      labelled(msg("Only these rows"), h("input", { autocomplete: "off", ...rows }), help),
    );
  }

  return (/** @type {Preview} */ preview) => {
    if (preview.columns.length) table = preview;
    if (!table) return { choosers: [], columns: [] };
    const { chooser, columns } = columnChooser(table);
    return { choosers: [rowChooser(table), chooser], columns: table === preview ? columns : [] };
  };
}
