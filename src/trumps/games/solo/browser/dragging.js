// Rows keep their places in the page during a drag, and only their transforms change.

const SLACK = 6;
const EDGE = 44;
const SCROLL_PER_MS = 0.55;

/**
 * Follow one press on a row. It becomes a drag once it has moved a little.
 * @param {PointerEvent} press
 * @param {HTMLElement} row
 * @param {HTMLElement} scroller Holds the rows, which are all of one height.
 * @returns {Promise<number | null>} The place where it was dropped, or null after a mere tap.
 */
export function drag(press, row, scroller) {
  const rows = /** @type {HTMLElement[]} */ ([...(row.parentElement?.children ?? [])]);
  const from = rows.indexOf(row);
  const { height } = row.getBoundingClientRect();
  const { top, bottom } = scroller.getBoundingClientRect();
  const start = press.clientY + scroller.scrollTop;
  const done = new AbortController();
  const { signal } = done;
  let y = press.clientY;
  let to = from;
  let moving = false;
  let drawnAt = 0;

  const follow = () => {
    const wanted = from + (y + scroller.scrollTop - start) / height;
    const at = Math.max(0, Math.min(rows.length - 1, wanted));
    row.style.translate = `0 ${(at - from) * height}px`;
    const before = to;
    to = Math.round(at);
    for (let place = Math.min(before, to); place <= Math.max(before, to); place++) {
      const shift = Number(to <= place && place < from) - Number(from < place && place <= to);
      if (place !== from) rows[place].style.translate = `0 ${shift * 100}%`;
    }
  };
  const frame = (/** @type {number} */ now) => {
    if (signal.aborted) return;
    const push = Math.max(0, y - bottom + EDGE) - Math.max(0, top + EDGE - y);
    const elapsed = Math.min(now - drawnAt, 50);
    scroller.scrollTop += Math.max(-1.5, Math.min(1.5, push / EDGE)) * SCROLL_PER_MS * elapsed;
    drawnAt = now;
    follow();
    requestAnimationFrame(frame);
  };

  return new Promise((resolve) => {
    const track = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== press.pointerId) return;
      if (event.type === "pointermove") {
        y = event.clientY;
        if (moving || Math.abs(y - press.clientY) < SLACK) return;
        moving = true;
        row.classList.add("dragged");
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
