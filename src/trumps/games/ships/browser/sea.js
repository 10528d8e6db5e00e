/** @import { SeaView, Ship } from "./game.js" */
import { h, svg } from "/static/ui/dom.js";
import { msg } from "/static/ui/messages.js";
import { move } from "/static/ui/motion.js";
import { inkIn, mark, rove, squareAt, squareName } from "/static/ui/paper.js";

const LABELS = 0.75;
const MARGIN = 0.25;

/** @param {number} length A ship that lies across from the origin, seen from above. */
function hull(length) {
  const bow = length - 0.07;
  const d = `M.3.16H${bow - 0.55}Q${bow - 0.18}.2 ${bow}.5Q${bow - 0.18}.8 ${bow - 0.55}.84H.3Q.1.82.1.5T.3.16Z`;
  const fittings = Array.from({ length }, (_, x) =>
    x > 0 && x < length - 1
      ? svg("rect", { x: x + 0.18, y: 0.35, width: 0.64, height: 0.3, rx: 0.08 })
      : svg("circle", { cx: x + (x === length - 1 ? 0.38 : 0.55), cy: 0.5, r: 0.12 }),
  );
  return svg("g.ship", {}, svg("path", { d }), ...fittings);
}

/**
 * A ship by itself, as long as `length` times the CSS variable --square.
 * @param {number} length
 */
export function model(length, down = false) {
  const [across, tall] = down ? [1, length] : [length, 1];
  const ship = afloat({ square: "A1", length, down });
  const picture = svg("svg.ink", { viewBox: `0 0 ${across} ${tall}`, "aria-hidden": "true" }, ship);
  return h("span.model", { "--across": across, "--tall": tall }, picture);
}

/** @param {Ship} ship */
function afloat({ square, length, down }) {
  const { row, column } = squareAt(square);
  const drawn = hull(length);
  drawn.setAttribute("transform", `translate(${column} ${row}) rotate(${down ? 90 : 0} .5 .5)`);
  return drawn;
}

/** @param {Ship} ship */
export function squaresOf({ square, length, down }) {
  const { row, column } = squareAt(square);
  return Array.from({ length }, (_, nth) =>
    down ? squareName(row + nth, column) : squareName(row, column + nth),
  );
}

/**
 * @param {string} square
 * @param {boolean} hit
 */
function shot(square, hit) {
  const { row, column } = squareAt(square);
  if (hit) return mark("cross", column, row);
  const d = `M${column + 0.24} ${row + 0.52}q.13-.2.26 0t.26 0`;
  return svg("path.splash", { d, pathLength: 1 });
}

/** One player's sheet of squared paper. */
export class Sea {
  /**
   * @param {number} size
   * @param {(square: string, event: MouseEvent) => void} onPick
   */
  constructor(size, onPick) {
    this.size = size;
    this.ships = svg("g.fleet");
    this.shots = svg("g.shots");
    this.drawn = "";
    const steps = [...Array(size).keys()];
    /** @type {Map<string, HTMLElement>} */
    this.buttons = new Map();
    const rows = steps.map((row) =>
      steps.map((column) => {
        const square = squareName(row, column);
        const onclick = (/** @type {MouseEvent} */ event) => onPick(square, event);
        const place = { "--x": column + LABELS, "--y": row + LABELS, "data-square": square };
        const button = h("button", { ...place, onclick });
        this.buttons.set(square, button);
        return button;
      }),
    );
    rove(rows);
    const ruling = [...steps, size].map((n) => `M0 ${n}h${size}M${n} 0v${size}`).join("");
    const labels = steps.flatMap((n) => [
      svg("text", { x: n + 0.5, y: -0.2 }, squareName(0, n)[0]),
      svg("text", { x: -0.38, y: n + 0.65 }, `${n + 1}`),
    ]);
    const side = size + LABELS + MARGIN;
    const picture = svg(
      "svg.ink",
      { viewBox: `${-LABELS} ${-LABELS} ${side} ${side}`, "aria-hidden": "true" },
      svg("rect.water", { width: size, height: size }),
      svg("path.ruling", { d: ruling }),
      ...labels,
      this.ships,
      this.shots,
    );
    this.squares = h("div.squares", {}, rows.flat());
    this.element = h("div.leaf", { "--across": side, "--tall": side }, picture, this.squares);
  }

  /**
   * @param {SeaView} sea
   * @param {string} [chosen] The square of a ship to pick out.
   */
  show(sea, chosen) {
    const wanted = JSON.stringify([sea, chosen]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const sunk = sea.sunk.map((ship) => ship.square);
    const ships = [...sea.sunk, ...sea.ships.filter((ship) => !sunk.includes(ship.square))];
    this.ships.replaceChildren(
      ...ships.map((ship) => {
        const drawn = afloat(ship);
        drawn.classList.toggle("sunk", sunk.includes(ship.square));
        drawn.classList.toggle("chosen", ship.square === chosen);
        return drawn;
      }),
    );
    this.shots.replaceChildren(
      ...sea.misses.map((square) => shot(square, false)),
      ...sea.hits.map((square) => shot(square, true)),
    );
    const [wrecks, hulls] = [sea.sunk, sea.ships].map((each) => each.flatMap(squaresOf));
    const label = (/** @type {string} */ square) => {
      if (wrecks.includes(square)) return msg("{square}, sunk", { square });
      if (sea.hits.includes(square)) return msg("{square}, hit", { square });
      if (sea.misses.includes(square)) return msg("{square}, miss", { square });
      return hulls.includes(square) ? msg("{square}, ship", { square }) : square;
    };
    for (const [square, button] of this.buttons) button.setAttribute("aria-label", label(square));
  }

  /** @param {(square: string) => boolean} isOpen */
  offer(isOpen) {
    for (const [square, button] of this.buttons) {
      button.setAttribute("aria-disabled", `${!isOpen(square)}`);
    }
  }

  /** @param {string} [square] Ringed, as the latest to be fired at. */
  ring(square) {
    for (const [each, button] of this.buttons) button.classList.toggle("latest", each === square);
  }

  /**
   * @param {string} square
   * @param {boolean} hit
   * @param {Ship | null} [sunk]
   */
  async land(square, hit, sunk) {
    this.drawn = "";
    const { row, column } = squareAt(square);
    const ripple = svg(`circle.${hit ? "blast" : "ripple"}`, { cx: column + 0.5, cy: row + 0.5 });
    ripple.setAttribute("r", "1.3");
    this.shots.append(ripple);
    const spreading = move(ripple, [{ scale: 0, opacity: 0.9 }, { scale: 1 }], 480);
    await Promise.all([spreading, inkIn(this.shots.appendChild(shot(square, hit)), 300)]);
    if (!sunk) return;
    const wreck = this.ships.appendChild(afloat(sunk));
    wreck.classList.add("sunk");
    await move(wreck, [{ opacity: 0 }, { opacity: 1 }], 600);
  }

  /**
   * Where a point of the screen is, in squares from the sea's top left corner.
   * @param {number} x
   * @param {number} y
   */
  locate(x, y) {
    const { left, top } = this.element.getBoundingClientRect();
    return { row: (y - top) / this.unit - LABELS, column: (x - left) / this.unit - LABELS };
  }

  /** The side of a square, in pixels. */
  get unit() {
    return this.element.clientWidth / (this.size + LABELS + MARGIN);
  }
}
