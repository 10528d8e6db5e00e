// The teacher's form for a topic, its categories and any subjects to hand out.

/** @import { Measure, Range, Task } from "../../shared/browser/class/server.js" */
import { byId, formFor, h, iconButton } from "../../../ui/browser/dom.js";
import { locale, msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { button, editable, labelled, tickBox } from "../../shared/browser/fields.js";
import { page, send, state } from "./screen.js";

/** @typedef {Partial<Omit<Measure, keyof Range>> & Range} Edit What was typed in one category. */

const USUAL_CATEGORIES = 4;
const TITLE = { maxlength: page.title_length, autocomplete: "off" };
// A number field would read 0,5 by the browser's rules, and not as the pupils' figures are read.
const numerals = new Intl.NumberFormat(locale, { useGrouping: false, maximumFractionDigits: 12 });

/** @returns {Measure} */
function blank() {
  const key = `c${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  return { key, name: "", unit: "", lower: false, least: null, most: null, kind: "fact" };
}

/**
 * @param {string} label
 * @param {Record<string, any>} edit
 * @param {string} key
 * @param {string | number | null} saved
 * @param {Record<string, any>} props
 */
function field(label, edit, key, saved, props = {}) {
  const shown = edit[key] ?? (typeof saved === "number" ? numerals.format(saved) : saved);
  const text = editable(shown, (typed) => Object.assign(edit, { [key]: typed }));
  const control = props.rows ? h("textarea", { ...text, ...props }) : null;
  return labelled(label, control ?? h("input", { ...text, ...TITLE, ...props }));
}

/**
 * Returns its view. It holds only what was typed here, so it undoes nothing of another tab's.
 * @param {() => void} [onSet]
 */
export function taskForm(onSet) {
  /** @type {() => Task | null} */
  const saved = () => state.view?.task;
  /** @type {{ topic?: string, subjects?: string }} */
  const typed = {};
  /** @type {Map<string, Edit | null>} By key. A category that was removed here has null. */
  const edits = new Map();
  const added = Array.from({ length: saved() ? 0 : USUAL_CATEGORIES }, blank);
  let problem = "";

  function rows() {
    const known = saved()?.categories ?? [];
    const all = [...known, ...added.filter(({ key }) => known.every((each) => each.key !== key))];
    for (const { key } of all) if (!edits.has(key)) edits.set(key, {});
    return all.flatMap((row) => {
      const edit = edits.get(row.key);
      return edit ? [{ row, edit }] : [];
    });
  }

  function add() {
    const row = blank();
    added.push(row);
    render();
    byId(row.key).querySelector("input")?.focus();
  }

  function submit() {
    const [task, ranges] = [saved(), /** @type {Record<string, Range>} */ ({})];
    const categories = rows()
      .map(({ row, edit: { least, most, ...others } }) => {
        ranges[row.key] = { least, most };
        return { ...row, ...others };
      })
      .filter((each) => each.name.trim() || each.unit);
    const topic = typed.topic ?? task?.topic ?? "";
    const subjects = typed.subjects?.split("\n") ?? task?.subjects ?? [];
    const wanted = { topic, categories, subjects, answers: task?.answers ?? {}, usual_mark: null };
    send({ type: "set_task", task: wanted, ranges, is_first: !task }, onSet, (error) => {
      problem = error.message;
      render();
    });
  }

  /** @type {(each: { row: Measure, edit: Edit }, at: number) => HTMLElement} */
  const category = ({ row, edit }, at) => {
    const box = tickBox(edit.lower ?? row.lower, (lower) => Object.assign(edit, { lower }));
    const remove = () => {
      edits.set(row.key, null);
      render();
    };
    const unit = { maxlength: page.unit_length, placeholder: !at && "m" };
    return h(
      "div.measure.row",
      { id: row.key, role: "group", "aria-label": msg("Category") },
      field(msg("Category"), edit, "name", row.name, { placeholder: !at && msg("Length") }),
      field(msg("Unit"), edit, "unit", row.unit, unit),
      field(msg("At least"), edit, "least", row.least),
      field(msg("At most"), edit, "most", row.most),
      h("label.check", box, msg("Lowest wins")),
      iconButton("close", msg("Remove this category"), remove),
    );
  };

  return () => {
    const task = saved();
    const hasRoom = rows().length < page.most_categories;
    const more = hasRoom && button(msg("Add a category"), add, "small");
    const help = h("small", msg("A figure outside its range is questioned as it is typed."));
    const finish = task ? msg("Save") : msg("Start making cards");
    const topic = { required: true, placeholder: msg("Dinosaurs") };
    const subjects = msg("Subjects to hand out, one a line (if you like)");
    return formFor(
      "stack",
      submit,
      field(msg("Topic"), typed, "topic", task?.topic ?? "", topic),
      rows().map(category),
      h("div.row", more, help),
      field(subjects, typed, "subjects", task?.subjects.join("\n") ?? "", { rows: 3 }),
      h("div", { role: "alert" }, problem && h("p.problem", problem)),
      h("div.row", h("button.button.primary.big", finish)),
    );
  };
}
