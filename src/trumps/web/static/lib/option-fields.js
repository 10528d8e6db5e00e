// One control for each kind of option that core/options.py knows.

/** @import { Deck, Option } from "./types.js" */
import { h } from "./dom.js";

/**
 * @typedef {object} Field
 * @property {Option} option
 * @property {any} value
 * @property {(value: any) => void} set
 * @property {string[]} names The seats' names.
 * @property {Deck[]} decks
 */

/**
 * @param {Field} field
 * @param {[any, string][]} choices
 */
function select({ option, value, set }, choices) {
  const entries = choices.map(([each, label]) => h("option", { selected: each === value }, label));
  const control = h(
    "select",
    { "aria-label": option.about.title, "data-key": option.name },
    entries,
  );
  control.addEventListener("change", () => set(choices[control.selectedIndex][0]));
  return control;
}

/**
 * @param {string} label
 * @param {number | null | undefined} value
 * @param {(value: number | null) => void} set
 * @param {Record<string, any>} props
 */
function number(label, value, set, props) {
  const control = h("input", { type: "number", value, "aria-label": label, ...props });
  control.addEventListener("change", () =>
    set(control.value === "" ? null : Number(control.value)),
  );
  return control;
}

/**
 * @param {Field} field
 * @param {[any, string][]} choices
 */
function several({ option, value, set }, choices) {
  return choices.map(([each, label]) => {
    const box = h("input", { type: "checkbox", checked: value.includes(each), name: option.name });
    box.addEventListener("change", () => {
      value = box.checked ? [...value, each] : value.filter((/** @type {any} */ v) => v !== each);
      set(value);
    });
    return h("label.check", {}, box, label);
  });
}

/** @type {Record<Option["about"]["kind"], (field: Field) => HTMLElement | HTMLElement[]>} */
export const FIELDS = {
  choice: (field) => select(field, field.option.choices),

  seat: (field) => select(field, [...field.names.entries(), ["random", "Drawn at random"]]),

  seats: (field) => several(field, [...field.names.entries()]),

  flag({ option, value, set }) {
    const about = { role: "switch", "aria-label": option.about.title, "data-key": option.name };
    const box = h("input", { type: "checkbox", checked: value, ...about });
    box.addEventListener("change", () => set(box.checked));
    return box;
  },

  number({ option, value, set }) {
    const { title, least, most, unset } = option.about;
    const props = {
      min: least,
      max: most,
      placeholder: unset || option.default,
      "data-key": option.name,
    };
    return number(title, value, (typed) => set(typed ?? (unset ? null : option.default)), props);
  },

  per_seat({ option, value, set, names }) {
    const counts = names.map((_, seat) => value[seat] ?? 0);
    return names.map((name, seat) => {
      const change = (/** @type {number | null} */ count) => {
        counts[seat] = count ?? 0;
        set(counts.some(Boolean) ? [...counts] : []);
      };
      return h(
        "label.pair",
        {},
        name,
        number(`${option.about.title}: ${name}`, counts[seat], change, { min: 0 }),
      );
    });
  },

  categories(field) {
    const labels = field.decks.flatMap((deck) =>
      deck.categories.map(({ name, label, lower }) => {
        const flipped = `${label}: ${lower ? "highest" : "lowest"} wins`;
        return /** @type {[string, string]} */ ([name, flipped]);
      }),
    );
    return several(field, [...new Map(labels)]);
  },

  words({ value, set, decks }) {
    const agreed = new Map(Object.entries(value));
    return decks.flatMap((deck) =>
      Object.entries(deck.words).map(([word, usual]) => {
        const change = (/** @type {number | null} */ typed) => {
          if (typed === null) agreed.delete(word);
          else agreed.set(word, typed);
          set(Object.fromEntries(agreed));
        };
        const props = { step: "any", placeholder: usual ?? "none" };
        return h(
          "label.pair",
          {},
          word,
          number(`The number for ${word}`, agreed.get(word), change, props),
        );
      }),
    );
  },
};
