// The replay page: a finished game, move by move, through any seat's eyes.

/** @import { Board, Game, Rule, Seat, Update, Values } from "../../../ui/browser/types.js" */

import { toast } from "../../../ui/browser/dialogs.js";
import { byId, h, iconButton, isTaken } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { kept, patch } from "../../../ui/browser/patch.js";
import { api } from "../../shared/browser/api.js";
import { backend } from "../../shared/browser/backend.js";
import { selectOf } from "../../shared/browser/fields.js";
import { fileTile } from "../../shared/browser/file-tile.js";
import { showRules } from "../../shared/browser/rules/rules-sheet.js";
import { Stage } from "../../shared/browser/stage/stage.js";
import { Frames } from "./frames.js";

/**
 * @typedef {object} Replay
 * @property {Game} game
 * @property {string[]} decks
 * @property {Values} options
 * @property {Rule[]} rules
 * @property {Seat[]} seats
 * @property {number} moves
 * @property {number | null} you This device's seat.
 */

/** A slider that is being dragged asks the server for nothing more often than this. */
const SETTLE_MS = 120;

const query = new URLSearchParams(location.search);
/** @type {{ path: string, seat: number, replay: Replay, frames: Frames, stage: Stage, board: Board } | null} */
let showing = null;
let wanted = 0;
let drawn = 0;
let isFetching = false;
let fetching = new AbortController();
let loads = 0;

/**
 * @param {string} path The replay's, below /api/.
 * @param {number} seat
 * @param {number} [frame]
 */
async function load(path, seat, frame = 0) {
  const turn = ++loads;
  const frames = new Frames(path, seat);
  /** @type {Replay} */
  const replay = await api(path);
  await frames.fetch(frame, false, new AbortController().signal);
  if (turn !== loads) return;
  fetching.abort();
  showing?.stage.clear();
  showing = null;
  const director = { play: async () => false, clock: () => 0, onShown };
  const stage = new Stage(replay.game, director, true);
  const { seats, you } = replay;
  stage.seat(seats.map((each, nth) => ({ ...each, mine: nth === you, you: nth === you })));
  stage.caption.tabIndex = 0; // A long move's sentences scroll.
  const board = await stage.open(replay.decks, replay.options);
  if (turn !== loads) return;
  showing = { path, seat, replay, frames, stage, board };
  await go(frame);
}

/** @param {NonNullable<typeof showing>} shown */
function scrubber({ path, seat, replay: { seats, moves, you } }) {
  /** @type {[number, string][]} */
  const eyes = seats.map(({ name }, each) => [
    each,
    each === you ? msg("As you") : msg("As {name}", { name }),
  ]);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const oninput = (event) => go(event.currentTarget.valueAsNumber);
  const slider = { type: "range", min: 0, max: moves, value: wanted, oninput };
  return h(
    "nav.scrubber.line",
    { id: "scrubber", "aria-label": msg("Replay"), "aria-busy": isFetching && "true" },
    iconButton("back", msg("One move back"), () => go(wanted - 1)),
    h("input", { ...slider, "aria-label": msg("Move") }),
    iconButton("next", msg("One move on"), forward),
    h("output", `${wanted} / ${moves}`),
    selectOf(msg("Whose cards to see"), eyes, seat, (each) =>
      load(path, each, wanted).catch(toast),
    ),
  );
}

/**
 * At rest, the table shows what the move did, and the caption tells all of it.
 * @param {Update} update
 */
function onShown(update) {
  if (!showing) return;
  const { board, frames, stage } = showing;
  const { lines, ending } = update;
  board.recap?.(update, frames.get(drawn - 1));
  const told = lines.filter((line) => line && line !== ending?.reason).join(" ");
  const result = ending && [" ", h("strong", ending.headline), " · ", ending.reason];
  patch(stage.caption, told, result);
}

function forward() {
  showing?.stage.pacer.release?.();
  go(wanted + 1, true);
}

/** @param {number} frame */
function point(frame, isAwaited = false) {
  [wanted, isFetching] = [frame, isAwaited];
  if (showing) patch(byId("scrubbing"), scrubber(showing));
}

/**
 * @param {number} frame
 * @param {boolean} [animated]
 */
async function go(frame, animated = false) {
  if (!showing || frame < 0 || frame > showing.replay.moves) return;
  const { frames, stage } = showing;
  point(frame, !frames.has(frame));
  fetching.abort();
  fetching = new AbortController();
  const { signal } = fetching;
  if (isFetching) {
    if (Math.abs(frame - drawn) > 1) await new Promise((done) => setTimeout(done, SETTLE_MS));
    await frames.fetch(frame, frame < drawn, signal).catch((error) => {
      if (signal.aborted) return;
      wanted = drawn;
      toast(error);
    });
    if (signal.aborted) return;
    point(wanted);
  }
  const [before, update] = [frames.get(frame - 1), frames.get(frame)];
  if (!update || wanted !== frame) return;
  drawn = frame;
  // A move is acted out from the table as it stood, without the last move's cards on it.
  if (animated && before) stage.push({ ...before, events: [], lines: [] });
  stage.push({ ...update, skipping: !animated });
}

/** @param {File} file */
async function openFile(file) {
  const { key } = await api(`records?filename=${encodeURIComponent(file.name)}`, file);
  await load(`records/${key}`, 0);
  if (!table) backend.history.replaceState(null, "", `replay?record=${key}`);
}

const tile = fileTile(
  msg("Open a game record"),
  msg("Drop in a file that you saved after a game"),
  (file) => openFile(file).catch(offerFile),
);

/** @param {Error} [error] */
function offerFile(error) {
  if (showing) return toast(error);
  const problem = error && h("p.problem", { role: "alert" }, error.message);
  patch(
    byId("board"),
    h(
      "div.opening",
      kept("tile", () => tile),
      problem,
    ),
  );
}

addEventListener("keydown", (event) => {
  if (isTaken(event)) return;
  if (event.key === "ArrowRight") forward();
  if (event.key === "ArrowLeft") go(wanted - 1);
});
byId("open-rules").addEventListener("click", () => showRules(showing?.replay.rules ?? []));

const table = query.get("table");
const record = query.get("record");
if (table) {
  const path = `tables/${encodeURIComponent(table)}/games/${Number(query.get("game") ?? 1)}/replay`;
  load(path, Number(query.get("seat"))).catch(offerFile);
} else if (record) {
  load(`records/${encodeURIComponent(record)}`, 0).catch(offerFile);
} else {
  offerFile();
}
