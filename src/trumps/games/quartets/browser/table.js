/** @import { Board, Table } from "./game.js" */
import { QuartetsBoard } from "./board.js";
import { act, recap } from "./scenes.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board}
 */
export function mount(root, table) {
  const board = new QuartetsBoard(root, table);
  return {
    async animate(event, { view }) {
      board.hush(view);
      await act(board, event);
    },
    show: (update) => board.show(update),
    recap: (update) => recap(board, update),
  };
}
