import { h, picture } from "../../../../ui/browser/dom.js";

const SHOWN_MS = 2600;
const MARGIN = 6;
const KEPT_CLEAR = ":is(.headline, .caption):not(:empty), .figure.called, button.figure";

/** @type {Map<number | null, HTMLElement>} */
const showing = new Map();

/**
 * A face and a few words beside a player, clear of their cards. Each player has one at a time.
 * @param {number | null} seat
 * @param {() => DOMRect | undefined} speaker With none, it rises from the audience.
 * @param {string} face A picture.
 * @param {string} [words]
 */
export function showBubble(seat, speaker, face, words) {
  showing.get(seat)?.remove();
  const about = { "aria-hidden": "true", class: !speaker() && "rising" };
  const bubble = h("div.bubble.line", about, picture(face), words && h("span", words));
  showing.set(seat, bubble);
  ([...document.querySelectorAll("dialog.ending[open]")].pop() ?? document.body).append(bubble);
  const crowd = new DOMRect(innerWidth * (0.2 + Math.random() * 0.6), innerHeight * 0.85);
  // The table changes under it, as when cards are swept away and the next call is asked for.
  const follow = (/** @type {DOMRect} */ box) => {
    place(bubble, box);
    requestAnimationFrame(() => bubble.isConnected && follow(speaker() ?? box));
  };
  follow(speaker() ?? crowd);
  setTimeout(() => bubble.remove(), SHOWN_MS);
}

/**
 * Above the speaker, unless it would hide what the table is saying or asking.
 * @param {HTMLElement} bubble
 * @param {DOMRect} speaker
 */
function place(bubble, speaker) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  /** @type {(start: number, size: number, room: number) => number} */
  const within = (start, size, room) => Math.max(MARGIN, Math.min(start, room - size - MARGIN));
  const left = within(speaker.left + speaker.width / 2 - width * 0.2, width, innerWidth);
  const words = [...document.querySelectorAll(KEPT_CLEAR)]
    .map((each) => each.getBoundingClientRect())
    .filter((box) => box.right > left && box.left < left + width);
  const tops = [
    speaker.top - height - MARGIN / 2,
    speaker.bottom,
    ...words.map((box) => box.bottom),
  ].map((top) => within(top, height, innerHeight));
  const clear = tops.find((top) =>
    words.every((box) => box.bottom <= top || box.top >= top + height),
  );
  Object.assign(bubble.style, { left: `${left}px`, top: `${clear ?? tops[0]}px` });
}
