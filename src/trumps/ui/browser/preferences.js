// What this browser remembers. Private windows may refuse storage, and then it lasts for the page.

/** @type {Map<string, any>} */
const known = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
export function recall(name, usual) {
  try {
    return known.get(name) ?? JSON.parse(localStorage.getItem(`trumps.${name}`) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`trumps.${name}`, JSON.stringify(value));
    known.delete(name);
  } catch {
    known.set(name, value);
  }
}
