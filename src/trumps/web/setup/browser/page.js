// The set-up page: the deck, the bots and the rules for a new table.

/** @import { Deck, Game } from "../../../ui/browser/types.js" */

import { attempt, offerUndo, sheet, toast } from "../../../ui/browser/dialogs.js";
import { avatar, byId, h, icon, iconButton, pageData } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { kept, lazy, mount, render } from "../../../ui/browser/patch.js";
import { me } from "../../../ui/browser/person.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { api, fetchDeck, openTable } from "../../shared/browser/api.js";
import { backend } from "../../shared/browser/backend.js";
import { deckChoices, withDeck } from "../../shared/browser/decks/deck-choice.js";
import { reportImport, uploadTile } from "../../shared/browser/decks/deck-upload.js";
import { tickBox } from "../../shared/browser/fields.js";
import { playerPicker, whoPlays } from "../../shared/browser/players.js";
import { RuleChoices, same } from "../../shared/browser/rules/rule-choices.js";
import { RulesForm, showRemarks } from "../../shared/browser/rules/rules-form.js";

/** @type {{ game: Game, avatars: string[], bots: [avatar: string, name: string][] }} */
const { game, avatars, bots: spareFaces } = pageData();
const asked = new URLSearchParams(location.search).get("deck");
const form = new RulesForm(game, keep);
/** @type {{ decks: string[], bots: string[], botsWereChosen: boolean, rules: any } | undefined} */
const earlier = backend.history.state?.kept;
if (earlier) form.choices.restore(earlier.rules);
let botsMade = 0;
const bots = (earlier?.bots ?? Array(game.least - 1).fill(game.usual_opponent)).map(newBot);
/** @type {Deck[]} */
let covers = [];
let chosen = earlier?.decks ?? (game.needs_decks === "none" ? [] : asked ? [asked] : game.decks);
let botsWereChosen = earlier?.botsWereChosen ?? false;
let refreshes = 0;
let withdrawUndo = () => {};

const wanted = () => ({
  game: game.name,
  decks: chosen,
  rules: form.values,
  people: [{ ...me(), coach: game.has_coach && recall("coached", false) }],
  bots: bots.map(({ level }) => level),
});

/** The choices last across Back, Forward and a reload. A new visit starts afresh. */
function keep() {
  const choices = { decks: chosen, bots: wanted().bots, botsWereChosen, rules: form.choices.kept };
  try {
    backend.history.replaceState({ kept: choices }, "");
  } catch {
    // Safari refuses more than a hundred of these in a short time. The next one will be kept.
  }
}

/**
 * Names go by place, so only its `id` tells a bot from the one that moves up when it is removed.
 * @param {string} level
 */
function newBot(level) {
  const isOffered = game.opponents.some(({ name }) => name === level);
  return { id: ++botsMade, level: isOffered ? level : game.usual_opponent };
}

/** Each bot's avatar and name, as the table will give them. */
function botFaces() {
  const taken = new Set([me().avatar]);
  return bots.map((bot) => {
    const own = game.opponents.find((each) => each.name === bot.level && each.character);
    const faces = own ? [[own.avatar, own.character], ...spareFaces] : spareFaces;
    const face = faces.find(([picture]) => !taken.has(picture)) ?? spareFaces[0];
    taken.add(face[0]);
    return face;
  });
}

async function refresh() {
  const turn = ++refreshes;
  render();
  keep();
  const decks = await Promise.all(chosen.map(fetchDeck)).catch((error) => toast(error));
  if (turn !== refreshes) return;
  if (decks?.length) form.choices.fit(decks);
  form.setTable([msg("You"), ...botFaces().map(([, name]) => name)], decks ?? []);
  render();
  keep();
}

/** @param {string[]} keys */
function choose(keys) {
  chosen = keys;
  refresh();
}

/**
 * @param {Deck} deck
 * @param {string[]} notes
 */
function onUploaded(deck, notes) {
  covers = [deck, ...covers.filter((each) => each.key !== deck.key)];
  reportImport(deck, notes);
  choose(chosen.includes(deck.key) ? chosen : withDeck(game, chosen, deck.key));
  byId("decks").scrollTo({ left: 0 });
}

async function loadDecks() {
  covers = await api("decks");
  for (const key of new Set([...(asked ? [asked] : []), ...chosen])) {
    const listed = covers.find((each) => each.key === key);
    if (listed && key !== asked) continue;
    const whole = listed ?? (await fetchDeck(key).catch(toast));
    if (!whole) continue;
    const cover = listed ?? { ...whole, cards: whole.cards.slice(0, 3) };
    covers = [cover, ...covers.filter((each) => each.key !== key)];
    const imported = recall("imported", { key: "", notes: [] });
    if (imported.key === key) reportImport(cover, imported.notes);
  }
  // A deck that has been deleted has no tile by which to unchoose it.
  const present = chosen.filter((key) => covers.some((each) => each.key === key));
  if (present.length < chosen.length) choose(present);
  else render();
  const strip = byId("decks");
  const tile = strip.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
  if (earlier && tile) strip.scrollBy({ left: tile.right - strip.getBoundingClientRect().right });
}

