// The ways to start a deck, on the home page.
/** @import { Deck } from "../lib/types.js" */
import { api } from "../lib/api.js";
import { deckCover, deckLinks, importFile } from "../lib/deck-tiles.js";
import { sheet } from "../lib/dialogs.js";
import { h, icon } from "../lib/dom.js";
import { attempt, button, labelled } from "./fields.js";
import { chooseFiles, sortFiles } from "./files.js";
import { leavePhotos } from "./handover.js";

/** @param {{ key: string }} deck */
export function edit({ key }) {
  location.assign(deckLinks(key).edit);
}

/**
 * A spreadsheet, photos, or both.
 * @param {File[]} files
 */
export async function makeFrom(files) {
  const { table, pictures } = sortFiles(files);
  /** @param {{ key: string }} deck */
  const open = async (deck) => {
    if (!pictures.length) return edit(deck);
    await leavePhotos(deck.key, pictures);
    location.assign(`${deckLinks(deck.key).edit}#pictures`);
  };
  if (table) await importFile(table, { "Make the deck": open });
  else if (pictures.length) await open(await api("library", {}));
}

function paste() {
  const cells = h("textarea", { rows: 8, wrap: "off", autofocus: true, spellcheck: "false" });
  const read = () => {
    if (!cells.value.trim()) throw new Error("Paste some cells first.");
    dialog.close();
    return makeFrom([new File([cells.value], "My deck")]);
  };
  const help =
    "Select the table in your spreadsheet, headings and all. Copy it, and paste it here.";
  const dialog = sheet(
    "Paste cells",
    labelled("Cells", cells, help),
    button("Read the cells", read, "primary"),
  );
}

/** @param {Deck[]} covers */
function copy(covers) {
  const tiles = covers.map((cover) => {
    const onclick = () => attempt(async () => edit(await api("library", { copy: cover.key })));
    return h("button.deck", { type: "button", onclick }, deckCover(cover));
  });
  sheet("Copy a deck", h("div.decks", {}, tiles));
}

/** @param {Deck[]} covers */
export function waysToMake(covers) {
  /** @type {[icon: string, title: string, help: string, start: () => unknown][]} */
  const ways = [
    [
      "upload",
      "From a spreadsheet",
      "Choose or drop it, with any photos",
      async () => makeFrom(await chooseFiles({ multiple: true })),
    ],
    ["menu", "Paste cells", "From Excel, Sheets or Numbers", paste],
    ["plus", "Start empty", "Type the cards yourself", async () => edit(await api("library", {}))],
    ["skip", "Copy a deck", "And make it your own", () => copy(covers)],
  ];
  return ways.map(([name, title, help, start]) =>
    h(
      "button.choice.way",
      { type: "button", onclick: () => attempt(start) },
      icon(name),
      h("strong", {}, title),
      h("small", {}, help),
    ),
  );
}
