/** @import { Deck } from "../../../ui/browser/types.js" */
import { msg } from "../../../ui/browser/messages.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { backend } from "./backend.js";

/** A page that is still here this long after leaving has had its loading stopped. */
const ABANDONED_MS = 10_000;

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
 * As `api`, for an answer that is not JSON. With no answer it throws a TypeError, as fetch does.
 * @param {string} path
 * @param {Blob | object} [body]
 * @param {string} [method]
 * @param {AbortSignal} [signal]
 */
export async function request(path, body, method = body ? "POST" : "GET", signal = undefined) {
  const sent = body instanceof Blob || body === undefined ? body : JSON.stringify(body);
  // So that a closing page's last save outlives it. Browsers refuse that to a large body.
  const keepalive = document.hidden && typeof sent === "string" && sent.length < 10_000;
  const init = { method, body: sent, signal, keepalive };
  const answer = await backend.fetch(path, init).catch(async () => {
    // A browser reads no file that was saved again after it was chosen.
    if (
      sent instanceof File &&
      (await sent
        .slice(0, 1)
        .text()
        .catch(() => null)) === null
    )
      throw new Error(msg("The file has changed since you chose it. Choose it again."));
    throw new TypeError(msg("The server cannot be reached. Is trumps still running?"));
  });
  if (answer.ok) return answer;
  const { error } = await answer.json().catch(() => ({}));
  throw new Error(error ?? msg("The server answered {status}.", { status: String(answer.status) }));
}

/** @type {Map<string, Promise<Deck>>} */
const decks = new Map();

/** @param {string} key */
export function fetchDeck(key) {
  // At the bare address, a browser may hold a deck for a year from 0.1.0, in another shape.
  const deck = decks.get(key) ?? api(`decks/${encodeURIComponent(key)}?face`);
  decks.set(key, deck);
  deck.catch(() => decks.delete(key));
  return deck;
}

/**
 * Go to another page. It settles only if this one is seen again, so an action that ends with it
 * takes no second press while the next page loads.
 * @param {string} address
 * @returns {Promise<unknown>}
 */
export function leaveFor(address) {
  backend.go(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, ABANDONED_MS);
  });
}

export const openTable = oneAtATime(async (/** @type {object} */ wanted) => {
  const { code } = await api("tables", wanted);
  await leaveFor(`t/${code}`);
});
