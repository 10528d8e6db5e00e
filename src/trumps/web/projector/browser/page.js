// The choice of a deck, which the three parts of the lesson follow.

/** @import { Deck, Game } from "../../../ui/browser/types.js" */
import { toast } from "../../../ui/browser/dialogs.js";
import { byId, fill, h, pageData } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { kept, mount, render } from "../../../ui/browser/patch.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { api, openTable } from "../../shared/browser/api.js";
import { backend } from "../../shared/browser/backend.js";
import { deckChoices } from "../../shared/browser/decks/deck-choice.js";
import { isDigest, reportImport, uploadTile } from "../../shared/browser/decks/deck-upload.js";
import { sitePdf } from "../../shared/browser/decks/site-pdf.js";

/** @type {{ game: Game, rules: Record<number, object> }} */
const { game, rules } = pageData();
const ownPdf = byId("paper").appendChild(h("div.contents"));
const NO_PDF = msg(
  "To edit decks, print your own and test them in the lab, install trumps on a computer and run it there.",
);
let chosen = recall("projector", game.decks[0]);
/** @type {Deck[]} */
let covers = [];
const [teams, minutes] = /** @type {HTMLSelectElement[]} */ ([byId("teams"), byId("minutes")]);
teams.value = recall("teams", teams.value);

/** @param {string[]} keys */
function choose([key]) {
  chosen = key;
  remember("projector", key);
  remember("teams", teams.value);
  const name = encodeURIComponent(key);
  byId("paper").setAttribute("action", `decks/${name}/worksheets.pdf`);
  byId("quiz").setAttribute("href", `projector/quiz?deck=${name}&teams=${teams.value}`);
  offerToCarryOn();
  const deck = covers.find((each) => each.key === key);
  if (deck && !backend.hasServer)
    fill(ownPdf, isDigest(key) ? NO_PDF : sitePdf(deck, msg("Worksheets"), "worksheets/"));
  render();
}

function offerToCarryOn() {
  const place = recall(`quiz ${document.baseURI} ${chosen}`, "");
  Object.assign(byId("carry-on"), { href: `projector/quiz${place}`, hidden: !place });
}

/** @param {Deck} deck */
function chooseAtTheFront(deck) {
  covers = [deck, ...covers.filter(({ key }) => key !== deck.key)];
  choose([deck.key]);
}

window.onpageshow = window.onstorage = offerToCarryOn;
teams.onchange = () => choose([chosen]);
byId("play").onclick = () => {
  const table = { game: game.name, decks: [chosen], rules: rules[+minutes.value], teams: true };
  openTable({ ...table, people: Array(+teams.value).fill({}) }).catch(toast);
};
const upload = uploadTile((deck, notes) => {
  reportImport(deck, notes);
  chooseAtTheFront(deck);
});
mount(byId("decks"), () => [
  deckChoices(game, covers, [chosen], choose),
  kept("upload", () => upload),
]);
api("decks").then((all) => {
  covers = all;
  chooseAtTheFront(covers.find(({ key }) => key === chosen) ?? covers[0]);
}, toast);
choose([chosen]);
