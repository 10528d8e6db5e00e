/** @import { Deck, Game, Option, Values } from "../../../../ui/browser/types.js" */

import { offerUndo } from "../../../../ui/browser/dialogs.js";
import { h, icon, picture } from "../../../../ui/browser/dom.js";
import { allOf, msg, plural } from "../../../../ui/browser/messages.js";
import { lazy, render } from "../../../../ui/browser/patch.js";
import { api } from "../api.js";
import { GameLength } from "./game-length.js";
import { FIELDS } from "./option-fields.js";
import { RuleChoices, same } from "./rule-choices.js";

/** @typedef {{ option: string, text: string }} Remark */

const FEW_OPTIONS = 4;
const MANY_OPTIONS = 10;
const PICTURES = 3;

/** @param {string} name */
const rulePicture = (name) => name && picture(`rules/${name}`);

/** The ways to play and the house rules, all drawn from the game's own definitions. */
export class RulesForm {
  /** @type {{ problem: string | null, remarks: Remark[], failure?: string }} */
  verdict = { problem: null, remarks: [] };
  /** @type {{ names: string[], decks: Deck[] }} */
  #table = { names: [], decks: [] };
  /** @type {Values} A half-typed number, which only this form knows of. */
  #draft = {};
  /** @type {Values | null} */
  #checked = null;
  #checks = 0;
  #withdrawUndo = () => {};

