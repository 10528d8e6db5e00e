// The teacher's third step: dealing rounds, their tables and the points.

/** @import { Deck } from "../../../ui/browser/types.js" */
/** @import { TableView, TeacherView } from "../../shared/browser/class/server.js" */
import { toast } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { allOf, msg, number, plural } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { api } from "../../shared/browser/api.js";
import { countdown } from "../../shared/browser/class/lesson.js";
import { editable, labelled, menu, tickBox } from "../../shared/browser/fields.js";
import { commandButton, tell } from "./screen.js";
import { faceAndName, resultsTable, total } from "./widgets.js";

const CHOICES = { minutes: [1, 2, 3, 4, 5, 7, 10, 15], size: [2, 3, 4, 5, 6] };

const nextRound = { minutes: 4, size: 4, knockout: false };
/** @type {(points: number, helped: boolean) => string} */
const pointsOf = (points, helped) => `${number(points)}${helped ? "*" : ""}`;
/** @type {Deck[]} */
export const decks = [];

api("decks").then((all) => {
  decks.push(...all);
  render();
}, toast);

/** @param {Deck} deck A class's may have the title of the one that its lesson came from. */
export function deckOption({ key, name, size }, value = key) {
  return h("option", { value }, `${name} (${plural("{count} card", "{count} cards", size)})`);
}

/**
 * The deck that is played and asked about.
 * @param {TeacherView} view
 */
export function deckChooser({ chosen_deck: chosen, task, published }) {
  const own = task ? msg("The class's own: {topic}", { topic: task.topic }) : msg("Choose a deck");
  const others = decks.filter(({ key }) => key !== published);
  const options = [h("option", { value: "" }, own), ...others.map((deck) => deckOption(deck))];
  const value = others.some(({ key }) => key === chosen) ? chosen : "";
  const choice = editable(value, (deck) => tell({ type: "choose_deck", deck }).catch(toast));
  return labelled(msg("Deck"), h("select", choice, options));
}

/**
 * @param {"minutes" | "size"} field
 * @param {(value: number) => string} say
 */
function setting(field, say) {
  const choice = editable(nextRound[field], (value) => {
    nextRound[field] = Number(value);
    render();
  });
  return menu(Object.fromEntries(CHOICES[field].map((value) => [value, say(value)])), choice);
}

/**
 * @param {TeacherView} view
 * @param {number} played
 */
function dealing(view, played) {
  const minutes = setting("minutes", (n) => plural("{count} minute", "{count} minutes", n));
  const size = setting("size", (n) => plural("{count} player", "{count} players", n));
  const box = tickBox(nextRound.knockout, (knockout) => Object.assign(nextRound, { knockout }));
  const settings = [
    deckChooser(view),
    labelled(msg("A round lasts"), minutes),
    labelled(msg("At each table"), size),
    h("label.check", box, msg("Players can be knocked out")),
  ];
  const deal = commandButton(
    msg("Deal round {number}", { number: played + 1 }),
    { type: "deal", after_round: played, ...nextRound },
    "primary big",
  );
  const help = played
    ? msg("Pupils with similar results play together.")
    : msg("Everyone who is here is dealt in, and bots make up the groups.");
  return [h("div.row.settings", settings), h("div.row", deal, h("small", help))];
}

/**
 * @param {TableView} table
 * @param {number} place
 */
function tableTile({ code, pupils, moves }, place) {
  const title = h("strong", msg("Table {number}", { number: place + 1 }));
  const link = h(
    "a.choice.tile",
    { href: `t/${code}?watch`, target: "table", "data-key": code },
    h("span", title, h("small", allOf(pupils.map((each) => each.name)))),
    h("span.tag", plural("{count} turn", "{count} turns", moves)),
  );
  return h("li", link);
}

/** @param {TeacherView} view */
function pointsTable({ pupils, lesson }) {
  const length = lesson.round?.number ?? 0;
  const rounds = Array.from({ length }, (_, nth) => msg("Round {number}", { number: nth + 1 }));
  const ranked = [...pupils].sort((a, b) => total(b.points) - total(a.points));
  const table = resultsTable(
    msg("Points, for your eyes only"),
    [msg("Pupil"), msg("Points"), ...rounds],
    ranked.map((pupil) => [
      h("span.author", faceAndName(pupil)),
      pointsOf(total(pupil.points), pupil.helped.includes(true)),
      ...pupil.points.map((each, n) => (each === null ? "–" : pointsOf(each, pupil.helped[n]))),
    ]),
  );
  const note = h("small", msg("* Away for a while. What a bot won for them is not counted."));
  return h("div", table, pupils.some(({ helped }) => helped.includes(true)) && note);
}

/** @param {TeacherView} view */
export function playPart(view) {
  const { round } = view.lesson;
  const played = round?.number ?? 0;
  const points = played > 0 && pointsTable(view);
  if (!round || round.over) return [h("div.panel.stack", dealing(view, played)), points];
  const title = h("h2", msg("Round {number}", { number: played }));
  const end = commandButton(msg("End the round"), { type: "end_round", round: played });
  const tables = h("ul.tiles", { "--tile": "240px" }, view.tables.map(tableTile));
  return [h("div.panel.row", title, countdown(round), end), tables, points];
}
