// The table's page: it takes the socket's messages to the state, the stage and the views.

/** @import { Of, Received, Room, Update } from "../../../ui/browser/types.js" */
import { toast } from "../../../ui/browser/dialogs.js";
import { byId, h, icon } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { kept, mount, patch, render } from "../../../ui/browser/patch.js";
import { followShape, isTv, isWatching } from "../../../ui/browser/screen.js";
import { alertPlayer, isAudible, muteButton, soundChanges } from "../../../ui/browser/sounds.js";
import { api, fetchDeck } from "../../shared/browser/api.js";
import { Clock } from "../../shared/browser/clock.js";
import { phonesNotice } from "../../shared/browser/phones.js";
import { showRules } from "../../shared/browser/rules/rules-sheet.js";
import { announce, Stage } from "../../shared/browser/stage/stage.js";
import { followCover } from "./cover.js";
import { hasLost, loadFinale } from "./ending.js";
import { chooseHint, hearForHints, hintNotice } from "./hints.js";
import { followLobby, lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { notices, roomChanges, seatNotice } from "./notices.js";
import { FEELINGS, reactionButton } from "./reactions.js";
import { followResult, hasShownResult, isLingering, showResult } from "./result.js";
import { followProgress } from "./rewards.js";
import { offerSeatFromLink } from "./seat-link.js";
import { code, connect, deck_keys, game, reconnect, send, state, tell } from "./state.js";
import { askForInvitation, joinSign, tvLobby } from "./tv.js";

/** @type {{ text: string, final?: boolean } | null} */
let trouble = null;
/** @type {HTMLElement | null} */
let phones = null;
let openGame = 0;
let isReloading = false;
let answered = "";
let announced = "";

const clock = new Clock();
const stage = new Stage(game, { play, advice, onShown, clock: () => clock.now() }, !isWatching);
connect({
  onMessage(message) {
    const { room } = state;
    if (isReloading) return;
    if (message.type === "room") onRoom(message);
    else if (message.type === "update" && room) onUpdate(room, /** @type {Update} */ (message));
    else if (message.type === "reaction" && room) onReaction(room, message);
    else if (message.type === "notice") toast(message.text);
    else if (message.type === "invited") followNetwork();
  },
  onConnected: followNetwork,
  onTrouble(text, final) {
    if (!text) reportSound();
    if (!text && !trouble) return;
    trouble = text ? { text, final } : null;
    render();
  },
});

/** Whether phones can reach the server may have changed. */
async function followNetwork() {
  askForInvitation();
  phones = await phonesNotice(followNetwork);
  render();
}

/** @param {Update} update */
const promptOf = (update) => `${update.seat} ${update.prompt?.number}`;

/**
 * @param {Update} update
 * @param {object} move
 */
async function play(update, move) {
  if (!update.prompt || update.seat === null || answered === promptOf(update)) return false;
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

/** @param {Room | null} room */
const ownSeats = (room) => room?.seats.map((seat) => seat.mine).join();

/** @type {(was: Room["seats"][number], room: Room) => boolean} */
function hasMoved(was, room) {
  const now = room.seats.find((seat) => seat.name === was.name);
  return !now || now.mine !== was.mine || (was.offered && !now.offered);
}

/** @param {Room} room */
function onRoom(room) {
  const before = state.room;
  const resultSeen = before ? followResult(before, room) : Promise.resolve();
  // The page is built round one game, and the host has chosen another.
  if (room.game !== game.name) {
    isReloading = true;
    return resultSeen.then(() => location.reload());
  }
  if (isLingering()) resultSeen.then(refresh);
  state.room = room;
  if (before) roomChanges(before, room).forEach(toast);
  else offerSeatFromLink();
  const moved = before?.seats.filter((was) => hasMoved(was, room)) ?? [];
  for (const dialog of document.querySelectorAll("dialog")) {
    if (moved.some(({ name }) => name === dialog.dataset.seat)) dialog.close();
  }
  // A board is laid out round this screen's own seats.
  if (room.lobby || room.game_number !== openGame || ownSeats(room) !== ownSeats(before)) {
    openGame = 0;
    stage.clear();
  }
  followProgress(room).then((isNew) => isNew && refresh());
  stage.seat(room.seats);
  stage.tvHasSound = room.speaker;
  if (room.lobby) {
    patch(byId("status"), game.title);
    clock.set(null, true);
    followLobby(room, before).catch(toast);
  }
  refresh();
}

/**
 * @param {Room} room
 * @param {Of<Received, "reaction">} reaction
 */
function onReaction(room, { seat, feeling }) {
  const words = FEELINGS[feeling];
  const name = room.seats[seat ?? -1]?.name;
  stage.bubble(seat, feeling, name && (room.lobby ? name : words));
  stage.sound("pop");
  announce(name ? msg("{name}: {words}", { name, words }) : words);
}

function reportSound() {
  if (isWatching) tell({ type: "speaker", on: isTv() && isAudible() });
}

/**
 * @param {Room} room
 * @param {Update} update
 */
function onUpdate(room, update) {
  if (update.game_number !== openGame) {
    openGame = update.game_number;
    stage.open(room.decks, room.options).catch((error) => {
      // The next update, at the latest the one after reconnecting, tries again.
      if (error.name !== "AbortError" && openGame === update.game_number) {
        openGame = 0;
        reconnect();
      }
    });
  }
  clock.set(update, room.paused);
  hearForHints(update);
  followProgress(room, update).then((isNew) => isNew && refresh());
  stage.push(update);
}

/** @param {Update} update */
function onShown(update) {
  const { room } = state;
  if (!room) return;
  const skip = () => {
    stage.skip();
    send({ type: "skip" });
  };
  const reopen = () => showResult(state.room ?? room, update);
  patch(
    stage.extras,
    update.can_skip &&
      !update.skipping &&
      h("button.button", { onclick: skip }, icon("skip"), msg("Skip to the end")),
    update.ending && h("button.button.primary", { onclick: reopen }, msg("Result")),
  );
  if (update.ending && !hasShownResult(update)) {
    stage.extras.querySelector("button")?.focus({ preventScroll: true }); // To come back to.
    showResult(room, update);
    const { winners } = update.ending.outcome;
    const own = room.seats.findIndex((seat) => seat.mine);
    if (hasLost(update.ending, room.seats)) stage.sound("lose", own);
    else stage.sound(winners.length ? "fanfare" : "tie");
  }
  const turn = update.prompt ? `${update.seat}` : "";
  if (turn && (turn !== announced || update.lines.some(Boolean))) announce(msg("Your turn."));
  if (turn && turn !== announced && room.seats.length > 1) alertPlayer();
  announced = turn;
  document.title = [update.prompt && msg("Your turn"), game.title, "trumps"]
    .filter(Boolean)
    .join(" · ");
  refresh();
}

/** @type {Update | null} */
let reported = null;

/** Bots, clocks and a rematch wait for this. */
function reportSeen() {
  const update = stage.shown;
  if (!update || update === reported || isLingering()) return;
  if (update.unseen ? document.hidden : !update.bots_waiting && !update.ending) return;
  reported = update;
  tell({ type: "seen", sequence: update.sequence });
}

/** The room, or what the stage shows, has changed. */
function refresh() {
  const { room } = state;
  if (!room) return;
  document.body.classList.toggle("waiting", room.lobby);
  document.body.classList.toggle("paused", room.paused && !room.lobby && !stage.shown?.ending);
  chooseHint(stage.shown);
  render();
  followCover(room, isLingering() ? null : stage.shown, noticeList);
  // The focus goes with a cover or a spent control. A player's turn brings it back.
  const start = [...byId("board").querySelectorAll(".board, .hero-card, [data-key=spin]")].pop();
  if (stage.shown?.prompt && document.activeElement?.contains(start ?? null))
    /** @type {HTMLElement} */ (start).focus({ preventScroll: true });
  reportSeen();
}

function noticeList() {
  const { room } = state;
  const offer = phones;
  return [
    trouble
      ? h(
          "div.notice.trouble",
          { role: "alert", "data-key": "trouble" },
          !trouble.final && h("span.spinner"),
          trouble.text,
        )
      : offer && kept("phones", () => offer),
    hintNotice(),
    room && [seatNotice(room), ...notices(room, stage.shown)],
  ];
}

function board() {
  const { room } = state;
  // During a game, what is there belongs to the stage.
  if (!room?.lobby) return [...byId("board").childNodes];
  return isTv() ? tvLobby(room) : lobby(room);
}

document.addEventListener("visibilitychange", reportSeen);
addEventListener("hashchange", offerSeatFromLink);
addEventListener("online", askForInvitation);
soundChanges.addEventListener("change", reportSound);
byId("open-rules").addEventListener("click", () => showRules(state.room?.rules ?? []));
byId("open-menu").addEventListener("click", () => openMenu(stage));
const corner = mount(h("div.corner"), () => isTv() && joinSign("corner"));
byId("open-rules").before(corner, reactionButton(), muteButton(isWatching));
mount(byId("notices"), noticeList);
mount(byId("board"), board);
// Asked for now, they come while the socket opens.
Promise.allSettled([loadFinale(game), ...deck_keys.map(fetchDeck)]);
followShape(() => {
  askForInvitation();
  render();
});
