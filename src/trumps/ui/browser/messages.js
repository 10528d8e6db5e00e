// Sentences in the reader's language. Write them whole, as literals with named places, so that they
// can be extracted. The server sends its own sentences ready made.

/** @typedef {string | number | null | undefined} Argument Numbers are written the reader's way. */
/** @typedef {Record<string, Argument>} Arguments */

/**
 * A page in any language but English loads this first.
 * @type {{ form: (count: number) => number | boolean, texts: Record<string, string[]> } | undefined}
 */
const catalogue = Reflect.get(globalThis, "trumpsCatalogue");

export const locale = document.documentElement.dataset.formats;

const PLACE = /\{(\w+)\}/;
const STOP = /^\.(?![.\w])/;
const numbers = new Intl.NumberFormat(locale);

/**
 * @template Value
 * @param {string} template
 * @param {Record<string, Value>} given
 */
function pieces(template, given) {
  return template.split(PLACE).map((piece, place, all) => {
    // The stop of an abbreviation ends the sentence too.
    if (place % 2 === 0)
      return `${given[all[place - 1]]}`.endsWith(".") ? piece.replace(STOP, "") : piece;
    const value = given[piece];
    return typeof value === "number" ? numbers.format(value) : (value ?? "");
  });
}

/** @param {string} key */
function translations(key) {
  return catalogue && Object.hasOwn(catalogue.texts, key) ? catalogue.texts[key] : [];
}

/**
 * @param {string} text
 * @param {Arguments} [given]
 */
export function msg(text, given = {}) {
  return pieces(translations(text)[0] ?? text, given).join("");
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Arguments} [given]
 */
export function plural(one, many, count, given = {}) {
  const whole = Number.isInteger(count) ? Math.abs(count) : 2;
  const template = translations(one)[Number(catalogue?.form(whole))] ?? (whole === 1 ? one : many);
  return pieces(template, { count, ...given }).join("");
}

/**
 * For an English text that has two meanings.
 * @param {string} code
 * @param {string} text
 * @param {Arguments} [given]
 */
export function coded(code, text, given = {}) {
  return pieces(translations(`${code}\u0004${text}`)[0] ?? text, given).join("");
}

/**
 * As `msg`, for a sentence with elements in it. It gives children for `h`.
 * @param {string} text
 * @param {Record<string, Argument | Node>} given
 */
export function rich(text, given) {
  return pieces(translations(text)[0] ?? text, given);
}

/** @param {string[]} items */
export function allOf(items) {
  return new Intl.ListFormat(locale).format(items);
}

/**
 * Names in a row, as short as the reader's language allows: in English, with no "and".
 * @param {string[]} names
 */
export function series(names) {
  return new Intl.ListFormat(locale, { style: "narrow" }).format(names);
}

/**
 * With exactly that many decimals.
 * @param {number} value
 */
export function number(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(locale, digits);
}

/** @param {number} share */
export function percent(share, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return share.toLocaleString(locale, { style: "percent", ...digits });
}
