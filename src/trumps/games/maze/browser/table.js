/** @import { Board, Table, Update } from "./game.js" */
import { fill, h, icon, isTaken } from "/static/ui/dom.js";
import { locale, msg } from "/static/ui/messages.js";
import { ARROWS, Headline, squareName } from "/static/ui/paper.js";
import { Pencil } from "./pencil.js";
import { PENS, Sheet } from "./sheet.js";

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

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board}
 */
export function mount(root, table) {
  /** @type {Update} */
  let shown;
  /** @type {Sheet | undefined} */
  let sheet;
  const racing = table.seats.length > 1;
  const pencil = new Pencil(table, redraw);
  const headline = new Headline();
  const watch = h("span.stopwatch", { role: "timer" });
  const whereabouts = h("p.unseen", { role: "status" });
  const desk = h("div.desk");
  const wipe = h("button.button", { onclick: () => pencil.wipe() }, icon("start"), msg("Wipe"));
  const runners = table.seats.map((_, seat) =>
    h("span.runner", { "--pen": PENS[seat] }, table.badge(seat)),
  );

  function redraw() {
    const { view, seat: you, prompt } = shown;
    for (const [seat, trail] of view.trails.entries()) {
      const own = seat === you;
      // A rival's line would show the way.
      sheet?.show(seat, own ? pencil.trail : trail, { own, inked: own || !prompt });
    }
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
      fill(desk, sheet.element);
      if (prompt) table.say(msg("Draw from In to Out. Go back along your line to rub it out."));
    }
    pencil.show(update);
    redraw();
    tick();
    const taken = ending && clock ? { time: time(clock) } : null;
    if (taken && !racing) headline.set(msg("Out in {time}!", taken));
    else headline.set(ending?.headline ?? aim(Boolean(prompt)), Boolean(prompt));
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
  root.classList.add("paper-game", "maze");
  fill(
    root,
    h("div.players", {}, racing && runners),
    h("div.above", {}, headline.element, watch, whereabouts),
    desk,
  );
  return {
    show,
    async animate(_, update) {
      show(update);
      await table.linger(1800);
    },
  };
}
