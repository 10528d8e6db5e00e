// One control for each kind of option that core/options.py knows.

import { h } from "../../../../ui/browser/dom.js";
/** @import { Deck, Option } from "../../../../ui/browser/types.js" */
import { msg } from "../../../../ui/browser/messages.js";
import { selectOf, tickBox } from "../fields.js";

/**
 * @typedef {object} Field
 * @property {Option} option
 * @property {any} value
 * @property {(value: any, isDraft?: boolean) => void} set A draft is a half-typed number.
 * @property {string[]} names The seats' names.
 * @property {Deck[]} decks
 */

/**
 * @param {Field} field
 * @param {[any, string][]} choices
 */
function select({ option, value, set }, choices) {
  return selectOf(option.about.title, choices, value, set);
}

/**
 * @param {string} label
 * @param {number | null | undefined} value
 * @param {(value: number | null, isDraft: boolean) => void} set
 * @param {Record<string, any>} props
 */
function number(label, value, set, props) {
  /** @param {Event & { currentTarget: HTMLInputElement }} event */
  const onEdit = ({ type, currentTarget: { value: text, validity } }) => {
    // A valid number was taken as it was typed. Any other is a draft until the field is left.
    if (type === "change" && validity.valid) return;
    set(text === "" ? null : Number(text), type === "input" && !validity.valid);
  };
  const about = { type: "number", "aria-label": label, oninput: onEdit, onchange: onEdit };
  return h("input", { value, ...about, ...props });
}

/**
 * @param {Field} field
 * @param {[any, string][]} choices
 */
function several({ option, value, set }, choices) {
  return choices.map(([each, label]) => {
    const checked = value.includes(each);
    const onchange = () =>
      set(checked ? value.filter((/** @type {any} */ other) => other !== each) : [...value, each]);
    const box = h("input", { type: "checkbox", checked, name: option.name, onchange });
    return h("label.check", box, h("bdi", label));
  });
}

/** @type {Record<Option["about"]["kind"], (field: Field) => HTMLElement | HTMLElement[]>} */
export const FIELDS = {
  choice: (field) => select(field, field.option.choices),

  seat: (field) => select(field, [...field.names.entries(), ["random", msg("Drawn at random")]]),

  seats: (field) => several(field, [...field.names.entries()]),

  flag: ({ option, value, set }) =>
    tickBox(value, set, { role: "switch", "aria-label": option.about.title }),

  number({ option, value, set }) {
    const { title, least, most, unset } = option.about;
    const props = {
      min: least,
      max: most,
      placeholder: { all: msg("All"), none: msg("None"), "": option.default }[unset],
    };
    const empty = unset ? null : option.default;
    return number(title, value, (typed, isDraft) => set(typed ?? empty, isDraft), props);
  },

  per_seat({ option, value, set, names }) {
    const counts = names.map((_, seat) => value[seat] ?? 0);
    return names.map((name, seat) => {
      const change = (/** @type {number | null} */ count, isDraft = false) => {
        counts[seat] = count ?? 0;
        set(counts.some(Boolean) ? [...counts] : [], isDraft);
      };
      return h(
        "label.pair",
        { "data-key": name },
        h("bdi", name),
        number(`${option.about.title}: ${name}`, counts[seat], change, { min: 0 }),
      );
    });
  },

  categories(field) {
    const labels = field.decks.flatMap((deck) =>
      deck.categories.map(({ name, label, lower }) => {
        const flipped = lower
          ? msg("{category}: highest wins", { category: label })
          : msg("{category}: lowest wins", { category: label });
        return /** @type {[string, string]} */ ([name, flipped]);
      }),
    );
    return several(field, [...new Map(labels)]);
  },

  words({ value, set, decks }) {
    const agreed = new Map(Object.entries(value));
    return decks.flatMap((deck) =>
      Object.entries(deck.words).map(([word, usual]) => {
        const change = (/** @type {number | null} */ typed, isDraft = false) => {
          if (typed === null) agreed.delete(word);
          else agreed.set(word, typed);
          set(Object.fromEntries(agreed), isDraft);
        };
        const props = { step: "any", placeholder: usual ?? "" };
        const shown = new Map(deck.categories.flatMap((each) => each.reworded)).get(word) ?? word;
        return h(
          "label.pair",
          { "data-key": word },
          h("bdi", shown),
          number(msg("The number for {word}", { word: shown }), agreed.get(word), change, props),
        );
      }),
    );
  },
};
