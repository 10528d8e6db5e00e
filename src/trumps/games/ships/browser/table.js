/** @import { Board, Table, Update } from "./game.js" */
import { fill } from "/static/ui/dom.js";
import { msg } from "/static/ui/messages.js";
import { wait } from "/static/ui/motion.js";
import { Headline } from "/static/ui/paper.js";
import { Battle } from "./battle.js";
import { Dock } from "./dock.js";

const RESULTS = { miss: msg("Miss"), hit: msg("Hit!"), sunk: msg("Sunk!") };

/**
 * @param {Table} table
 * @param {Update} update
 */
function headlineFor(table, { view, prompt, ending, to_act: [seat], seat: you }) {
  if (ending) return ending.headline;
  if (view.phase === "firing") {
    const name = table.name(seat);
    if (table.isYou(seat)) return prompt ? msg("Your shot!") : msg("Your shot");
    return prompt ? msg("{name}'s shot!", { name }) : msg("{name}'s shot", { name });
  }
  if (!prompt || you === null) return msg("Placing the fleets…");
  if (table.isYou(you)) return msg("Place your fleet");
  return msg("{name}, place your fleet", { name: table.name(you) });
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board}
 */
export function mount(root, table) {
  const headline = new Headline();
  const dock = new Dock(table);
  const battle = new Battle(table);
  root.classList.add("paper-game", "ships");

  /** @param {Update} update */
  function show(update) {
    dock.show(update);
    if (!dock.update) battle.show(update);
    const { element } = dock.update ? dock : battle;
    if (!element.isConnected) {
      fill(root, headline.element, element);
      if (dock.update) table.say(msg("Drag a ship on to the sea, or tap a square for it."));
    }
    headline.set(headlineFor(table, update), Boolean(update.prompt));
    table.status(table.game.title);
  }

  return {
    show,
    recap({ events, ending }) {
      const fired = events.find((event) => event.type === "fired");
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
