/** @import { Deck } from "../../../ui/browser/types.js" */

import { breaking, cardArt, cardFace } from "../../../ui/browser/card.js";
import { sheet, toast } from "../../../ui/browser/dialogs.js";
import { byId, h, pageData, picture } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { patch } from "../../../ui/browser/patch.js";
import { fetchDeck } from "../../shared/browser/api.js";
import { pictureCredit } from "../../shared/browser/decks/credits.js";

/** @type {import("../../../ui/browser/server.js").Album} */
const album = pageData().album;
const [won, latest] = [new Set(album.won), new Set(album.latest)];
/** Cards to a page, in a deck that has no families. */
const PAGE = 8;

/**
 * @param {Deck} deck
 * @param {number} index
 */
function sticker(deck, index) {
  const card = deck.cards[index];
  if (!won.has(index)) {
    const outline = card.picture && !card.photo && { src: card.picture, alt: "", loading: "lazy" };
    const label = msg("Card {code} is still to win", { code: card.code });
    return h(
      "div.gap.stack",
      { role: "img", "aria-label": label },
      outline ? h("img", outline) : h("b", "?"),
      h("span", card.code),
    );
  }
  const onclick = () =>
    sheet(
      card.name,
      h(
        "div.admired.centred",
        cardFace(deck, index),
        card.description && h("p", { dir: "auto" }, card.description),
        pictureCredit(card),
      ),
    );
  return h(
    "button.sticker.stack",
    { onclick },
    h("span.art", { "aria-hidden": "true" }, cardArt(deck, index)),
    h("strong.name", breaking(card)),
    latest.has(index) && h("span.tag", msg("New")),
  );
}

/** @param {Deck} deck */
function draw(deck) {
  /** @type {Map<string | number, number[]>} */
  const pages = new Map();
  for (const [index, { family }] of deck.cards.entries()) {
    const key = family || Math.floor(index / PAGE);
    if (!pages.get(key)?.push(index)) pages.set(key, [index]);
  }
  const leaves = [...pages].map(([family, cards]) => {
    const have = cards.filter((card) => won.has(card)).length;
    const header = [
      typeof family === "string" && h("h2.name", family),
      have === cards.length && picture("star"),
      h("small", msg("{have} of {all}", { have, all: cards.length })),
    ];
    const stickers = cards.map((card) => sticker(deck, card));
    const parts = [h("header.line", header), h("div.stickers", stickers)];
    return h("section.leaf", { "--frame": deck.cards[cards[0]].colour }, parts);
  });
  patch(byId("book"), leaves);
}

fetchDeck(album.key).then(draw).catch(toast);
