/** @import { Board, Table } from "/static/ui/types.js" */
/** @import { View } from "./view.js" */
import { TournamentBoard } from "./board.js";
import { recap, SCENES } from "./scenes.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  const board = new TournamentBoard(root, table);
  return {
    async animate(event, { view }) {
      await SCENES[event.type]?.(board, event, view);
    },
    show: (update) => board.show(update),
    recap: (update) => recap(board, update),
  };
}
