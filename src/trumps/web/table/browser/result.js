// The result of the game just played, and the way on to the next.

/** @import { Result, Room, Update } from "../../../ui/browser/types.js" */
import { toast } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { waitForQuiet } from "../../../ui/browser/presses.js";
import { isProjector, isTv } from "../../../ui/browser/screen.js";
import { button } from "../../shared/browser/fields.js";
import { changeGame } from "./change-game.js";
import { fetchResults, lookingBack, timeTaken } from "./earlier-games.js";
import { showEnding } from "./ending.js";
import { namesIn, seatNotice } from "./notices.js";
import { nextRung, rewardPanels } from "./rewards.js";
import { scoreboard } from "./scores.js";
import { game, send, state } from "./state.js";
import { joinSign } from "./tv.js";

/** However soon the others go on, a screen shows the result for this long. */
const SHORTEST_MS = 6000;

/** @type {HTMLDialogElement | undefined} */
let dialog;
let shown = { number: 0, at: 0 };
let isMoreOpen = false;
/** This device has asked to go on, so it has seen enough. */
let isDone = false;
/** @type {Room | null} What the table has gone on to, while the result still covers it. */
let covered = null;

export const isLingering = () => covered !== null;

/** @param {Update} update */
export const hasShownResult = (update) => shown.number === update.game_number;

/**
 * @param {Room} room
 * @param {Update} update
 */
export function showResult({ decks, seats }, { ending, game_number: number, clock: seconds = 0 }) {
  if (ending) open({ number, game: game.name, decks, seats, ending, seconds });
}

/** @param {Result} result */
function open(result) {
  const { number, ending, seats } = result;
  if (!ending) return;
  dialog?.close();
  dialog?.remove(); // Its close event would do so, but only after the next one is up.
  if (number !== shown.number) shown = { number, at: performance.now() };
  isDone = isMoreOpen = false;
  dialog = showEnding(ending, seats, game, () => [
    timeTaken(result),
    h("div.rewards.unless-empty", rewardPanels(number)),
    (isTv() || number > 1) && scoreboard(seats),
    isTv() && joinSign("result"),
    h("div.ending-actions.stack", ...actions(result)),
  ]);
  dialog.querySelector(".ending-actions")?.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {Result} result */
function actions(result) {
  const { room } = state;
  if (covered) {
    const label = covered.lobby ? msg("Carry on") : msg("To the next game");
    return [button(label, () => dialog?.close(), "primary big")];
  }
  if (room?.game_number !== result.number || room.lobby) return [];
  const isPlayer = room.hosting || room.seats.some((seat) => seat.mine);
  const joining = namesIn(room.queue.filter((seat) => isPlayer || !seat.mine));
  const climb = room.ready ? null : nextRung(room);
  const again = () => send({ type: "ready", after_game: room.game_number });
  const more = { onclick: toggleMore, "aria-expanded": String(isMoreOpen) };
  return [
    seatNotice(room),
    isPlayer && (climb ?? rematch(room, result.ending?.goes_on ? msg("Carry on") : msg("Rematch"))),
    joining && h("small", msg("Waiting to join: {names}", { names: joining })),
    h(
      "div.quieter.row",
      isProjector
        ? h(
            "a.button.small",
            { href: `projector/quiz?deck=${room.decks[0]}&teams=${room.seats.length}` },
            msg("Start the quiz"),
          )
        : room.hosting && button(msg("Another game"), () => anotherGame(room), "small"),
      h("button.button.small", more, msg("More")),
    ),
    isMoreOpen &&
      h(
        "div.more.row",
        climb && button(msg("Play again"), again, "small"),
        lookingBack(result, game),
        h("a.button.small", { href: "./" }, msg("Home")),
      ),
  ];
}

function toggleMore() {
  isMoreOpen = !isMoreOpen;
  render();
  dialog?.querySelector(".ending-actions > :last-child")?.scrollIntoView({ block: "nearest" });
}

function rematch(/** @type {Room} */ room, /** @type {string} */ label) {
  const after = { after_game: room.game_number };
  const others = room.seats.filter((seat) => !seat.mine && !seat.bot && !seat.free && !seat.away);
  if (!room.ready) {
    const names = namesIn(others.filter((seat) => seat.ready));
    return [
      button(label, () => send({ type: "ready", ...after }), "primary big"),
      names && h("small", { role: "status" }, msg("Ready to play again: {names}", { names })),
    ];
  }
  const names = namesIn(others.filter((seat) => !seat.ready));
  return [
    h(
      "strong",
      { role: "status" },
      names ? msg("Waiting for {names}…", { names }) : msg("Dealing…"),
    ),
    h(
      "div.row",
      room.hosting && button(msg("Start now"), () => send({ type: "start", ...after }), "small"),
      button(msg("Not yet"), () => send({ type: "ready", ready: false, ...after }), "small"),
    ),
  ];
}

/** @param {Room} room */
function anotherGame(room) {
  const toLobby = () => send({ type: "to_lobby", after_game: room.game_number });
  const isAlone = room.seats.every((seat) => seat.mine || seat.bot || seat.free);
  isDone = true;
  if (isAlone && !room.queue.length) changeGame(room, toLobby).catch(toast);
  else toLobby();
}

/**
 * Resolves once this screen has had its look at the result, if the table has gone on from it.
 * @param {Room} before
 * @param {Room} latest
 */
export async function followResult(before, latest) {
  const hasGoneOn = !before.lobby && (latest.lobby || latest.game_number !== before.game_number);
  const wasShown = shown.number === before.game_number;
  if (hasGoneOn && wasShown && (before.ready || isDone)) return dialog?.close();
  // Other buttons are about to come under a finger.
  if (dialog?.open && (hasGoneOn || before.ready !== latest.ready)) waitForQuiet(dialog);
  if (!hasGoneOn) return;
  covered = latest;
  if (wasShown) render();
  else {
    const [found] = await fetchResults(before.game_number + 1).catch(() => []);
    if (found?.[0].ending) open(found[0]);
    else if (found && !latest.hosting) toast(msg("The host has ended the game."));
  }
  const last = dialog;
  if (last?.open) {
    setTimeout(() => last.close(), shown.at + SHORTEST_MS - performance.now());
    await new Promise((closed) => last.addEventListener("close", closed));
  }
  covered = null;
}
