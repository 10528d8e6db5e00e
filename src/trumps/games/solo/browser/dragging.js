// Cards keep their places in the page during a drag, and only their transforms change.

const SLACK = 6;
const EDGE = 44;
const SCROLL_PER_MS = 0.55;

/** @param {Element} slot */
export const cardIn = (slot) => /** @type {HTMLElement} */ (slot.firstElementChild);

/**
 * Follow one press on a card. It becomes a drag once it has moved a little.
 * @param {PointerEvent} press
 * @param {HTMLElement} slot The card's place, one of a grid.
 * @param {HTMLElement} scroller Holds the grid.
 * @returns {Promise<number | null>} The place where it was dropped, or null after a mere tap.
 */
export function drag(press, slot, scroller) {
  const slots = [...(slot.parentElement?.children ?? [])];
  const boxes = slots.map((each) => each.getBoundingClientRect());
  const from = slots.indexOf(slot);
  const { top, bottom } = scroller.getBoundingClientRect();
  const scrolled = scroller.scrollTop;
  const furthest = scroller.scrollHeight - scroller.clientHeight;
  const done = new AbortController();
  const { signal } = done;
  let { clientX: x, clientY: y } = press;
  let to = from;
  let moving = false;
  let drawnAt = 0;

  const follow = () => {
    const [right, down] = [x - press.clientX, y - press.clientY + scroller.scrollTop - scrolled];
    cardIn(slot).style.translate = `${right}px ${down}px`;
    const distances = boxes.map((box) =>
      Math.hypot(boxes[from].x + right - box.x, boxes[from].y + down - box.y),
    );
    const before = to;
    to = distances.indexOf(Math.min(...distances));
    for (let place = Math.min(before, to); place <= Math.max(before, to); place++) {
      if (place === from) continue;
      const shift = Number(to <= place && place < from) - Number(from < place && place <= to);
      const [here, there] = [boxes[place], boxes[place + shift]];
      cardIn(slots[place]).style.translate = `${there.x - here.x}px ${there.y - here.y}px`;
    }
  };
  const frame = (/** @type {number} */ now) => {
    if (signal.aborted) return;
    const push = Math.max(0, y - bottom + EDGE) - Math.max(0, top + EDGE - y);
    const elapsed = Math.min(now - drawnAt, 50);
    const step = Math.max(-1.5, Math.min(1.5, push / EDGE)) * SCROLL_PER_MS * elapsed;
    // A card that is dragged past the end would otherwise make more to scroll, for ever.
    scroller.scrollTop = Math.min(furthest, scroller.scrollTop + step);
    drawnAt = now;
    follow();
    requestAnimationFrame(frame);
  };

  return new Promise((resolve) => {
    const track = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== press.pointerId) return;
      if (event.type === "pointermove") {
        ({ clientX: x, clientY: y } = event);
        if (moving || Math.hypot(x - press.clientX, y - press.clientY) < SLACK) return;
        moving = true;
        slot.classList.add("dragged");
        requestAnimationFrame(frame);
        return;
      }
      done.abort();
      if (moving) follow();
      resolve(moving ? to : null);
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
      addEventListener(type, track, { signal });
  });
}
