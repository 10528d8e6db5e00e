// The table before the deal.

/** @import { Room } from "../../../ui/browser/types.js" */
import { toast } from "../../../ui/browser/dialogs.js";
import { byId, h, icon, iconButton } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { kept, render } from "../../../ui/browser/patch.js";
import { recall } from "../../../ui/browser/preferences.js";
import { holdBriefly } from "../../../ui/browser/presses.js";
import { fetchDeck } from "../../shared/browser/api.js";
import { invitation } from "../../shared/browser/invitation.js";
import { RulesForm } from "../../shared/browser/rules/rules-form.js";
import { ruleList } from "../../shared/browser/rules/rules-sheet.js";
import { changeGame, gamePicture } from "./change-game.js";
import { waitingFor } from "./notices.js";
import { runningScore } from "./scores.js";
import {
  askWhoJoins,
  coachSwitch,
  joinPicker,
  queueList,
  renamePicker,
  seatRows,
  timerField,
  unseat,
} from "./seat-controls.js";
import { code, game, send, state } from "./state.js";
import { tvButton } from "./tv.js";

let unsaved = 0;
const form = new RulesForm(game, async (rules) => {
  unsaved++;
  await send({ type: "set_rules", rules });
  unsaved--;
});

/** @param {Room} room */
const namesOf = (room) => room.seats.map((seat) => seat.name);

/**
 * Load what the lobby shows besides the room.
 * @param {Room} room
 * @param {Room | null} before
 */
export async function followLobby(room, before) {
  const players = document.querySelector(".arranging .players");
  const haveMoved = before && !String(namesOf(room)).startsWith(String(namesOf(before)));
  if (players?.parentElement && haveMoved) holdBriefly(players.parentElement);
  const decks = await Promise.all(room.decks.map(fetchDeck));
  if (state.room === room) {
    state.decks = decks;
    // While a change is on its way, the room still has the rules from before it.
    if (room.hosting) form.setTable(namesOf(room), decks, unsaved ? undefined : room.options);
    render();
  }
  // A host comes back to choose the next game, which on a phone is below the invitation.
  if (!before?.lobby && room.hosting && room.game_number)
    document.querySelector(".lobby .playing")?.scrollIntoView({ block: "center" });
}

/** @param {Room} room */
export function lobby(room) {
  const start = () => send({ type: "start", after_game: room.game_number });
  const disabled = room.seats.length < game.least;
  return h(
    "div.lobby",
    { class: room.hosting && "hosting" },
    joining(room),
    h(
      "section.panel.inviting",
      { "aria-label": msg("Invitation"), "data-key": "inviting" },
      kept(code, () => invitation(code)),
      tvButton(),
    ),
    h("div.arranging.stack", playing(room), runningScore(room), players(room), rules(room)),
    h(
      "div.go.row",
      h("p", room.hosting && !disabled ? form.length?.summary() : waitingFor(room)),
      room.hosting && h("button.button.primary.big", { disabled, onclick: start }, msg("Start")),
    ),
  );
}

/**
 * Asks a newcomer who they are, and a host who has never said.
 * @param {Room} room
 */
function joining(room) {
  const own = room.seats.findIndex((seat) => seat.mine);
  /** @type {(question: string, picker: HTMLElement) => HTMLElement} */
  const panel = (question, picker) =>
    h(
      "section.panel.joining",
      { "aria-label": msg("Join"), "data-key": question },
      h("h2", question),
      picker,
    );
  const goOn = () => {
    render();
    byId("players").focus({ preventScroll: true });
  };
  if (room.can_join && own < 0 && !room.hosting && !room.queue.some((seat) => seat.mine))
    return panel(msg("Pick a face to join"), joinPicker(room, goOn));
  // A face alone is an answer too.
  const isAsked = room.hosting && room.seats[own]?.nameless && !hasAnswered(room.seats[own]);
  return isAsked && panel(msg("What is your name?"), renamePicker(room, own, goOn));
}

/** @param {import("../../../ui/browser/types.js").Seat} seat */
const hasAnswered = ({ player }) => recall("named", null) === player;

/** @param {Room} room */
function playing(room) {
  const decks = state.decks.map((deck) => deck.name).join(", ");
  const onclick = () => changeGame(room).catch(toast);
  return h(
    "div.player.playing",
    gamePicture(game),
    h("span.who", h("strong", game.title), h("small", h("bdi", decks))),
    room.hosting && h("button.button.small", { onclick }, msg("Change the game or deck")),
  );
}

/** @param {Room} room */
function players(room) {
  const seated = room.seats.some((seat) => seat.mine);
  const add = seated ? msg("Add a player on this device") : msg("Take a seat");
  return h(
    "section",
    { "aria-label": msg("Players") },
    h("h2", { id: "players", tabindex: -1 }, msg("Players")),
    h(
      "ul.players.tiles",
      seatRows(room, seatButtons),
      room.can_join &&
        (seated || room.hosting) &&
        h("li", h("button.add", { onclick: () => askWhoJoins(room) }, icon("plus"), add)),
      room.can_join && room.hosting && h("li", botMenu()),
    ),
    queueList(room),
  );
}

/**
 * @param {Room} room
 * @param {number} place
 */
function seatButtons(room, place) {
  const { name, mine } = room.seats[place];
  const remove = () => unseat(room, place);
  if (!room.hosting) return [mine && iconButton("close", msg("Leave as {name}", { name }), remove)];
  const order = [...room.seats.keys()];
  order.splice(place - 1, 0, ...order.splice(place, 1));
  const moveUp = () => send({ type: "arrange", order });
  return [
    coachSwitch(room, place),
    place > 0 && iconButton("up", msg("Move {name} up", { name }), moveUp),
    iconButton("close", msg("Remove {name}", { name }), remove),
  ];
}

function botMenu() {
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onchange = ({ currentTarget: { value: bot } }) => bot && send({ type: "add_bot", bot });
  return h(
    "select.add",
    { "aria-label": msg("Add a bot"), value: "", onchange },
    h("option", { value: "" }, msg("Add a bot…")),
    game.opponents.map(({ name, title }) =>
      h("option", { value: name }, msg("{level} bot", { level: title })),
    ),
  );
}

/** @param {Room} room */
function rules(room) {
  if (room.hosting) {
    const { problem } = form.verdict;
    const note = problem && h("p.problem", { role: "status" }, problem);
    return h("section", { "aria-label": msg("Rules") }, form.view(note), timerField(room));
  }
  const changed = room.rules.filter((rule) => rule.changed);
  const title = msg("House rules");
  return (
    changed.length > 0 && h("section", { "aria-label": title }, h("h2", title), ruleList(changed))
  );
}
