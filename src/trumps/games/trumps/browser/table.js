/** @import { Board, Table } from "/static/ui/types.js" */
/** @import { View } from "./view.js" */
import { TrumpsBoard } from "./board.js";
import { recap } from "./recap.js";
import { SCENES } from "./scenes.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  const board = new TrumpsBoard(root, table);
  return {
    async animate(event, { view, events }) {
      await SCENES[event.type]?.(board, event, view, events[events.indexOf(event) + 1]);
    },
    show: (update) => board.show(update),
    recap: (update, before) => recap(board, update, before),
  };
}
