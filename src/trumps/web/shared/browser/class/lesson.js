// What every screen in a class has, its tables too: the socket, the round's clock and the pause.

/** @import { RoundView } from "./server.js" */
import { h, picture } from "../../../../ui/browser/dom.js";
import { msg } from "../../../../ui/browser/messages.js";
import { kept, patch } from "../../../../ui/browser/patch.js";
import { minutesAndSeconds } from "../clock.js";
import { TableSocket } from "../socket.js";

/** How far the server's clock is ahead of this page's, in seconds. Every message renews it. */
let ahead = 0;

/**
 * @param {string} code
 * @param {"pupil" | "teacher" | "board"} screen
 * @param {(view: any) => void} show
 * @param {(trouble: string | null, final?: boolean) => void} onTrouble
 */
export function follow(code, screen, show, onTrouble) {
  new TableSocket(`classes/${code}/socket?screen=${screen}`, {
    onMessage(/** @type {any} */ { now, view }) {
      ahead = now - performance.now() / 1000;
      if (view) show(view);
    },
    onConnected() {},
    onTrouble,
  });
}

/**
 * A round's clock, for a view. It ticks by itself.
 * @param {RoundView | null} round
 */
export function countdown(round) {
  if (!round || round.over) return null;
  return kept(round, () => {
    const clock = h("span.countdown.tag", { role: "timer" });
    const tick = () => {
      const left = Math.ceil(round.ends_at - (round.paused_at ?? performance.now() / 1000 + ahead));
      clock.classList.toggle("urgent", left <= 10);
      return patch(clock, left > 0 ? minutesAndSeconds(left) : msg("Last trick!"));
    };
    const timer = setInterval(() => (clock.isConnected ? tick() : clearInterval(timer)), 250);
    return tick();
  });
}

/** @param {boolean} paused */
export function coverForPause(paused) {
  const cover = document.querySelector(".eyes-front");
  if (!paused) cover?.remove();
  if (!paused || cover) return;
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog.cover-screen.eyes-front",
    {
      "aria-label": msg("Paused"),
      oncancel: (/** @type {Event} */ event) => event.preventDefault(),
      onclose: () => dialog.isConnected && dialog.showModal(),
    },
    picture("hourglass"),
    h("h2", msg("Eyes to the front!")),
    h("p", msg("Your teacher has paused the lesson.")),
  );
  document.body.appendChild(dialog).showModal();
}
