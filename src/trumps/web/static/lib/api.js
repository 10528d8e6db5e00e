/** @import { Deck } from "./types.js" */

/**
 * Ask the server. A refusal is thrown as an Error whose message is for the player.
 * @param {string} path Below /api/.
 * @param {Blob | object} [body]
 * @param {string} [method]
 */
export async function api(path, body, method) {
  return (await request(path, body, method)).json().catch(() => ({}));
}

/**
 * As `api`, for an answer that is not JSON.
 * @param {string} path
 * @param {Blob | object} [body]
 * @param {string} [method]
 * @param {AbortSignal} [signal]
 */
export async function request(path, body, method = body ? "POST" : "GET", signal = undefined) {
  const sent = body instanceof Blob || body === undefined ? body : JSON.stringify(body);
  const response = await fetch(`/api/${path}`, { method, body: sent, signal }).catch(() => {
    throw new Error("The server cannot be reached. Is trumps still running?");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? `The server answered ${response.status}.`);
}

/** @type {Map<string, Deck>} */
const decks = new Map();

/** @param {string} key */
export async function fetchDeck(key) {
  /** @type {Deck} */
  const deck = decks.get(key) ?? (await api(`decks/${encodeURIComponent(key)}`));
  decks.set(key, deck);
  return deck;
}

/** @param {object} wanted */
export async function openTable(wanted) {
  const { code } = await api("tables", wanted);
  location.assign(`/t/${code}`);
}
