/** @import { Game, Room, Update } from "../lib/types.js" */
import { api, fetchDeck } from "../lib/api.js";
import { sheet, toast } from "../lib/dialogs.js";
import { byId, fill, h, icon, pageData } from "../lib/dom.js";
import { Clock, minutesAndSeconds } from "../table/clock.js";
import { Cover } from "../table/cover.js";
import { showEnding } from "../table/ending.js";
import { askWhoJoins } from "../table/hosting.js";
import { Lobby } from "../table/lobby.js";
import { Menu } from "../table/menu.js";
import { notices } from "../table/notices.js";
import { showRules } from "../table/rules-sheet.js";
import { TableSocket } from "../table/socket.js";
import { announce, Stage } from "../table/stage.js";

/** @type {{ code: string, game: Game, avatars: string[] }} */
const { code, game, avatars } = pageData();
const watching = new URLSearchParams(location.search).has("watch");

/** @type {Room} */
let room;
/** @type {Lobby | null} */
let lobby = null;
/** @type {HTMLDialogElement | null} */
let ending = null;
/** @type {HTMLElement | null} */
let trouble = null;
let openGame = 0;
let answered = "";
let announced = "";

const clock = new Clock();
const menu = new Menu(game, send);
const cover = new Cover((seat) => send({ type: "look", seat }));
const stage = new Stage(game, { play, advice, onShown, clock: () => clock.now() }, !watching);
const socket = new TableSocket(`/api/tables/${code}/socket${watching ? "?watch" : ""}`, {
  onMessage(message) {
    if (message.type === "room") onRoom(message);
    else if (message.type === "update") onUpdate(message);
    else if (message.type === "notice") toast(message.text);
  },
  onTrouble(text, final) {
    if (!text && !trouble) return;
    trouble = text
      ? h("div.notice.trouble", { role: "alert" }, !final && h("span.spinner"), text)
      : null;
    drawFrame();
  },
});

/** @param {object} command */
async function send(command) {
  const refusal = await socket.send(command);
  if (refusal && !refusal.stale) toast(refusal.error);
  return !refusal;
}

/** @param {Update} update */
const promptOf = (update) => `${update.seat} ${update.prompt?.number}`;

/**
 * @param {Update} update
 * @param {object} move
 */
async function play(update, move) {
  if (!update.prompt || answered === promptOf(update)) return false;
  answered = promptOf(update);
  const saved = await send({ type: "play", seat: update.seat, prompt: update.prompt.number, move });
  if (!saved) answered = "";
  return saved;
}

/** @param {Update} update */
async function advice({ seat, sequence }) {
  const answer = await api(`tables/${code}/seats/${seat}/advice`).catch(() => null);
  return answer && { advice: answer.advice, current: answer.sequence === sequence };
}

/**
 * @param {number} number
 * @param {number} seat
 */
async function showReview(number, seat) {
  const [{ drawReview }, review, decks] = await Promise.all([
    import(`../games/${game.drawing}/review.js`),
    api(`tables/${code}/games/${number}/review?seat=${seat}`),
    Promise.all(room.decks.map(fetchDeck)),
  ]);
  sheet(`How it went for ${room.seats[seat].name}`, drawReview(review, decks, room.seats));
}

/** @param {Room} latest */
function onRoom(latest) {
  // The page is built round one game, and the host has chosen another.
  if (latest.game !== game.name) return location.reload();
  room = latest;
  if (room.lobby || room.game_number !== openGame) {
    ending?.close();
    ending = null;
    openGame = 0;
    stage.clear();
  }
  stage.seat(room.seats);
  if (room.lobby) {
    lobby ??= new Lobby(game, code, avatars, send);
    if (!lobby.element.isConnected) fill(byId("board"), lobby.element);
    fill(byId("status"), game.title);
    clock.set(null, true);
    lobby.show(room).catch(toast);
  }
  document.body.classList.toggle("waiting", room.lobby);
  drawFrame();
}

/** @param {Update} update */
function onUpdate(update) {
  if (update.game_number !== openGame) {
    openGame = update.game_number;
    stage.open(room.decks, room.options).catch((error) => {
      // The next update, at the latest the one after reconnecting, tries again.
      if (error.name !== "AbortError" && openGame === update.game_number) {
        openGame = 0;
        socket.lose();
      }
    });
  }
  clock.set(update, room.paused);
  stage.push(update);
}

/** @param {Update} update */
function onShown(update) {
  if (update.bots_waiting) socket.tell({ type: "seen", sequence: update.sequence });
  const skip = () => {
    stage.skip();
    send({ type: "skip" });
  };
  fill(
    stage.extras,
    update.can_skip &&
      !update.skipping &&
      h("button.button", { onclick: skip, "data-key": "skip" }, icon("skip"), "Skip to the end"),
    update.ending && h("button.button.primary", { onclick: () => celebrate(update) }, "Result"),
  );
  if (update.ending && !ending) celebrate(update);
  const turn = update.prompt ? `${update.seat}` : "";
  if (turn && (turn !== announced || update.lines.some(Boolean))) announce("Your turn.");
  announced = turn;
  document.title = `${update.prompt ? "Your turn · " : ""}${game.title} · trumps`;
  drawFrame();
}

/** @param {Update} update */
function celebrate({ ending: result, game_number: number, clock: seconds = 0 }) {
  if (!result) return;
  const playing = room.hosting || room.seats.some((seat) => seat.mine);
  const rematch = () => send({ type: "start", after_game: number });
  const seat = Math.max(
    0,
    room.seats.findIndex((each) => each.mine),
  );
  const reviewed = [...room.seats.keys()].filter((each) => each === seat || room.seats[each].mine);
  ending = showEnding(result, room.seats, (each) => stage.name(each), [
    h("small", {}, `Time: ${minutesAndSeconds(seconds)}`),
    playing && h("button.button.primary.big", { onclick: rematch, autofocus: true }, "Rematch"),
    h(
      "div.row",
      {},
      game.has_coach &&
        reviewed.map((each) =>
          h(
            "button.button.small",
            { onclick: () => showReview(number, each).catch(toast) },
            reviewed.length > 1 ? `How ${room.seats[each].name} did` : "How it went",
          ),
        ),
      h(
        "a.button.small",
        { href: `/replay?table=${code}&game=${number}&seat=${seat}` },
        "Look back",
      ),
      h(
        "a.button.small",
        { href: `/api/tables/${code}/games/${number}/record`, download: true },
        "Save the record",
      ),
      room.hosting &&
        h(
          "button.button.small",
          { onclick: () => send({ type: "to_lobby", after_game: number }) },
          "Another game",
        ),
      h("a.button.small", { href: "/" }, "Home"),
    ),
  ]);
}

function drawFrame() {
  const join = () => askWhoJoins(room, avatars, send);
  fill(byId("notices"), trouble, room && notices(room, stage.shown, send, join));
  if (!room) return;
  menu.show(room, stage.shown, stage.lines);
  cover.show(room, stage.shown);
}

byId("open-rules").addEventListener("click", () => showRules(room?.rules ?? []));
byId("open-menu").addEventListener("click", () => menu.open());
