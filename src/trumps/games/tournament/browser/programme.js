/** @import { GameName } from "./view.js" */
import { h } from "/static/ui/dom.js";

/** @type {Record<GameName, string>} */
export const TITLES = {
  "my-pack": "My Pack, All Play",
  "head-to-head": "Head to Head",
  "shoot-out": "Shoot Out",
  "hi-lo": "Hi-Lo",
  final: "The Final",
};

/** @type {GameName[]} */
export const MINI_GAMES = ["my-pack", "head-to-head", "shoot-out", "hi-lo"];

const COLOURS = ["#d12b3a", "#1f63c4", "#157f48", "#7a3fc0", "#b8500a", "#0b7285"];

/**
 * A seat has one colour, on its pegs and on the spinner.
 * @param {number} place
 */
export function colour(place) {
  return COLOURS[place % COLOURS.length];
}

/** @param {GameName} game */
export function emblem(game) {
  return h("img.emblem", { src: `/static/games/tournament/${game}.svg`, alt: "" });
}
