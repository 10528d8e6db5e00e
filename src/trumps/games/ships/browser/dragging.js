/** @import { Dock, Held } from "./dock.js" */
import { squaresOf } from "./sea.js";
import { model } from "./shapes.js";

/** Less movement than this many pixels is a tap. */
const SLACK = 8;

/**
 * The ship under a finger, and which of its squares is held.
 * @param {Dock} dock
 * @param {PointerEvent} event
 * @returns {[Held, number] | null}
 */
function grabbed(dock, { target }) {
  const button = target instanceof Element ? target.closest("button") : null;
  const { square, length } = button?.dataset ?? {};
  const ship = square && dock.shipOn(square);
  if (ship) return [ship, squaresOf(ship).indexOf(square)];
  if (!length) return null;
  const down = Boolean(dock.chosen?.down && !dock.chosen.square);
  return [{ length: Number(length), down }, Math.floor(Number(length) / 2)];
}

/**
 * Drag a ship from the dock or about the sea. One that is dropped ashore goes back to the dock.
 * @param {Dock} dock
 */
export function followDrags(dock) {
  const { element, sea } = dock;
  element.addEventListener("pointerdown", (start) => {
    const held = start.isPrimary && !start.button && grabbed(dock, start);
    if (!held) return;
    const [ship, grip] = held;
    const [above, before] = ship.down ? [grip, 0] : [0, grip];
    const ghost = model(ship.length, ship.down);
    ghost.classList.add("dragged");
    ghost.style.setProperty("--square", `${sea.unit}px`);
    const dragging = new AbortController();

    /** @param {PointerEvent} event */
    function follow({ clientX: x, clientY: y, pointerId }) {
      if (pointerId !== start.pointerId) return;
      if (!ghost.isConnected) {
        if (Math.hypot(x - start.clientX, y - start.clientY) < SLACK) return;
        // Captured, so that letting go is not also a tap on a square.
        element.setPointerCapture(pointerId);
        element.append(ghost);
        dock.choose(ship);
        dock.draw();
      }
      const [left, top] = [x - (before + 0.5) * sea.unit, y - (above + 0.5) * sea.unit];
      ghost.style.translate = `${left}px ${top}px`;
    }

    /** @param {PointerEvent} event */
    function drop({ clientX, clientY, pointerId, type }) {
      if (pointerId !== start.pointerId) return;
      dragging.abort();
      if (type === "pointercancel" || !ghost.isConnected) return ghost.remove();
      const { row, column } = sea.locate(clientX, clientY);
      const atSea = [row, column].every((each) => each > -0.5 && each < sea.size + 0.5);
      const [top, left] = [row - above, column - before].map(Math.floor);
      dock.queue(() => (atSea ? dock.put(ship, top, left, 1) : dock.lift(ship)));
      dock.jobs.then(() => ghost.remove());
    }

    const { signal } = dragging;
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  });
}
