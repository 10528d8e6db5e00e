/** @import { Deck } from "./types.js" */
import { api } from "./api.js";
import { cardArt } from "./card.js";
import { byId, counted, fill, h } from "./dom.js";
import { fileTile } from "./file-tile.js";

/**
 * What goes inside a link or a button that stands for a deck.
 * @param {Deck} cover
 */
export function deckCover(cover) {
  const cards = cover.cards.map((card, index) =>
    h("span.mini", { "--frame": card.colour }, cardArt(cover, index)),
  );
  return [
    h("span.cover", { "aria-hidden": "true" }, cards),
    h("strong", {}, cover.name),
    h("small", {}, counted(cover.size, "card")),
  ];
}

/**
 * Say what the importer assumed.
 * @param {Deck} deck
 * @param {string[]} notes
 */
export function reportImport(deck, notes) {
  const size = `${counted(deck.size, "card")} with ${deck.categories.map((c) => c.label).join(", ")}`;
  const list = notes.map((note) => h("li", {}, note));
  fill(
    byId("import-report"),
    h(
      "div.panel.report",
      {},
      h("p", {}, h("strong", {}, deck.name), `: ${size}.`),
      list.length > 0 && h("ul", {}, list),
    ),
  );
}

/** @param {(deck: Deck, notes: string[]) => void} onDeck */
export function uploadTile(onDeck) {
  return fileTile("Your own deck", "Drop in a CSV or a spreadsheet", async (file) => {
    fill(byId("import-report"), h("p", {}, `Reading ${file.name}…`));
    try {
      const { deck, notes } = await api(`decks?filename=${encodeURIComponent(file.name)}`, file);
      onDeck(deck, notes);
    } catch (error) {
      const problem = h("p.problem", {}, /** @type {Error} */ (error).message);
      fill(byId("import-report"), problem);
      problem.scrollIntoView({ block: "center" });
    }
  });
}
