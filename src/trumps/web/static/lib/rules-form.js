/** @import { Deck, Game, Option, Values } from "./types.js" */
import { fill, h } from "./dom.js";
import { GameLength } from "./game-length.js";
import { FIELDS } from "./option-fields.js";

const FEW_OPTIONS = 4;

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The ways to play and the house rules, all drawn from the game's own definitions. */
export class RulesForm {
  /**
   * @param {Game} game
   * @param {(values: Values) => void} onChange
   */
  constructor(game, onChange) {
    this.game = game;
    this.onChange = onChange;
    this.values = this.valuesOf(game.presets[0]);
    /** @type {{ names: string[], decks: Deck[] }} */
    this.table = { names: [], decks: [] };
    this.presets = h("div.presets", { role: "group", "aria-label": "Way to play" });
    this.changes = h("span.tag");
    this.fields = h("div.fields");
    this.length = game.in_the_lab
      ? new GameLength((changes) => this.replace({ ...this.values, ...changes }))
      : null;
    const title = h("summary", {}, "House rules", this.changes);
    this.element = h(
      "div.rules-form",
      {},
      game.presets.length > 1 && [h("h2", {}, "Way to play"), this.presets],
      this.length?.element,
      game.options.length > 0 &&
        h("details.panel", { open: game.options.length <= FEW_OPTIONS }, title, this.fields),
    );
  }

  /**
   * @param {string[]} names
   * @param {Deck[]} decks
   * @param {Values} [values]
   */
  show(names, decks, values = this.values) {
    const unchanged = same(names, this.table.names) && same(values, this.values);
    const keys = (/** @type {Deck[]} */ list) => list.map((deck) => deck.key);
    if (unchanged && this.fields.firstChild && same(keys(decks), keys(this.table.decks))) return;
    this.table = { names, decks };
    this.values = values;
    this.draw();
  }

  /**
   * Undo the options of some kinds, once the seats or categories that they name have changed.
   * @param {Option["about"]["kind"][]} kinds
   */
  forget(...kinds) {
    for (const { name, about, default: usual } of this.game.options) {
      if (kinds.includes(about.kind) && this.values[name] !== "random") this.values[name] = usual;
    }
  }

  /** @param {Game["presets"][number]} preset */
  valuesOf(preset) {
    const usual = Object.fromEntries(this.game.options.map((each) => [each.name, each.default]));
    return { ...usual, ...preset.values };
  }

  /** @param {Values} values */
  replace(values) {
    this.values = values;
    this.draw();
    this.onChange(values);
  }

  draw() {
    const groups = new Set(this.game.options.map((option) => option.about.group));
    const sections = [...groups].flatMap((group) => [
      group && h("h3", {}, group),
      ...this.game.options
        .filter((each) => each.about.group === group)
        .map((each) => this.row(each)),
    ]);
    fill(this.fields, sections);
    this.drawPresets();
  }

  /** The preset that the rules are nearest to is the one that looks chosen. */
  drawPresets() {
    const { presets, options } = this.game;
    const distances = presets.map((preset) => {
      const values = this.valuesOf(preset);
      return options.filter(({ name }) => !same(values[name], this.values[name])).length;
    });
    const changed = Math.min(...distances);
    fill(this.changes, changed > 0 && `${changed} changed`);
    const tiles = presets.map((preset, place) => {
      const onclick = () => this.replace(this.valuesOf(preset));
      const chosen = String(place === distances.indexOf(changed));
      const props = { type: "button", "aria-pressed": chosen, "data-key": preset.name, onclick };
      return h("button.choice", props, h("strong", {}, preset.title), h("small", {}, preset.help));
    });
    fill(this.presets, tiles);
    const { names, decks } = this.table;
    this.length?.show(decks[0], Math.max(names.length, this.game.least), this.values);
  }

  /** @param {Option} option */
  row(option) {
    const set = (/** @type {any} */ value) => {
      this.values = { ...this.values, [option.name]: value };
      this.drawPresets();
      this.onChange(this.values);
    };
    const { kind, title, help } = option.about;
    const control = FIELDS[kind]({ option, value: this.values[option.name], set, ...this.table });
    const about = h("span", {}, h("strong", {}, title), h("small", {}, help));
    if (!Array.isArray(control)) return h("label.field", {}, about, control);
    if (!control.length) return null;
    return h(
      "div.field.wide",
      { role: "group", "aria-label": title },
      about,
      h("div.row", {}, control),
    );
  }
}
