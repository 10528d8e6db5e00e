/** @import { Game, Rule, Seat, Update, Values } from "../lib/types.js" */
import { api } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { byId, fill, h, iconButton, isTaken } from "../lib/dom.js";
import { fileTile } from "../lib/file-tile.js";
import { showRules } from "../table/rules-sheet.js";
import { Stage } from "../table/stage.js";

/**
 * @typedef {object} Replay
 * @property {Game} game
 * @property {string[]} decks
 * @property {Values} options
 * @property {Rule[]} rules
 * @property {Seat[]} seats
 * @property {Update[]} frames The opening position, then the one after each move.
 */

/** @typedef {(seat: number) => Promise<Replay>} Source */

const query = new URLSearchParams(location.search);
const slider = h("input", { type: "range", min: 0, "aria-label": "Move" });
const counter = h("output");
/** @type {{ replay: Replay, stage: Stage } | null} */
let showing = null;
let at = 0;

/**
 * @param {Source} source
 * @param {number} seat
 * @param {number} [frame]
 */
async function load(source, seat, frame = 0) {
  const replay = await source(seat);
  showing?.stage.clear();
  const director = { play: async () => false, clock: () => 0, onShown };
  const stage = new Stage(replay.game, director, true);
  stage.seat(replay.seats);
  showing = { replay, stage };
  await stage.open(replay.decks, replay.options);
  const views = replay.seats.map(({ name }, each) =>
    h("option", { selected: each === seat }, `As ${name}`),
  );
  const eyes = h("select", { "aria-label": "Whose cards to see", "data-key": "eyes" }, views);
  eyes.addEventListener("change", () => load(source, eyes.selectedIndex, at).catch(toast));
  slider.max = String(replay.frames.length - 1);
  const back = iconButton("back", "One move back", () => go(at - 1));
  fill(
    byId("scrubber"),
    back,
    slider,
    iconButton("next", "One move on", forward),
    counter,
    eyes,
  ).hidden = false;
  go(frame);
}

/** @param {Update} update */
function onShown({ ending }) {
  if (!ending || !showing) return;
  fill(showing.stage.caption, h("strong", {}, ending.headline), " · ", ending.outcome.reason);
}

function forward() {
  showing?.stage.pacer.release?.();
  go(at + 1, true);
}

/**
 * @param {number} frame
 * @param {boolean} [animated]
 */
function go(frame, animated = false) {
  const update = showing?.replay.frames[frame];
  if (!showing || !update) return;
  at = frame;
  slider.value = String(at);
  counter.value = `${at} / ${slider.max}`;
  showing.stage.push({ ...update, skipping: !animated });
}

/** @param {File} file */
function openFile(file) {
  const path = `replays?filename=${encodeURIComponent(file.name)}`;
  load((seat) => api(`${path}&seat=${seat}`, file), 0).catch(offerFile);
}

const tile = fileTile("Open a game record", "Drop in a file that you saved after a game", openFile);

/** @param {Error} [error] */
function offerFile(error) {
  if (showing) return toast(error);
  fill(
    byId("board"),
    h("div.opening", {}, tile, error && h("p.problem", { role: "alert" }, error.message)),
  );
}

slider.addEventListener("input", () => go(Number(slider.value)));
addEventListener("keydown", (event) => {
  if (isTaken(event)) return;
  if (event.key === "ArrowRight") forward();
  if (event.key === "ArrowLeft") go(at - 1);
});
byId("open-rules").addEventListener("click", () => showRules(showing?.replay.rules ?? []));

const table = query.get("table");
if (table) {
  const path = `tables/${encodeURIComponent(table)}/games/${Number(query.get("game") ?? 1)}/frames`;
  load((seat) => api(`${path}?seat=${seat}`), Number(query.get("seat"))).catch(offerFile);
} else {
  offerFile();
}
