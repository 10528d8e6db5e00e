/** @import { Mount, Update } from "./game.js" */
import { fill, h, icon, isTaken } from "../../../ui/browser/dom.js";
import { locale, msg } from "../../../ui/browser/messages.js";
import { ARROWS, crayon, Desk, squareName } from "../../../ui/browser/paper.js";
import { screenShape } from "../../../ui/browser/screen.js";
import { soloResult } from "../../../ui/browser/solo-result.js";
import { Noises } from "./noises.js";
import { Pencil } from "./pencil.js";
import { PENS, Sheet } from "./sheet.js";

/** The racers can see a TV, so it shows only so many squares of each line. */
const TAIL = 4;
const SECONDS = new Intl.NumberFormat(locale, {
  minimumIntegerDigits: 2,
  minimumFractionDigits: 1,
});

/** @param {number} seconds */
function time(seconds) {
  const tenths = Math.floor(seconds * 10);
  return msg("{minutes}:{seconds}", {
    minutes: Math.floor(tenths / 600),
    seconds: SECONDS.format((tenths % 600) / 10),
  });
}

/**
 * @param {Sheet} sheet
 * @param {Pencil} pencil
 */
function followPointer(sheet, pencil) {
  const { element } = sheet;
  element.addEventListener("pointerdown", (event) => {
    if (!pencil.saved || event.button) return;
    element.setPointerCapture(event.pointerId);
    const square = sheet.squareUnder(event);
    // A fingertip covers several squares, so one that lands near the tip means to go on.
    const near = square.every((each, axis) => Math.abs(each - pencil.tip[axis]) <= 1);
    if (near || !pencil.backTo(square)) pencil.pullTowards(square);
  });
  element.addEventListener("pointermove", (event) => {
    if (!element.hasPointerCapture(event.pointerId) || !event.isPrimary) return;
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      pencil.pullTowards(sheet.squareUnder(each));
    }
  });
}

/** @type {Mount} */
export function mount(root, table) {
  /** @type {Update} */
  let shown;
  /** @type {Sheet | undefined} */
  let sheet;
  const racing = table.seats.length > 1;
  const pencil = new Pencil(table, redraw);
  const desk = new Desk(root, table);
  const noises = new Noises(table);
  const watch = h("span.stopwatch", { role: "timer" });
  const whereabouts = h("p.unseen", { role: "status" });
  const pad = h("div.desk");
  const wipe = h("button.button", { onclick: () => pencil.wipe() }, icon("start"), msg("Wipe"));
  const runners = table.seats.map((_, seat) =>
    h("div.seat", { "--pen": PENS[seat] }, table.badge(seat), crayon()),
  );

  function redraw() {
    const { view, seat: you, prompt, ending } = shown;
    const onTv = racing && !ending && screenShape() === "tv";
    for (const [seat, saved] of view.trails.entries()) {
      const own = seat === you;
      const trail = own ? pencil.trail : saved;
      // A rival's line would show the way.
      const inked = onTv ? TAIL : own || !prompt ? trail.length : 0;
      sheet?.show(seat, trail, { own, inked });
      runners[seat].classList.toggle("active", Boolean(ending?.outcome.winners.includes(seat)));
      if (!ending) noises.follow(seat, trail.length, own || you === null);
    }
    if (pencil.trail.length < 2 && wipe.matches(":focus")) sheet?.element.focus();
    wipe.hidden = !prompt;
    wipe.disabled = pencil.trail.length < 2;
  }

  function tick() {
    const seconds = (shown?.ending && shown.clock) || table.clock();
    // A replay has no clock.
    fill(watch, time(seconds)).hidden = !seconds && !shown?.prompt;
  }

  /** @param {Update} update */
  function show(update) {
    const { view, prompt, ending, clock } = update;
    shown = update;
    if (!sheet) {
      sheet = new Sheet(table, view.maze.plan);
      followPointer(sheet, pencil);
      fill(pad, sheet.element);
      if (prompt) table.say(msg("Draw from In to Out. Go back along your line to rub it out."));
    }
    pencil.show(update);
    redraw();
    tick();
    const taken = ending && clock ? { time: time(clock) } : null;
    if (taken && !racing) desk.announce(msg("Out in {time}!", taken));
    else desk.announce(ending?.headline ?? aim(Boolean(prompt)), Boolean(prompt));
    table.status(taken ? msg("Out in {time}", taken) : table.game.title);
  }

  /** @param {boolean} drawing */
  function aim(drawing) {
    if (racing) return msg("First out wins!");
    return drawing ? msg("Find the way out!") : msg("Finding the way out");
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!pencil.saved || isTaken(event)) return;
    if (event.key in ARROWS) {
      const moved = pencil.step(...ARROWS[event.key]);
      const square = squareName(...pencil.tip);
      fill(whereabouts, moved ? square : msg("Wall. {square}", { square }));
    } else if (["Backspace", "Delete"].includes(event.key)) pencil.wipe();
    else return;
    event.preventDefault();
  }

  addEventListener("keydown", onKey, { signal: table.signal });
  const ticking = setInterval(tick, 100);
  table.signal.addEventListener("abort", () => {
    clearInterval(ticking);
    wipe.remove();
  });
  table.controls.prepend(wipe);
  root.classList.add("maze");
  desk.head.append(watch, whereabouts);
  desk.lay(
    h(
      "div.company",
      { "data-crowd": racing ? (runners.length > 4 ? "many" : "few") : "one" },
      runners,
    ),
    pad,
  );
  return {
    show,
    async animate({ seat }, update) {
      show(update);
      noises.escape(seat);
      await table.linger(1800);
    },
  };
}

/** @returns {import("../../../ui/browser/types.js").Finale} */
export function finale() {
  return {
    prize: "static/ui/browser/pictures/trophy.svg",
    comfort: msg("Every dead end teaches you something. Race again!"),
    draw: ({ outcome }, seats) =>
      seats.length === 1 && outcome.winners.length
        ? soloResult(seats[0], [], msg("Out of the maze!"))
        : null,
  };
}
