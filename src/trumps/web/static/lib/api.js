/** @import { Deck } from "./types.js" */

/**
 * Ask the server. A refusal is thrown as an Error whose message is for the player.
 * @param {string} path Below /api/.
 * @param {Blob | object} [body]
 * @param {string} [method]
 */
export async function api(path, body, method = body ? "POST" : "GET") {
  const sent = body instanceof Blob || body === undefined ? body : JSON.stringify(body);
  const response = await fetch(`/api/${path}`, { method, body: sent }).catch(() => {
    throw new Error("The server cannot be reached. Is trumps still running?");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error ?? `The server answered ${response.status}.`);
  return answer;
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