  /**
   * @param {Game} game
   * @param {(values: Values) => void} onChange
   */
  constructor(game, onChange) {
    this.game = game;
    this.onChange = onChange;
    this.choices = new RuleChoices(game);
    this.length = game.in_the_lab
      ? new GameLength((changes) => this.#change(() => this.choices.set(changes)))
      : null;
  }

  get values() {
    return this.choices.values;
  }

  /**
   * @param {string[]} names
   * @param {Deck[]} decks
   * @param {Values} [saved]
   */
  setTable(names, decks, saved) {
    const values = saved ? { ...saved, ...this.#draft } : this.values;
    const keys = (/** @type {Deck[]} */ list) => list.map((deck) => deck.key);
    const sameTable = same([names, keys(decks)], [this.#table.names, keys(this.#table.decks)]);
    if (sameTable && same(values, this.#checked)) return;
    if (!sameTable) this.#withdrawUndo();
    this.#table = { names, decks };
    if (!same(values, this.values)) this.choices.adopt(values);
    this.#check();
  }

  /** @param {import("../../../../ui/browser/dom.js").Child} [below] */
  view(below) {
    if (!this.#checked) return null;
    const { options, presets } = this.game;
    const changed = this.choices.changed();
    const groups = [...new Set(options.map(({ about }) => about.group))];
    const tiles = presets.map((preset) =>
      lazy(preset.name, preset === this.choices.preset, () => this.#presetTile(preset)),
    );
    const reset = () =>
      this.#undoably(() => {
        this.choices.reset();
        return msg("The house rules were reset.");
      });
    return h(
      "div.rules-form.stack",
      presets.length > 1 && [
        h("h2", msg("Way to play")),
        h("div.presets.tiles", { role: "group", "aria-label": msg("Way to play") }, tiles),
      ],
      this.length?.view(),
      options.length > 0 &&
        h(
          "details.panel",
          { open: options.length <= FEW_OPTIONS },
          h("summary", msg("House rules"), changedTag(changed)),
          h(
            "div.rule-groups.tiles",
            groups.map((title) => this.#lazyGroup(title, changed)),
          ),
          changed.length > 0 && h("button.button.small", { onclick: reset }, msg("Reset all")),
        ),
      h("div.remarks", { role: "status" }, remarkList(this.verdict.remarks)),
      below,
    );
  }

  /** @param {Game["presets"][number]} preset */
  #presetTile(preset) {
    const onclick = () =>
      this.#undoably(() => {
        const titles = this.choices.choose(preset).map(({ about }) => about.title);
        const places = { preset: preset.title, rules: allOf(titles) };
        return titles.length > 0 && msg("{preset} replaces your choice of: {rules}.", places);
      });
    const chosen = String(preset === this.choices.preset);
    return h(
      "button.choice",
      { "aria-pressed": chosen, "data-key": preset.name, onclick },
      h("strong", rulePicture(preset.picture), preset.title),
      h("small", preset.help),
    );
  }

  /**
   * Only the group that is being typed in is drawn again.
   * @param {string} title
   * @param {Option[]} changed
   */
  #lazyGroup(title, changed) {
    const options = this.game.options.filter(({ about }) => about.group === title);
    const { names, decks } = this.#table;
    const values = options.map((option) => [this.values[option.name], changed.includes(option)]);
    const facts = [values, this.verdict.remarks, names, decks.map(({ key }) => key)];
    return lazy(title, facts, () => this.#group(title, options, changed));
  }

  /**
   * Related house rules. In a game that has many, they are a tile that opens.
   * @param {string} title
   * @param {Option[]} options
   * @param {Option[]} changed
   */
  #group(title, options, changed) {
    const fields = h("div.fields.tiles", ...options.map((option) => this.#row(option)));
    if (this.game.options.length <= MANY_OPTIONS)
      return h("div.rule-group", title && h("h3", title), fields);
    const pictures = options.slice(0, PICTURES).map(({ about }) => rulePicture(about.picture));
    const tag = changedTag(changed.filter((option) => options.includes(option)));
    const summary = [h("span.rule-pictures", pictures), title, tag, icon("up")];
    return h("details.rule-group", h("summary", summary), fields);
  }

  /** @param {Option} option */
  #row(option) {
    const { name } = option;
    const set = (/** @type {any} */ value, isDraft = false) => {
      this.#withdrawUndo();
      this.#change(() => this.choices.set({ [name]: value }), isDraft ? { [name]: value } : null);
    };
    const { kind, title, help } = option.about;
    const control = FIELDS[kind]({ option, value: this.values[name], set, ...this.#table });
    if (Array.isArray(control) && !control.length) return null;
    const emblem = rulePicture(option.about.picture);
    const about = h("span", h("strong", emblem, title), h("small", help));
    const group = { role: "group", "aria-label": title };
    const remarks = this.verdict.remarks.filter((remark) => remark.option === name);
    return h(
      "div",
      { "data-key": name },
      Array.isArray(control)
        ? h("div.field.wide", group, about, h("div.row", control))
        : h("label.field", about, control),
      h("div.remarks", { "aria-live": "polite" }, remarkList(remarks)),
    );
  }

  /**
   * @param {() => void} change
   * @param {Values | null} [draft]
   */
  #change(change, draft) {
    change();
    this.#draft = draft ?? {};
    this.#check();
    if (!draft) this.onChange(this.values);
    render();
  }

  /** @param {() => string | false} change It says what was lost, if anything was. */
  #undoably(change) {
    const before = this.choices.kept;
    this.#change(() => {
      const lost = change();
      if (!lost) return;
      const undo = () => this.#change(() => this.choices.restore(before));
      this.#withdrawUndo = offerUndo(lost, undo);
    });
  }

  /** Ask the server what it makes of the rules, and how long they take. */
  async #check() {
    const turn = ++this.#checks;
    const { names, decks } = this.#table;
    this.#checked = this.values;
    this.length?.show(decks[0], Math.max(names.length, this.game.least), this.values);
    const table = { decks: decks.map(({ key }) => key), people: names.map(() => ({})) };
    const asked = { game: this.game.name, rules: this.values, lobby: true, ...table };
    const verdict = await api("setups", asked).catch((error) => ({
      problem: null,
      remarks: [],
      failure: error.message,
    }));
    if (turn !== this.#checks || same(verdict, this.verdict)) return;
    this.verdict = verdict;
    render();
  }
}

/** Bring the form's first remark into view. */
export function showRemarks() {
  const beside = document.querySelector(".rules-form > [open] .remark");
  beside?.closest("details.rule-group")?.setAttribute("open", "");
  (beside ?? document.querySelector(".rules-form > .remarks"))?.scrollIntoView({ block: "center" });
}

/** @param {Option[]} changed */
function changedTag({ length }) {
  return length > 0 && h("span.tag", plural("{count} changed", "{count} changed", length));
}

/** @param {Remark[]} remarks */
function remarkList(remarks) {
  return [...new Set(remarks.map(({ text }) => text))].map((text) => h("p.remark", text));
}
