// What the pencil-and-paper games share.

/** @import { Table, Update } from "./types.js" */
import { fill, h, svg } from "./dom.js";

/**
 * @param {number} row
 * @param {number} column
 */
export const squareName = (row, column) => `${String.fromCharCode(65 + column)}${row + 1}`;

/** @param {string} name Such as B7. */
export const squareAt = (name) => ({
  row: Number(name.slice(1)) - 1,
  column: name.charCodeAt(0) - 65,
});

/**
 * The unsteadiness of a hand: from -1 to 1, and always the same for the same numbers.
 * @param {number[]} numbers
 */
function wobble(...numbers) {
  return Math.sin(numbers.reduce((sum, each) => (sum * 37.7 + each * 91.3 + 1) % 1000, 5));
}

/**
 * A line as a hand would draw it, as path data.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 */
export function stroke(x1, y1, x2, y2) {
  const off = (/** @type {number} */ nth) => wobble(x1, y1, x2, y2, nth) * 0.045;
  return `M${x1} ${y1}Q${(x1 + x2) / 2 + off(1)} ${(y1 + y2) / 2 + off(2)} ${x2} ${y2}`;
}

/**
 * A circle or a cross in the square whose top left corner is given.
 * @param {"circle" | "cross"} shape
 * @param {number} x
 * @param {number} y
 */
export function mark(shape, x, y) {
  const d =
    shape === "circle"
      ? "M.06-.25C-.3-.3-.36.24-.01.25C.32.26.34-.22-.05-.22"
      : "M-.22-.23Q.02-.02.23.23M.22-.24Q-.03-.02-.22.23";
  const transform = `translate(${x + 0.5} ${y + 0.5}) rotate(${wobble(x, y) * 9})`;
  return svg(`path.${shape}`, { d, transform });
}

/** A pencil in the colour of the CSS variable --pen, with its point in the middle of the left. */
export function crayon() {
  return svg(
    "svg.crayon",
    { viewBox: "0 0 100 10", "aria-hidden": "true" },
    svg("path", { d: "M0 5L16 0V10z", fill: "#f3d5a3" }),
    svg("path.lead", { d: "M0 5l6-1.9v3.8zM16 0h70v10H16z" }),
    svg("path", { d: "M16 1h70v2.5H16z", fill: "#fff6", stroke: "none" }),
    svg("path", { d: "M92 0h5q3 0 3 3v4q0 3-3 3h-5z", fill: "#ffa3b1" }),
    svg("path", { d: "M86 0h6v10h-6z", fill: "#cfd6df" }),
  );
}

/** @type {Record<string, [down: number, right: number]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * Make rows of buttons one stop for Tab, with the arrow keys to move among them.
 * @param {HTMLElement[][]} rows
 */
export function rove(rows) {
  let current = rows[0][0];
  for (const [row, buttons] of rows.entries()) {
    for (const [column, button] of buttons.entries()) {
      button.tabIndex = button === current ? 0 : -1;
      button.addEventListener("focus", () => {
        current.tabIndex = -1;
        current = button;
        current.tabIndex = 0;
      });
      button.addEventListener("keydown", (event) => {
        if (!(event.key in ARROWS) || event.altKey) return;
        event.preventDefault();
        const [down, right] = ARROWS[event.key];
        const onward = rows[row + down];
        onward?.[Math.min(column + right, onward.length - 1)]?.focus();
      });
    }
  }
}

/** A desk, with whose turn it is at its head, and the caption and the controls at its foot. */
export class Desk {
  /**
   * @param {HTMLElement} root
   * @param {Pick<Table, "caption" | "controls">} table
   */
  constructor(root, { caption, controls }) {
    this.headline = h("h2.headline");
    this.head = h("div.paper-head.line", this.headline);
    this.foot = h("div.paper-foot.line", caption, controls);
    root.classList.add("paper-game");
    fill(root, this.head, this.foot);
  }

  /** @param {HTMLElement[]} parts In place of whatever lay there. */
  lay(...parts) {
    while (this.head.nextSibling !== this.foot) this.head.nextSibling?.remove();
    this.head.after(...parts);
  }

  /**
   * @param {string} text
   * @param {boolean} [yours]
   */
  announce(text, yours = false) {
    if (this.headline.textContent !== text) fill(this.headline, h("span", text));
    this.headline.classList.toggle("yours", yours);
  }
}

/**
 * For a player who makes one move straight after another.
 * @template View, Event, Move
 */
export class Mover {
  /** @param {Table<Move>} table */
  constructor(table) {
    this.table = table;
    /** @type {Update<View, Event, Move> | null} */
    this.update = null;
    this.wake = () => {};
  }

  /** @param {Update<View, Event, Move>} update */
  show(update) {
    this.update = update;
    this.wake();
  }

  /**
   * Settles only once what came of the move is on show, so that the next can follow at once.
   * @param {Move} chosen
   */
  async play(chosen) {
    const asked = this.update?.prompt?.number;
    if (!(await this.table.play(chosen))) return false;
    while (this.update?.prompt?.number === asked) {
      await new Promise((wake) => Object.assign(this, { wake }));
    }
    return true;
  }
}
