import { msg } from "./messages.js";
import { recall } from "./preferences.js";

export const PACES = {
  tap: { title: msg("When I tap"), help: msg("Each result waits for you."), speed: 1 },
  steady: { title: msg("Steady"), help: msg("Time to read each result."), speed: 1 },
  fast: { title: msg("Fast"), help: msg("For those who know the cards."), speed: 2.4 },
};

/** @returns {keyof typeof PACES} */
export function pace() {
  const chosen = recall("pace", /** @type {keyof typeof PACES} */ ("steady"));
  return chosen in PACES ? chosen : "steady";
}

/** @param {number} ms At the steady pace. */
export function paced(ms) {
  return ms / PACES[pace()].speed;
}

export function isCalm() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * A pause for reading, so reduced motion does not shorten it.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, document.hidden ? 0 : paced(ms)));
}

/**
 * Animate at the player's pace, or not at all under reduced motion.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} ms
 * @param {KeyframeAnimationOptions} [options]
 */
export async function move(element, frames, ms, options = {}) {
  if (isCalm()) return;
  const timing = { easing: "cubic-bezier(.3,.8,.3,1)", fill: "backwards", ...options };
  const delay = paced(options.delay ?? 0);
  element.animate(frames, /** @type {any} */ ({ ...timing, duration: paced(ms), delay }));
  // A timer, because an animation's own promise stalls when the phone locks or the element goes.
  await wait(ms + (options.delay ?? 0));
}

/**
 * The transform that lays an element over another box.
 * @param {Element} element
 * @param {DOMRect} box
 */
function over(element, box) {
  const own = element.getBoundingClientRect();
  const x = box.left + box.width / 2 - (own.left + own.width / 2);
  const y = box.top + box.height / 2 - (own.top + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${box.width / (own.width || 1)})`;
}

/**
 * Bring an element to where it already stands, from somewhere else.
 * @param {Element} element
 * @param {DOMRect} from
 * @param {number} [delay]
 */
export function arrive(element, from, delay = 0) {
  return move(element, [{ transform: over(element, from) }, { transform: "none" }], 420, { delay });
}

/**
 * Send an element away, and hide it when it gets there.
 * @param {HTMLElement} element
 * @param {DOMRect} to
 * @param {number} [delay]
 */
export async function depart(element, to, delay = 0) {
  const frames = [{ transform: "none" }, { transform: over(element, to) }];
  await move(element, frames, 460, { delay, fill: "both", easing: "cubic-bezier(.5,0,.3,1)" });
  element.style.visibility = "hidden";
}

/**
 * Fly an element that is not on the page from one box to another.
 * @param {HTMLElement} element
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} [delay]
 */
export async function fly(element, from, to, delay = 0) {
  if (isCalm()) return;
  const place = { left: `${from.left}px`, top: `${from.top}px`, width: `${from.width}px` };
  Object.assign(element.style, { position: "fixed", zIndex: "30", pointerEvents: "none" }, place);
  document.body.append(element);
  await depart(element, to, delay);
  element.remove();
}

/** @param {Element} element */
export function pop(element) {
  return move(element, [{ scale: 1 }, { scale: 1.25, offset: 0.4 }, { scale: 1 }], 320);
}

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -9, 8, -6, 4, 0].map((x) => ({ translate: `${x}px 0` }));
  return move(element, frames, 420, { easing: "linear" });
}
