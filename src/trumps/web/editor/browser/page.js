// The deck editor: its header, its tabs and its shortcuts.

import { attempt } from "../../../ui/browser/dialogs.js";
import { anchor, byId, h, iconButton } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { mount, render } from "../../../ui/browser/patch.js";
import { deckLinks } from "../../shared/browser/decks/deck-upload.js";
import { stash, stashed } from "../../shared/browser/decks/stash.js";
import { button, editable } from "../../shared/browser/fields.js";
import { onDrop } from "../../shared/browser/files.js";
import { put, takePicturesForTheOpenCard } from "./card-picture.js";
import { cardsTab } from "./cards-tab.js";
import { categoriesTab } from "./categories-tab.js";
import { checkTab } from "./check-tab.js";
import { readAgain, readInto, takeFiles } from "./file-merge.js";
import { lookTab } from "./look-tab.js";
import { addPictures } from "./picture-uploads.js";
import { picturesTab } from "./pictures-tab.js";
import { shareTab } from "./share-tab.js";
import { editing } from "./state.js";

/** @type {Record<string, [title: string, view: () => HTMLElement]>} By their place in the address. */
const TABS = {
  cards: [msg("Cards"), cardsTab],
  categories: [msg("Categories"), categoriesTab],
  pictures: [msg("Pictures"), picturesTab],
  look: [coded("editor.look-tab", "Look"), lookTab],
  check: [coded("editor.check-tab", "Check"), checkTab],
  share: [msg("Share"), shareTab],
};

function openTab() {
  const asked = location.hash.slice(1);
  return Object.hasOwn(TABS, asked) ? asked : "cards";
}

function tabs() {
  return Object.entries(TABS).map(([name, [title]]) =>
    h("a", { href: anchor(name), "aria-current": name === openTab() && "page" }, title),
  );
}

function alerts() {
  const { trouble, problem, outbox } = editing;
  if (!trouble) return problem && h("p.assumed", msg("Not ready to play. {problem}", { problem }));
  const unsaved = outbox.isAtRisk
    ? msg("{trouble} Keep this page open until your changes can be saved.", { trouble })
    : msg("{trouble} Your changes are kept in this browser until they can be saved.", { trouble });
  return h("p.problem", outbox.edits.length ? unsaved : trouble);
}

function title() {
  const name = editable(editing.draft.name, (name) => editing.edit({ name }, "name"));
  const about = { "aria-label": msg("Deck's name"), placeholder: msg("My deck"), maxlength: 200 };
  return h("input", { ...about, ...name });
}

function saving() {
  if (!editing.outbox.edits.length) return msg("Saved");
  return editing.trouble ? msg("Not saved") : msg("Saving…");
}

function history() {
  const { undo, redo } = editing.history.steps;
  return [
    iconButton("undo", msg("Undo"), () => editing.step("undo"), { disabled: !undo.length }),
    iconButton("redo", msg("Redo"), () => editing.step("redo"), { disabled: !redo.length }),
  ];
}

function onward() {
  const links = deckLinks(editing.page.key);
  return [
    button(msg("Print"), () => leaveFor(links.print), "small"),
    button(msg("Play"), () => leaveFor(links.play(editing.page.game.name)), "small primary"),
  ];
}

/** @param {string} address */
async function leaveFor(address) {
  await editing.saved();
  if (editing.problem) throw new Error(editing.problem);
  location.assign(address);
}

/** Those that were dropped on another page, and photos whose upload was cut short. */
async function collectFiles() {
  const keys = [editing.page.key, `uploads ${editing.page.id}`];
  const [dropped, jobs] = await Promise.all(keys.map(stashed));
  for (const key of keys) stash(key, null);
  for (const { files, card } of jobs ?? [])
    attempt(() => (card && files.length ? put(card, files[0]) : addPictures(files)));
  if (dropped?.table) await readInto(dropped.table, dropped.pictures);
  else await addPictures(dropped?.pictures ?? []);
}

function start() {
  if (location.hash === "#columns") {
    location.replace(anchor("categories"));
    if (editing.hasSource) attempt(readAgain);
  }
  const part = () => TABS[openTab()][1]();
  const views = { name: title, saving, history, onward, tabs, part };
  for (const [id, view] of Object.entries(views)) mount(byId(id), view);
  document.body.dataset.dropHint = msg("Drop photos or a spreadsheet");
  takePicturesForTheOpenCard();
  onDrop(document.body, (files) => attempt(() => takeFiles(files)));
  attempt(collectFiles);
}

addEventListener("hashchange", render);
addEventListener("resize", render);
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isElsewhere = document.activeElement?.matches("[type=search], dialog:has(.column-check) *");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || isElsewhere)
    return;
  event.preventDefault();
  editing.step(key === "y" || event.shiftKey ? "redo" : "undo");
});
mount(byId("alerts"), alerts);
editing.opened.then(start);
