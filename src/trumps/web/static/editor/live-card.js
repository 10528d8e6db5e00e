/** @import { Deck } from "/static/ui/types.js" */
/** @import { Editing } from "./editing.js" */
import { cardFace } from "/static/ui/card.js";
import { h } from "/static/ui/dom.js";
import { coded, msg } from "/static/ui/messages.js";
import { redraw } from "./fields.js";

export const ROLES = {
  "": coded("editor.not-special", "No"),
  supertrump: msg("Supertrump"),
  super: msg("Super"),
  mini: msg("Mini"),
};

/**
 * The chosen card, as it will be played.
 * @param {Editing} editing
 */
export function liveCard(editing) {
  const element = h("div.live-card");
  let [code, colour] = ["", ""];

  function show() {
    const card = editing.draft.cards[editing.chosen];
    if (!card) return redraw(element, null, () => null);
    const worded = editing.face?.cards[0];
    ({ code, colour } = worded ?? { code, colour });
    const deck = editing.face ?? sketch(editing, code, colour);
    const picture = editing.draft.pictures[card.picture ?? ""];
    deck.cards[0].picture = picture ? editing.address(card.picture ?? "") : null;
    deck.cards[0].photo = !picture?.name.toLowerCase().endsWith(".svg");
    const ribbon = card.role ? ROLES[card.role] : undefined;
    const categories = deck.categories.map((each) => each.name);
    redraw(element, [deck, ribbon], () => cardFace(deck, 0, { ribbon, categories }));
  }

  return { element, show };
}

/**
 * The card as typed, for the moment before the server has read it.
 * @param {Editing} editing
 * @param {string} code
 * @param {string} colour
 * @returns {Deck}
 */
function sketch({ draft, chosen, categoryIds, cardIds, columns, page }, code, colour) {
  const card = draft.cards[chosen];
  const theme = page.themes[draft.theme ?? ""] ?? page.themes.classic;
  const used = categoryIds.filter((id) => draft.categories[id].name || id in card.cells);
  const categories = used.map((id) => {
    const name = draft.categories[id].name || columns[id]?.heading || "";
    const label = name.replace(` (${columns[id]?.unit})`, "");
    return { name, label, lower: draft.categories[id].better === "lower", extra: false };
  });
  const face = {
    name: card.name || msg("Card {number}", { number: String(cardIds.indexOf(chosen) + 1) }),
    code: card.code || code,
    family: card.family ?? "",
    description: card.description ?? "",
    colour: theme.frames.includes(colour) ? colour : theme.frames[0],
    picture: null,
    photo: true,
    values: [],
    figures: used.map((id) => {
      const text = String(card.cells[id] ?? "") || "–";
      return /** @type {[string, string]} */ ([
        text,
        /\d$/.test(text) ? (columns[id]?.unit ?? "") : "",
      ]);
    }),
  };
  return {
    key: "",
    name: "",
    description: "",
    credits: "",
    size: 1,
    words: {},
    theme,
    categories,
    cards: [face],
  };
}
