// The Pictures tab: adding photos, and saying whose they are.
import { sheet } from "../../../ui/browser/dialogs.js";
import { h, icon } from "../../../ui/browser/dom.js";
import { coded, msg, plural } from "../../../ui/browser/messages.js";
import { mount, render } from "../../../ui/browser/patch.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { button, editable } from "../../shared/browser/fields.js";
import { folded } from "../../shared/browser/search.js";
import { addCard, newCards } from "./card-fields.js";
import { hasCamera } from "./card-picture.js";
import { openCard } from "./card-sheet.js";
import { askForFiles } from "./file-merge.js";
import { cropOf } from "./look.js";
import { lookThemUp } from "./look-up-sheet.js";
import { photo, photoTile, shortName } from "./picture-controls.js";
import * as uploads from "./picture-uploads.js";
import { editing } from "./state.js";

const AT_FIRST = 120;

const download = oneAtATime(uploads.downloadPictures);
let mostTiles = AT_FIRST;

export function picturesTab() {
  const { cardIds } = editing;
  const cards = h(
    "section.on-cards.stack",
    h("h2", msg("On the cards")),
    h("div.photos.tiles", cardIds.slice(0, mostTiles).map(cardTile)),
    cardIds.length > mostTiles && button(msg("Show more"), showMore),
  );
  const parts = [dropZone(), news(), downloadOffer(), spares(), cards];
  return h("div.part.stack", { "data-key": "pictures" }, parts);
}

function showMore() {
  mostTiles += 4 * AT_FIRST;
  render();
}

function dropZone() {
  const help = msg(
    "Each goes to the card that it is named after. Photos are kept without their location.",
  );
  return h(
    "div.drop-zone.centred",
    icon("upload"),
    h("strong", msg("Drop photos, a folder or a zip here")),
    h("small", help),
    h(
      "div.row",
      button(msg("Choose photos"), askForFiles, "primary"),
      hasCamera &&
        button(msg("Use the camera"), () => openCard(uploads.bareCards()[0] ?? addCard())),
      button(msg("Look them up"), lookThemUp),
      button(msg("Choose a folder"), () => askForFiles({ webkitdirectory: true })),
    ),
  );
}

function news() {
  const { length } = editing.cardIds;
  const count = plural(
    "Pictures are on {pictured} of {count} card.",
    "Pictures are on {pictured} of {count} cards.",
    length,
    { pictured: length - uploads.bareCards().length },
  );
  const problems = [...new Set(uploads.batch.problems)].slice(0, 20);
  return h(
    "div.stack",
    { role: "status" },
    h("strong", uploads.batch.news || count),
    problems.map((text) => h("p.problem", text)),
  );
}

function downloadOffer() {
  const { length } = uploads.wantedAddresses();
  const label = plural("Download {count} picture", "Download {count} pictures", length);
  const why = msg(
    "Some cards give their picture as a web address. Nothing is fetched until you ask.",
  );
  return length > 0 && h("div.panel.row", h("p", why), button(label, download));
}

function spares() {
  const ids = uploads.sparePictures();
  if (!ids.length) return null;
  const title = plural(
    "{count} picture without a card",
    "{count} pictures without a card",
    ids.length,
  );
  const tiles = ids.slice(0, mostTiles).map((id) => photoTile(id, () => assign(id)));
  return h(
    "section.stack",
    h("h2", title),
    h("p", msg("Tap a picture to say whose it is.")),
    h("div.photos.tiles", tiles),
    h(
      "div.row",
      button(msg("Match by name again"), uploads.matchAgain, "small"),
      button(coded("pictures.to-cards", "Make a card of each"), makeCards, "small"),
    ),
  );
}

/** @param {string} id */
function cardTile(id) {
  const [picture, name] = [editing.draft.cards[id].picture ?? "", editing.nameOf(id)];
  const shown = editing.draft.pictures[picture]
    ? photo(picture, name, cropOf(id)?.turns)
    : [h("span.no-photo", icon("plus")), h("small.name", name)];
  return photoTile(id, () => openCard(id), shown);
}

/** @param {string} picture */
function assign(picture) {
  let wanted = "";
  const find = editable("", (text) => {
    wanted = folded(text);
    render();
  });
  /** @param {string} id */
  const give = (id) => () => {
    editing.edit({ cards: { [id]: { picture } } });
    dialog.close();
  };
  const throwAway = () => {
    dialog.close();
    editing.editUndoably({ pictures: { [picture]: null } }, msg("The picture is thrown away."));
  };
  function cards() {
    const bare = uploads.bareCards();
    const has = (/** @type {string} */ id) => folded(editing.nameOf(id)).includes(wanted);
    const ids = wanted || !bare.length ? editing.cardIds.filter(has) : bare;
    return ids.slice(0, AT_FIRST).map((id) => button(editing.nameOf(id), give(id), "small", id));
  }
  const about = { "aria-label": msg("Find a card"), placeholder: msg("Find a card") };
  const dialog = sheet(
    msg("Whose picture is this?"),
    h("div.photo-tile.asked", photo(picture)),
    mount(h("div.row"), cards),
    h("input", { type: "search", ...about, ...find }),
    button(msg("Throw the picture away"), throwAway, "small quiet"),
  );
}

function makeCards() {
  const named = uploads.sparePictures().map((picture) => {
    const words = shortName(editing.draft.pictures[picture].name)
      .replace(/[_\s-]+/g, " ")
      .trim();
    return { picture, name: words.charAt(0).toUpperCase() + words.slice(1) };
  });
  const isBlank = (/** @type {string} */ id) => {
    const { order, cells, ...rest } = editing.draft.cards[id];
    return !Object.values(rest).some(Boolean) && !Object.keys(cells).length;
  };
  const blanks = editing.cardIds.filter(isBlank).map((id) => [id, null]);
  editing.edit({ cards: { ...Object.fromEntries(blanks), ...newCards(named) } });
}
