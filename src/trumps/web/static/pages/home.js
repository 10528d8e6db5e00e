/** @import { Deck } from "../lib/types.js" */
import { api, fetchDeck, openTable } from "../lib/api.js";
import { cardFace } from "../lib/card.js";
import { deckCover, uploadTile } from "../lib/deck-tiles.js";
import { toast } from "../lib/dialogs.js";
import { byId, fill, h, pageData } from "../lib/dom.js";
import { me } from "../lib/person.js";
import { remember } from "../lib/preferences.js";

const { game, deck: usualDeck, bot } = pageData();

/** @param {Deck} deck */
const setUp = (deck) => `/new/${game}?deck=${encodeURIComponent(deck.key)}`;

async function showDecks() {
  /** @type {Deck[]} */
  const covers = await api("decks");
  const upload = uploadTile((deck, notes) => {
    remember("imported", { key: deck.key, notes });
    location.assign(setUp(deck));
  });
  const tiles = covers.map((cover) => h("a.deck", { href: setUp(cover) }, deckCover(cover)));
  fill(byId("decks"), tiles, upload);
}

async function showFan() {
  const deck = await fetchDeck(usualDeck);
  const cards = [Math.floor(deck.size / 3), Math.floor((deck.size * 2) / 3), 0];
  const called = (/** @type {number} */ card) => (card === 0 ? deck.categories[0].name : undefined);
  fill(
    byId("fan"),
    cards.map((card) => cardFace(deck, card, { called: called(card) })),
  );
}

document.getElementById("play-now")?.addEventListener("click", () => {
  openTable({ game, people: [me()], bots: [bot] }).catch(toast);
});
document.getElementById("play-together")?.addEventListener("click", () => {
  openTable({ game, people: [me()], lobby: true }).catch(toast);
});
document.getElementById("guests")?.addEventListener("change", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  api("settings", { guests_may_start: box.checked }, "PUT").catch((error) => {
    box.checked = !box.checked;
    toast(error);
  });
});

showFan().catch(toast);
if (document.getElementById("decks")) showDecks().catch(toast);
