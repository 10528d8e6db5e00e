/** @import { Deck } from "./types.js" */

import { h, icon } from "./dom.js";
import { msg } from "./messages.js";

/**
 * @typedef {object} Look
 * @property {string[]} [categories] Those in play. Left out, all but the extra figures.
 * @property {string[]} [lower] Those where lower wins. Left out, as the deck says.
 * @property {string} [called] The category to make stand out.
 * @property {Record<string, string>} [notes] A few words on a category, such as why it is barred.
 * @property {(category: string) => void} [onCall] Makes each figure a button.
 * @property {string[]} [closed] Figures that cannot be called now.
 * @property {string[]} [masked] Figures whose values are hidden.
 * @property {Record<string, number>} [bars] How full to draw each figure's bar, from 0 to 1.
 * @property {string} [ribbon] A word across the picture, such as "Supertrump".
 */

/**
 * A card, face up. It fills the width that it is given, and drops detail as that shrinks.
 * @param {Deck} deck
 * @param {number} index
 * @param {Look} [look]
 */
export function cardFace(deck, index, look = {}) {
  const card = deck.cards[index];
  const rows = deck.categories.flatMap((category, column) =>
    (look.categories?.includes(category.name) ?? !category.extra)
      ? [figureRow(deck, index, column, look)]
      : [],
  );
  const columns = rows.length > 8 ? 2 : 1;
  return h(
    "div.card",
    {
      role: "group",
      "aria-label": card.name,
      class: `columns-${columns}${look.called ? " has-call" : ""}`,
      "--frame": card.colour,
      "--paper": deck.theme.paper,
      "--card-ink": deck.theme.ink,
      "--rows": Math.ceil(rows.length / columns),
      "--name-size": Math.max(0.6, Math.min(1, (15 / card.name.length) ** 0.6)),
    },
    h(
      "div.card-body",
      {},
      h(
        "div.card-head",
        {},
        h("span.card-name", {}, card.name),
        h("span.card-code", {}, card.code),
      ),
      cardArt(deck, index, look.ribbon),
      card.description && h("p.card-text", { title: card.description }, card.description),
      h("div.figures", {}, rows),
    ),
  );
}

/**
 * A card's picture on its family's colour. A card without one gets its initials.
 * @param {Deck} deck
 * @param {number} index
 * @param {string} [ribbon]
 */
export function cardArt(deck, index, ribbon) {
  const card = deck.cards[index];
  const words = card.name.match(/[\p{L}\p{N}]+/gu) ?? [card.name];
  const initials = words.slice(0, 2).map((word) => [...word][0]?.toUpperCase());
  return h(
    "div.card-art",
    { "--frame": card.colour, "--paper": deck.theme.paper },
    card.picture
      ? h("img", { src: card.picture, alt: "", class: card.photo && "photo", draggable: "false" })
      : h("span.initials", { "aria-hidden": "true" }, initials.join("")),
    card.family && h("span.card-family", {}, card.family),
    ribbon && h("span.ribbon", {}, ribbon),
  );
}

/**
 * @param {Deck} deck
 * @param {number} index
 * @param {number} column
 * @param {Look} look
 */
function figureRow(deck, index, column, look) {
  const { name, label, lower } = deck.categories[column];
  const [text, unit] = look.masked?.includes(name) ? ["?", ""] : deck.cards[index].figures[column];
  const closed = look.closed?.includes(name);
  const note = look.notes?.[name];
  const { onCall } = look;
  const button = onCall && {
    type: "button",
    "aria-disabled": closed && "true",
    // The second half of a double tap was meant for whatever stood here a moment ago.
    onclick: (/** @type {MouseEvent} */ event) => closed || event.detail > 1 || onCall(name),
  };
  return h(
    button ? "button.figure" : "div.figure",
    {
      class: [name === look.called && "called", closed && "closed"].filter(Boolean).join(" "),
      "data-key": name,
      "--bar": look.bars && `${4 + 96 * look.bars[name]}%`,
      "--fit": Math.max(0.55, Math.min(1, 9 / (text.length + unit.length * 0.6))),
      "--label-fit": Math.max(0.72, Math.min(1, (16 / label.length) ** 0.5)),
      ...button,
    },
    h("span.label", {}, label, note && h("small.note", {}, closed && icon("lock"), note)),
    (look.lower?.includes(name) ?? lower) &&
      h(
        "span.lower",
        { role: "img", "aria-label": msg("lowest wins"), title: msg("Lowest wins") },
        icon("down"),
      ),
    h("span.value", {}, text, unit && h("small.unit", {}, ` ${unit}`)),
  );
}

/**
 * @param {Deck} deck
 * @param {string} category
 */
export function labelOf(deck, category) {
  return deck.categories.find((each) => each.name === category)?.label ?? category;
}

/** @param {Deck} deck */
export function cardBack(deck) {
  return h("div.card-back", { "--back": deck.theme.back });
}

/** @type {Set<string>} */
const preloaded = new Set();

/**
 * Fetch every picture in deck order, so that what is fetched says nothing of who holds what.
 * @param {Deck} deck
 */
export async function preload(deck) {
  if (preloaded.has(deck.key)) return;
  preloaded.add(deck.key);
  for (const { picture } of deck.cards) {
    if (!picture) continue;
    await new Promise((done) => h("img", { onload: done, onerror: done, src: picture }));
  }
}
