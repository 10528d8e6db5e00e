/** @import { Table } from "./game.js" */
/** @import { Square } from "./pencil.js" */
import { avatar, h, svg } from "/static/ui/dom.js";
import { coded, msg } from "/static/ui/messages.js";
import { stroke } from "/static/ui/paper.js";

const SIDE = 0.4;
const END = 1.1;
export const PENS = [
  "#d62f3d",
  "#1f63c4",
  "#17894f",
  "#8a45d8",
  "#d96a00",
  "#008b9a",
  "#cf3590",
  "#7a5a2e",
];

/** @param {string[]} plan */
function walls(plan) {
  const pieces = plan.flatMap((line, y) =>
    [...line].map((piece, x) => {
      if (piece !== "#" || x % 2 === y % 2) return "";
      return stroke(x >> 1, y >> 1, (x + 1) >> 1, (y + 1) >> 1);
    }),
  );
  return svg("path.walls", { d: pieces.join("") });
}

/**
 * @param {string} word
 * @param {number} x The middle of the gap.
 * @param {number} y
 * @param {number} columns
 */
function signpost(word, x, y, columns) {
  const side = x < columns / 2 ? 1 : -1;
  const anchor = side > 0 ? "start" : "end";
  return svg(
    "g.signpost",
    {},
    svg("path", { d: `M${x} ${y}v.6m-.24-.24l.24.24l.24-.24` }),
    svg("text", { x: x + side * 0.45, y: y + 0.53, "text-anchor": anchor }, word),
  );
}

/** The maze on its paper, with everyone's line and token. */
export class Sheet {
  /**
   * @param {Table} table
   * @param {string[]} plan
   */
  constructor(table, plan) {
    const [rows, columns] = [plan.length >> 1, plan[0].length >> 1];
    const [wayIn, wayOut] = [plan[0], plan[plan.length - 1]].map((line) => line.indexOf(" ") / 2);
    this.across = columns + 2 * SIDE;
    const tall = rows + 2 * END;
    this.lines = table.seats.map((_, seat) => svg("path.trail", { stroke: PENS[seat] }));
    this.tokens = table.seats.map((each, seat) =>
      h("span.token", { "--pen": PENS[seat] }, avatar(each.avatar)),
    );
    const picture = svg(
      "svg.ink",
      { viewBox: `${-SIDE} ${-END} ${this.across} ${tall}`, "aria-hidden": "true" },
      svg("rect.goal", { x: wayOut - 0.5, y: rows - 1, width: 1, height: 1 }),
      walls(plan),
      signpost(coded("maze.entrance", "In"), wayIn, -0.85, columns),
      signpost(coded("maze.exit", "Out"), wayOut, rows + 0.2, columns),
    );
    // The lines have a layer of their own, so that drawing never repaints the walls.
    const layer = svg(
      "svg.ink.layer",
      { viewBox: `${picture.getAttribute("viewBox")}`, "aria-hidden": "true" },
      ...this.lines,
    );
    const about = { role: "application", "aria-label": msg("Maze. Draw with the arrow keys.") };
    const size = { "--across": this.across, "--tall": tall, tabindex: 0 };
    this.element = h("div.leaf", { ...about, ...size }, picture, layer, this.tokens);
  }

  /**
   * @param {number} seat
   * @param {Square[]} trail
   * @param {{ own: boolean, inked: boolean }} look
   */
  show(seat, trail, { own, inked }) {
    const points = trail.map(([row, column]) => `${column + 0.5} ${row + 0.5}`);
    this.lines[seat].setAttribute("d", inked ? `M${points.join("L")}` : "");
    const [row, column] = trail[trail.length - 1];
    const token = this.tokens[seat];
    token.classList.toggle("own", own);
    token.style.translate = `${(column + SIDE) * 100}% ${(row + END) * 100}%`;
  }

  /**
   * @param {PointerEvent} event
   * @returns {Square}
   */
  squareUnder({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const unit = width / this.across;
    return [Math.floor((clientY - top) / unit - END), Math.floor((clientX - left) / unit - SIDE)];
  }
}
