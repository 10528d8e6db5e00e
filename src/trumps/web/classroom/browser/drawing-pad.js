import { sheet } from "../../../ui/browser/dialogs.js";
import { address, h } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { stash, stashed } from "../../shared/browser/decks/stash.js";

const [WIDTH, HEIGHT] = [800, 720];
/** Well within `pupil_pictures_per_minute`. Meanwhile each stroke is kept in the browser. */
const SAVE_MS = 10_000;
const PAPER = "#ffffff";
const INKS = {
  "#241f3a": msg("Black"),
  "#e8404e": msg("Red"),
  "#f58a1f": coded("colour.orange", "Orange"),
  "#ffc933": msg("Yellow"),
  "#27b36a": msg("Green"),
  "#2f80ed": msg("Blue"),
  "#a05cf0": msg("Purple"),
  "#8a5433": msg("Brown"),
  [PAPER]: msg("White"),
};

/** @typedef {{ ink: string, width: number, points: [number, number][] }} Stroke */

/** A finger drawing, which saves as it goes. Strokes can still be undone after it was closed. */
export class Drawing {
  /** @type {Stroke[]} */
  #strokes = [];
  /** @type {HTMLImageElement | null} The card's picture, which the strokes go over. */
  #under = null;
  /** @type {(string | null)[]} The names of that picture, and of all that were saved over it. */
  #versions = [null];
  #timer = 0;
  #send;
  #key;
  #inks = Object.entries(INKS).map(([value, name], at) =>
    h("input.ink", {
      type: "radio",
      name: "ink",
      value,
      "aria-label": name,
      checked: at === 0,
      "--colour": value,
    }),
  );
  #canvas = h("canvas.easel", {
    width: WIDTH,
    height: HEIGHT,
    role: "img",
    "aria-label": msg("Your drawing"),
  });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #thick = h("input", { type: "checkbox" });

  /**
   * @param {string} pupil
   * @param {string | null} name Of the picture that the card has.
   * @param {(picture?: Blob | Promise<Blob>) => Promise<string>} send It gives the new name.
   */
  constructor(pupil, name, send) {
    this.#send = send;
    this.#key = `drawing ${pupil}`;
    stashed(this.#key).then(async (left) => {
      const isDue = left?.over.includes(name);
      if (left && (!isDue || (await send(left.picture)) !== undefined)) stash(this.#key, null);
    });
    /** @type {Map<number, Stroke>} */
    const fingers = new Map();
    /** @param {PointerEvent} event */
    const extend = ({ pointerId, clientX, clientY }) => {
      const stroke = fingers.get(pointerId);
      if (!stroke) return;
      const { left, top, width, height } = this.#canvas.getBoundingClientRect();
      stroke.points.push([((clientX - left) * WIDTH) / width, ((clientY - top) * HEIGHT) / height]);
      this.#trace({ ...stroke, points: stroke.points.slice(-2) });
      this.#saveSoon();
    };
    this.#canvas.addEventListener("pointerdown", (event) => {
      const ink = this.#inks.find(({ checked }) => checked)?.value ?? PAPER;
      const stroke = { ink, width: this.#thick.checked ? 48 : 12, points: [] };
      this.#canvas.setPointerCapture(event.pointerId);
      this.#strokes.push(stroke);
      fingers.set(event.pointerId, stroke);
      extend(event);
    });
    this.#canvas.addEventListener("pointermove", extend);
    this.#canvas.addEventListener("lostpointercapture", (event) => {
      fingers.delete(event.pointerId);
      this.#keep();
    });
    document.addEventListener("visibilitychange", () => this.#save());
  }

  /** @param {string | null} source The address of the picture that the card has. */
  async open(source) {
    const name = source?.split("/").at(-1) ?? null;
    if (!this.#versions.includes(name)) {
      const under = source ? Object.assign(new Image(), { src: address(source) }) : null;
      await under?.decode().catch(() => {
        throw new Error(msg("The picture did not load. Try again."));
      });
      [this.#versions, this.#under, this.#strokes] = [[name], under, []];
    }
    const undo = () => {
      if (this.#strokes.pop()) this.#saveSoon();
      this.#paint();
      this.#keep();
    };
    const done = () => {
      if (this.#strokes.length) this.#saveSoon();
      dialog.close();
    };
    const dialog = sheet(
      msg("Draw your picture"),
      this.#canvas,
      h("div.inks.row", { role: "radiogroup", "aria-label": msg("Colour") }, this.#inks),
      h(
        "div.row.spread",
        h("label.check", this.#thick, msg("Thick brush")),
        h("button.button", { onclick: undo }, msg("Undo")),
        h("button.button.primary", { onclick: done }, msg("Use this drawing")),
      ),
    );
    dialog.addEventListener("close", () => this.#save());
    this.#paint();
  }

  #saveSoon() {
    this.#timer ||= setTimeout(() => this.#save(), SAVE_MS);
  }

  async #save() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    const name = await this.#send(this.#picture());
    if (name === undefined) return;
    this.#versions.push(name);
    if (this.#timer) this.#keep();
    else stash(this.#key, null);
  }

  async #keep() {
    if (this.#timer) stash(this.#key, { over: this.#versions, picture: await this.#picture() });
  }

  #picture() {
    const isBlank = !this.#under && !this.#strokes.length;
    return isBlank ? undefined : new Promise((done) => this.#canvas.toBlob(done));
  }

  #paint() {
    Object.assign(this.#pen, { fillStyle: PAPER }).fillRect(0, 0, WIDTH, HEIGHT);
    if (this.#under) {
      const { width, height } = this.#under;
      const scale = Math.min(WIDTH / width, HEIGHT / height);
      const [across, down] = [width * scale, height * scale];
      this.#pen.drawImage(this.#under, (WIDTH - across) / 2, (HEIGHT - down) / 2, across, down);
    }
    for (const stroke of this.#strokes) this.#trace(stroke);
  }

  /** @param {Stroke} stroke */
  #trace({ ink, width, points }) {
    const pen = this.#pen;
    Object.assign(pen, { strokeStyle: ink, lineWidth: width, lineCap: "round", lineJoin: "round" });
    pen.beginPath();
    // A line of no length draws nothing, and a tap should make a dot.
    pen.moveTo(points[0][0] - 0.1, points[0][1]);
    for (const [x, y] of points) pen.lineTo(x, y);
    pen.stroke();
  }
}
