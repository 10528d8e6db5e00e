/** @import { Board, Table, Update } from "/static/ui/types.js" */
/** @import { View } from "./view.js" */
import { fill } from "/static/ui/dom.js";
import { wait } from "/static/ui/motion.js";
import { Headline, whose } from "/static/ui/paper.js";
import { Battle } from "./battle.js";
import { Dock } from "./dock.js";

/** @type {Record<string, string>} */
const RESULTS = { miss: "Miss", hit: "Hit!", sunk: "Sunk!" };

/**
 * @param {Table} table
 * @param {Update<View>} update
 */
function headlineFor(table, { view, prompt, ending, to_act: [seat], seat: you }) {
  if (ending) return ending.headline;
  if (view.phase === "firing") return whose(table, seat, prompt ? "shot!" : "shot");
  if (!prompt || you === null) return "Placing the fleets…";
  return table.isYou(you) ? "Place your fleet" : `${table.name(you)}, place your fleet`;
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  const headline = new Headline();
  const dock = new Dock(table);
  const battle = new Battle(table);
  root.classList.add("paper-game", "ships");

  /** @param {Update<View>} update */
  function show(update) {
    dock.show(update);
    if (!dock.update) battle.show(update);
    const { element } = dock.update ? dock : battle;
    if (!element.isConnected) {
      fill(root, headline.element, element);
      if (dock.update) table.say("Drag a ship on to the sea, or tap a square for it.");
    }
    headline.set(headlineFor(table, update), Boolean(update.prompt));
    table.status(table.game.title);
  }

  return {
    show,
    recap({ events, ending }) {
      const fired = events.find(({ type }) => type === "fired");
      if (!fired) return;
      battle.enlarge(fired.at);
      for (const [seat, { sea }] of battle.panels.entries())
        sea.ring(seat === fired.at ? fired.square : undefined);
      if (!ending) headline.set(RESULTS[fired.result]);
    },
    async animate(event, { seat, ending }) {
      if (event.type !== "fired" || !battle.element.isConnected) return;
      headline.set(RESULTS[event.result]);
      const passingOn = seat !== battle.update?.seat;
      await Promise.all([battle.land(event), wait(event.ship ? 1200 : 550)]);
      if (passingOn || ending) await table.linger(1200);
    },
  };
}
