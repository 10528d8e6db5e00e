// The ways to start a deck, on the home page.
/** @import { Deck } from "../../../ui/browser/types.js" */

import { deckCover } from "../../../ui/browser/deck-cover.js";
import { attempt, sheet } from "../../../ui/browser/dialogs.js";
import { h, icon } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api, leaveFor } from "../../shared/browser/api.js";
import { deckLinks, importFile, withFiles } from "../../shared/browser/decks/deck-upload.js";
import { stash } from "../../shared/browser/decks/stash.js";
import { button, editable, guardWork, labelled } from "../../shared/browser/fields.js";
import { chooseFiles } from "../../shared/browser/files.js";

const MOST_NAMES_BYTES = 200_000;

/** @param {{ key: string }} deck */
export function edit({ key }) {
  return leaveFor(deckLinks(key).edit);
}

const start = oneAtATime(
  async (/** @type {{ copy?: string, names?: string, title?: string }} */ wanted) => {
    const deck = await api("library", wanted);
    if (wanted.names) remember("names", "");
    await edit(deck);
  },
);

/**
 * A spreadsheet, photos, or both.
 * @param {{ table?: File | null, pictures: File[] }} files
 */
export async function makeFrom({ table, pictures }) {
  /** @param {{ key: string }} deck */
  const open = async (deck) => {
    if (!pictures.length) return edit(deck);
    await stash(deck.key, { pictures });
    await leaveFor(`${deckLinks(deck.key).edit}#pictures`);
  };
  const names = await namesIn(table);
  if (names) await open(await api("library", { names }));
  else if (table) await importFile(table, { [msg("Make the deck")]: open }, pictures);
  else if (pictures.length) await open(await api("library", {}));
}

/**
 * Its text, if it is plain lines of which most have no separator and no figure.
 * @param {File | null} [file]
 */
export async function namesIn(file) {
  const text = file && file.size < MOST_NAMES_BYTES ? await file.text() : "";
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const rows = lines.filter((line) => /\S[\t,;|:]|\S {2}|\s[\d.]+(\s|$)/.test(line.trim()));
  return 2 * rows.length < lines.length && !/^\s*[<[{]|[\0\ufffd]|\S\t+\S/.test(text) && text;
}

function nameList() {
  const typed = editable(recall("names", ""), (text) => remember("names", text));
  const names = h("textarea", { rows: 8, autofocus: true, spellcheck: "false", ...typed });
  const title = h("input", { maxlength: 200, placeholder: msg("My deck") });
  const make = () => start({ names: names.value, title: title.value });
  title.addEventListener("keydown", ({ key }) => key === "Enter" && attempt(make));
  const dialog = sheet(
    msg("From a list of names"),
    labelled(msg("Names"), names, msg("Type or paste them, one to a line.")),
    labelled(msg("Deck's name"), title),
    button(msg("Make the cards"), make, "primary"),
  );
  dialog.addEventListener("close", () => remember("names", ""));
  guardWork(dialog, () => Boolean(names.value.trim()));
}

function paste() {
  const cells = h("textarea", { rows: 8, wrap: "off", autofocus: true, spellcheck: "false" });
  let copied = { text: "", html: "" };
  // As plain text, a page's table has lost its merged cells, and a line break splits its row.
  cells.addEventListener("paste", ({ clipboardData }) => {
    const [text, html] = ["plain", "html"].map((kind) => clipboardData?.getData(`text/${kind}`));
    copied = { text: text?.replace(/\r\n?/g, "\n") ?? "", html: html ?? "" };
  });
  const read = () => {
    if (!cells.value.trim()) throw new Error(msg("Paste some cells first."));
    dialog.close();
    const isTable = copied.text === cells.value && /<tr[\s>].*<tr[\s>]/is.test(copied.html);
    const table = new File([isTable ? `<html>${copied.html}` : cells.value], msg("My deck"));
    return makeFrom({ table, pictures: [] });
  };
  const help = msg(
    "Select the table in your spreadsheet or on a web page, headings and all. Copy it, and paste it here.",
  );
  const dialog = sheet(
    msg("Paste cells"),
    labelled(msg("Cells"), cells, help),
    button(msg("Read the cells"), read, "primary"),
  );
  guardWork(dialog, () => Boolean(cells.value.trim()));
}

/** @param {Deck[]} covers */
function copy(covers) {
  const tiles = covers.map((cover) => {
    const onclick = () => attempt(() => start({ copy: cover.key }));
    return h("button.deck", { type: "button", onclick }, deckCover(cover));
  });
  sheet(msg("Copy a deck"), h("div.decks", tiles));
}

/** @param {Deck[]} covers */
export function waysToMake(covers) {
  /** @type {[icon: string, title: string, help: string, go: () => unknown][]} */
  const ways = [
    ["edit", msg("From a list of names"), msg("Then look up pictures and figures"), nameList],
    [
      "upload",
      msg("From a spreadsheet"),
      msg("Choose or drop it, with any photos"),
      async () => withFiles(await chooseFiles({ multiple: true }), makeFrom),
    ],
    ["menu", msg("Paste cells"), msg("Copied from a sheet or a web page"), paste],
    ["plus", msg("Start empty"), msg("Type the cards yourself"), () => start({})],
    ["skip", msg("Copy a deck"), msg("And make it your own"), () => copy(covers)],
  ];
  return ways.map(([name, title, help, go]) =>
    h(
      "button.choice.way",
      { type: "button", onclick: () => attempt(go) },
      icon(name),
      h("strong", title),
      h("small", help),
    ),
  );
}
