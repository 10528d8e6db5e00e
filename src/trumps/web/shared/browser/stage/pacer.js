import { h, icon, isTaken } from "../../../../ui/browser/dom.js";
import { msg } from "../../../../ui/browser/messages.js";
import { pace, paced } from "../../../../ui/browser/motion.js";
import { followsPress } from "../../../../ui/browser/presses.js";

/** @param {Event} event */
const isOnControl = ({ target }) => target instanceof Element && target.closest("button, a");

/** The Next button: it holds a result on the screen for as long as the player wants. */
export class Pacer {
  /**
   * @param {HTMLElement} board A tap anywhere on it moves on too.
   * @param {boolean} attended Whether anyone is there to tap. Nobody is at a TV.
   */
  constructor(board, attended) {
    this.attended = attended;
    /** @type {(() => void) | null} */
    this.release = null;
    this.button = h("button.button.primary.next", { hidden: true }, msg("Next"), icon("next"));
    const moveOn = () => this.release?.();
    this.button.addEventListener("click", moveOn);
    board.addEventListener("click", (event) => {
      if (!isOnControl(event) && !followsPress()) moveOn();
    });
    addEventListener("keydown", (event) => {
      const isForNext = ["Enter", " "].includes(event.key) && !isOnControl(event);
      if (!this.release || !isForNext || isTaken(event)) return;
      event.preventDefault();
      if (!event.repeat && !followsPress()) moveOn();
    });
  }

  /**
   * @param {number} ms
   * @param {boolean} hurry More has happened since, so do not wait for a tap.
   * @returns {Promise<void>}
   */
  linger(ms, hurry) {
    const timed = hurry || !this.attended || pace() !== "tap";
    const length = document.hidden ? 0 : paced(ms);
    this.button.hidden = !this.attended;
    this.button.classList.toggle("counting", timed);
    this.button.style.setProperty("--wait", `${length}ms`);
    return new Promise((resolve) => {
      // Reading the rules or the menu holds the game.
      const expire = () => {
        if (document.querySelector("dialog.sheet[open]")) timer = setTimeout(expire, 300);
        else this.release?.();
      };
      let timer = timed ? setTimeout(expire, length) : 0;
      this.release = () => {
        clearTimeout(timer);
        this.release = null;
        this.button.hidden = true;
        resolve();
      };
    });
  }
}
