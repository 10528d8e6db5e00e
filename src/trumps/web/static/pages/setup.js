/** @import { Deck, Game } from "../lib/types.js" */
import { api, fetchDeck, openTable } from "../lib/api.js";
import { withDeck } from "../lib/deck-choice.js";
import { deckCover, reportImport, uploadTile } from "../lib/deck-tiles.js";
import { sheet, toast } from "../lib/dialogs.js";
import { avatar, byId, fill, h, icon, iconButton, pageData } from "../lib/dom.js";
import { me, personPicker } from "../lib/person.js";
import { recall, remember } from "../lib/preferences.js";
import { RulesForm } from "../lib/rules-form.js";

/** @type {{ game: Game, avatars: string[], bots: [avatar: string, name: string][] }} */
const { game, avatars, bots: spareFaces } = pageData();
const asked = new URLSearchParams(location.search).get("deck");
const form = new RulesForm(game, check);
const bots = Array(game.least - 1).fill(game.usual_opponent);
/** @type {Deck[]} */
let covers = [];
let chosen = game.needs_decks === "none" ? [] : asked ? [asked] : game.decks;
let botsWereChosen = false;
let checks = 0;
const coachBox = h("input", {
  type: "checkbox",
  role: "switch",
  checked: recall("coached", false),
  "aria-label": "Coach",
});

const wanted = () => ({
  game: game.name,
  decks: chosen,
  rules: form.values,
  people: [{ ...me(), coach: game.has_coach && coachBox.checked }],
  bots,
});

/** Each bot's avatar and name, as the table will give them. */
function botFaces() {
  const taken = new Set([me().avatar]);
  return bots.map((bot) => {
    const own = game.opponents.find((each) => each.name === bot && each.character);
    const faces = own ? [[own.avatar, own.character], ...spareFaces] : spareFaces;
    const face = faces.find(([picture]) => !taken.has(picture)) ?? spareFaces[0];
    taken.add(face[0]);
    return face;
  });
}

async function check() {
  const turn = ++checks;
  const { problem } = await api("setups", wanted()).catch((error) => ({ problem: error.message }));
  if (turn !== checks) return;
  fill(byId("verdict"), problem ? h("span.problem", {}, problem) : form.length?.summary);
  byId("deal").toggleAttribute("disabled", Boolean(problem));
}

async function refresh() {
  drawPlayers();
  const decks = await Promise.all(chosen.map(fetchDeck)).catch(() => []);
  form.show(["You", ...botFaces().map(([, name]) => name)], decks);
  await check();
}

/** @param {string} key */
function choose(key) {
  chosen = withDeck(game, chosen, key);
  form.forget("categories", "words");
  drawDecks();
  refresh();
}

const upload =
  game.needs_decks !== "none" &&
  uploadTile((deck, notes) => {
    covers = [deck, ...covers.filter((each) => each.key !== deck.key)];
    chosen = chosen.filter((each) => each !== deck.key);
    reportImport(deck, notes);
    choose(deck.key);
    byId("decks").scrollTo({ left: 0 });
  });

function drawDecks() {
  const tiles = covers.map((cover) => {
    const pressed = String(chosen.includes(cover.key));
    const props = {
      "aria-pressed": pressed,
      "data-key": cover.key,
      onclick: () => choose(cover.key),
    };
    return h("button.deck", props, deckCover(cover));
  });
  fill(byId("decks"), tiles, upload);
}

async function loadDecks() {
  covers = await api("decks");
  if (asked) {
    const whole = await fetchDeck(asked);
    const cover = covers.find((each) => each.key === asked) ?? {
      ...whole,
      cards: whole.cards.slice(0, 3),
    };
    covers = [cover, ...covers.filter((each) => each !== cover)];
    const imported = recall("imported", { key: "", notes: [] });
    if (imported.key === asked) reportImport(cover, imported.notes);
  }
  drawDecks();
}

/** @param {() => void} change */
function changeBots(change) {
  change();
  botsWereChosen = true;
  refresh();
}

function changeMe() {
  const picker = personPicker(avatars, [], me().name, (person) => {
    remember("me", person);
    dialog.close();
    drawPlayers();
  });
  const dialog = sheet("Who are you?", picker);
}

/**
 * @param {string} bot
 * @param {number} place
 */
function botTile(bot, place) {
  const [face, name] = botFaces()[place];
  const levels = game.opponents.map((each) =>
    h("option", { value: each.name, selected: each.name === bot }, each.title),
  );
  const level = h(
    "select",
    { "aria-label": `How well ${name} plays`, "data-key": `level ${place}` },
    levels,
  );
  level.addEventListener("change", () => changeBots(() => bots.splice(place, 1, level.value)));
  const remove = () =>
    changeBots(() => {
      bots.splice(place, 1);
      form.forget("seat", "seats", "per_seat");
    });
  const help = game.opponents.find((each) => each.name === bot)?.help;
  return h(
    "li.player",
    {},
    avatar(face),
    h("span.who", {}, h("strong", {}, name), h("small", {}, help)),
    level,
    bots.length >= game.least && iconButton("close", `Remove ${name}`, remove),
  );
}

function drawPlayers() {
  const add = () => changeBots(() => bots.push(bots.at(-1) ?? game.usual_opponent));
  fill(
    byId("players"),
    h(
      "li.player",
      {},
      avatar(me().avatar || avatars[0]),
      h("span.who", {}, h("strong", {}, me().name || "You")),
      h("button.button.small", { onclick: changeMe, "data-key": "me" }, "Change"),
    ),
    bots.map(botTile),
    bots.length + 1 < game.most &&
      h("li", {}, h("button.add", { onclick: add, "data-key": "add" }, icon("plus"), "Add a bot")),
  );
}

coachBox.addEventListener("change", () => remember("coached", coachBox.checked));
if (game.has_coach) {
  const help = h(
    "small",
    {},
    "Hints and the cards seen so far. For small children, bars and a voice.",
  );
  byId("players").after(
    h("label.field.coach-field", {}, h("span", {}, h("strong", {}, "Coach"), help), coachBox),
  );
}
byId("rules").append(form.element);
byId("deal").addEventListener("click", () => openTable(wanted()).catch(toast));
document.getElementById("with-friends")?.addEventListener("click", () => {
  if (!botsWereChosen) form.forget("seat", "seats", "per_seat");
  openTable({ ...wanted(), bots: botsWereChosen ? bots : [], lobby: true }).catch(toast);
});
if (upload) loadDecks().catch(toast);
refresh();
