/** @import { Board, Table } from "/static/ui/types.js" */
/** @import { View } from "./view.js" */
import { QuartetsBoard } from "./board.js";
import { recap, SCENES } from "./scenes.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  const board = new QuartetsBoard(root, table);
  return {
    async animate(event, { view }) {
      board.hush(view);
      await SCENES[event.type]?.(board, event);
    },
    show: (update) => board.show(update),
    recap: (update) => recap(board, update),
  };
}
