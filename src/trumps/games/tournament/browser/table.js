/** @import { Board, Table } from "./game.js" */
import { TournamentBoard } from "./board.js";
import { act, recap } from "./scenes.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board}
 */
export function mount(root, table) {
  const board = new TournamentBoard(root, table);
  return {
    async animate(event, { view }) {
      await act(board, event, view);
    },
    show: (update) => board.show(update),
    recap: (update) => recap(board, update),
  };
}