/** @param {() => void} change */
function changeBots(change) {
  withdrawUndo();
  change();
  botsWereChosen = true;
  refresh();
}

/** @param {number} place */
function removeBot(place) {
  const [bot, { choices }] = [bots[place], form];
  const before = { values: choices.values, botsWereChosen };
  const seats = [...Array(bots.length + 1).keys()];
  const staying = seats.filter((seat) => seat !== place + 1);
  changeBots(() => {
    bots.splice(place, 1);
    choices.reseat(staying);
  });
  const after = choices.values;
  withdrawUndo = offerUndo(msg("The bot was removed."), () => {
    // Its handicaps come back too, but not over what has been chosen since.
    const lost = Object.entries(before.values).filter(
      ([name, value]) => !same(value, after[name]) && same(after[name], choices.values[name]),
    );
    bots.splice(place, 0, bot);
    choices.reseat(seats.map((seat) => staying.indexOf(seat)));
    choices.set(Object.fromEntries(lost));
    botsWereChosen = before.botsWereChosen;
    refresh();
  });
}

function changeMe() {
  const picker = playerPicker({ avatars }, () => {
    dialog.close();
    render();
  });
  const dialog = sheet(msg("Who are you?"), picker);
}

/**
 * @param {{ id: number, level: string }} bot
 * @param {number} place
 */
function botTile(bot, place) {
  const [face, name] = botFaces()[place];
  const levels = game.opponents.map((each) => h("option", { value: each.name }, each.title));
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onchange = ({ currentTarget: { value: level } }) =>
    changeBots(() => bots.splice(place, 1, { ...bot, level }));
  const label = msg("How well {name} plays", { name });
  const help = game.opponents.find((each) => each.name === bot.level)?.help;
  return h(
    "li.player",
    { "data-key": bot.id },
    avatar(face),
    h("span.who", h("strong", name), h("small", help)),
    h("select", { "aria-label": label, value: bot.level, onchange }, levels),
    bots.length >= game.least &&
      iconButton("close", msg("Remove {name}", { name }), () => removeBot(place), {
        "data-key": `remove ${bot.id}`,
      }),
  );
}

function playerList() {
  const add = () => changeBots(() => bots.push(newBot(bots.at(-1)?.level ?? game.usual_opponent)));
  return h(
    "ul.players.tiles",
    h(
      "li.player",
      avatar(me().avatar || avatars[0]),
      h("span.who", h("strong", h("bdi", me().name || msg("You")))),
      h("button.button.small", { onclick: changeMe }, msg("Change")),
    ),
    bots.map(botTile),
    bots.length + 1 < game.most &&
      h("li", h("button.add", { onclick: add }, icon("plus"), msg("Add a bot"))),
  );
}

function coachField() {
  const help = msg("Hints and the cards seen so far. For small children, bars and a voice.");
  const about = { role: "switch", "aria-label": msg("Coach") };
  return h(
    "label.field.coach-field",
    h("span", h("strong", msg("Coach")), h("small", help)),
    tickBox(recall("coached", false), (coached) => remember("coached", coached), about),
  );
}

async function playWithFriends() {
  await whoPlays().catch(toast);
  const table = { ...wanted(), lobby: true };
  if (!botsWereChosen) {
    const alone = new RuleChoices(game);
    alone.restore(form.choices.kept);
    alone.reseat([0]);
    Object.assign(table, { bots: [], rules: alone.values });
  }
  openTable(table).catch(toast);
}

function startBar() {
  const { remarks, failure } = form.verdict;
  const problem = form.verdict.problem ?? failure;
  const note =
    remarks.length > 0 && h("button.remark", { onclick: showRemarks }, msg("Before you play…"));
  const verdict = problem ? h("span.problem", problem) : [form.length?.summary(), note];
  const play = () => attempt(() => whoPlays().then(() => openTable(wanted())));
  const deal = { id: "deal", disabled: Boolean(problem), onclick: play };
  return [
    h("p", { id: "verdict", role: "status" }, verdict),
    h(
      "div.row",
      game.most > 1 && h("button.button.big", { onclick: playWithFriends }, msg("With friends")),
      h("button.button.primary.big", deal, msg("Play")),
    ),
  ];
}

mount(byId("players"), () => [
  lazy("players", [me(), bots], playerList),
  game.has_coach && coachField(),
]);
mount(byId("rules"), () => form.view());
mount(byId("start"), startBar);
if (game.needs_decks !== "none") {
  const upload = uploadTile(onUploaded);
  mount(byId("decks"), () => [
    deckChoices(game, covers, chosen, choose),
    covers.length > 0 && kept("upload", () => upload),
  ]);
  loadDecks().catch(toast);
}
refresh();
