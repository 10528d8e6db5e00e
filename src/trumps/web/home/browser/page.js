/** @import { Deck } from "../../../ui/browser/types.js" */
/** @import { Listing } from "../../shared/browser/decks/server.js" */

import { cardFace } from "../../../ui/browser/card.js";
import { deckCover } from "../../../ui/browser/deck-cover.js";
import { attempt, sheet, toast } from "../../../ui/browser/dialogs.js";
import { byId, h, pageData } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { kept, mount, patch, render } from "../../../ui/browser/patch.js";
import { remember } from "../../../ui/browser/preferences.js";
import { api, fetchDeck, leaveFor, openTable } from "../../shared/browser/api.js";
import { showCredits } from "../../shared/browser/decks/credits.js";
import { deckFileTile, deckLinks, importTable } from "../../shared/browser/decks/deck-upload.js";
import { phonesNotice } from "../../shared/browser/phones.js";
import { playRung, whoPlays } from "../../shared/browser/players.js";
import { appDecks } from "./app-decks.js";
import { library } from "./library.js";
import { edit, makeFrom, namesIn, waysToMake } from "./new-deck.js";

const { game, deck: usualDeck } = pageData();

const isOwner = Boolean(document.getElementById("ways-to-make"));

/**
 * @param {Deck} deck
 * @param {string[]} notes
 */
function play(deck, notes) {
  remember("imported", { key: deck.key, notes });
  return leaveFor(deckLinks(deck.key).play(game));
}

/** @type {{ covers: Deck[], listing: Listing | null }} */
const state = { covers: [], listing: null };

const load = () =>
  attempt(async () => {
    state.covers = await api("decks");
    render();
    if (isOwner) state.listing = await api("library");
    render();
  });

function upload() {
  const ways = { ...(isOwner && { [msg("Edit the cards")]: edit }), [msg("Play")]: play };
  return deckFileTile(async (table, pictures) =>
    isOwner && (pictures.length || (await namesIn(table)))
      ? makeFrom({ table, pictures })
      : importTable(table, pictures, ways),
  );
}

function deckTiles() {
  const tiles = state.covers.map((cover) =>
    kept(cover, () => h("a.deck", { href: deckLinks(cover.key).play(game) }, deckCover(cover))),
  );
  return tiles.length > 0 && [tiles, kept("upload", upload)];
}

/** @param {Deck} deck */
function showFan(deck) {
  const behind = [1, 2].map((third) => cardFace(deck, Math.floor((deck.size * third) / 3)));
  patch(byId("fan"), behind, cardFace(deck, 0, { called: deck.categories[0].name }));
}

async function offerToInvitePhones() {
  /** @type {HTMLElement | null} */
  const notice = await phonesNotice(() => notice?.remove());
  if (notice) document.querySelector("main")?.prepend(notice);
}

document.getElementById("play-together")?.addEventListener("click", () => {
  whoPlays()
    .then((person) => openTable({ game, decks: [usualDeck], people: [person], lobby: true }))
    .catch(toast);
});
document.getElementById("other-deck")?.addEventListener("click", () => {
  const tile = (/** @type {Deck} */ cover) => {
    const onclick = () => playRung({ deck: cover.key }).catch(toast);
    return kept(cover, () => h("button.deck", { onclick }, deckCover(cover)));
  };
  sheet(
    msg("Pick a deck"),
    mount(h("div.decks"), () => state.covers.map(tile)),
  );
});
byId("credits").addEventListener("click", () => {
  showCredits(state.covers.length ? state.covers.map((cover) => cover.key) : [usualDeck]);
});
document.getElementById("guests")?.addEventListener("change", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  api("settings", { guests_may_start: box.checked }, "PUT").catch((error) => {
    box.checked = !box.checked;
    toast(error);
  });
});

if (byId("fan")) fetchDeck(usualDeck).then(showFan).catch(toast);
if (byId("decks")) {
  mount(byId("decks"), deckTiles);
  load();
}
if (byId("app-decks")) mount(byId("app-decks"), () => appDecks(state.covers, load));
if (isOwner) {
  const yourDecks = library(load);
  mount(byId("your-decks"), () => state.listing && yourDecks(state.listing));
  mount(byId("ways-to-make"), () => state.covers.length > 0 && waysToMake(state.covers));
  offerToInvitePhones();
}
