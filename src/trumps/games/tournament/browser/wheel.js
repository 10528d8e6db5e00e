/** @import { Table } from "./game.js" */
/** @import { GameName } from "./programme.js" */
import { cardArt } from "../../../ui/browser/card.js";
import { avatar, h, picture } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { move } from "../../../ui/browser/motion.js";
import { colour, emblem, TITLES } from "./programme.js";

/** @typedef {number | GameName} Segment */

/** As long as its sound. */
const SPIN_MS = 2100;
const SLOWING = { easing: "cubic-bezier(.15,.55,.15,1)" };

/** The spinner. Its labels turn against it, so that they stay upright. */
export class Wheel {
  /**
   * @param {Table} table
   * @param {string} kind What it picks: `game`, `deck`, or else a seat.
   * @param {Segment[]} choices
   * @param {() => void} [onSpin] Makes its hub a button.
   */
  constructor(table, kind, choices, onSpin) {
    this.choices = choices;
    this.arc = 360 / choices.length;
    this.labels = choices.map((choice) => h("div.wheel-label.centred", label(table, kind, choice)));
    const stops = choices.map((choice, place) => {
      const paint = colour(["game", "deck"].includes(kind) ? place : Number(choice));
      return `${paint} 0 ${(place + 1) * this.arc}deg`;
    });
    const segments = `conic-gradient(from ${-this.arc / 2}deg, ${stops.join()})`;
    this.disc = h(
      "div.wheel-disc",
      { "--segments": segments, "--arc": `${this.arc}deg` },
      this.labels.map((each, place) => h("div.spoke", { "--at": `${place * this.arc}deg` }, each)),
    );
    this.pointer = h("div.wheel-pointer");
    const spin = msg("Spin");
    const hub = onSpin
      ? h("button.wheel-hub", { "data-key": "spin", "--letters": spin.length }, spin)
      : h("div.wheel-hub", picture("crown"));
    const about = { onclick: onSpin, "--count": Math.max(4, choices.length) };
    this.wheel = h("div.wheel", about, this.disc, this.pointer, hub);
    this.element = h("div.hand", this.wheel);
  }

  /** @param {Segment} landed */
  async spin(landed) {
    const place = this.choices.indexOf(landed);
    const offCentre = (Math.random() - 0.5) * Math.min(40, this.arc * 0.6);
    const angle = 360 * 4 - place * this.arc + offCentre;
    const turn = (/** @type {number} */ to) => [{ rotate: "0deg" }, { rotate: `${to}deg` }];
    const flicks = Array.from({ length: 25 }, (_, nth) => ({ rotate: `${(nth % 2) * -20}deg` }));
    this.wheel.style.setProperty("--angle", `${angle}deg`);
    await Promise.all([
      move(this.disc, turn(angle), SPIN_MS, SLOWING),
      move(this.pointer, flicks, SPIN_MS * 0.8, { easing: "ease-out" }),
      ...this.labels.map((each) => move(each, turn(-angle), SPIN_MS, SLOWING)),
    ]);
    this.labels[place].classList.add("landed");
  }
}

/**
 * @param {Table} table
 * @param {string} kind
 * @param {Segment} choice
 */
function label(table, kind, choice) {
  if (typeof choice === "string") return [emblem(choice), h("span", TITLES[choice])];
  if (kind !== "deck") return [avatar(table.seats[choice].avatar), h("span", table.name(choice))];
  const deck = table.decks[choice];
  return [h("div.emblem", cardArt(deck, 0)), h("span", deck.name)];
}
