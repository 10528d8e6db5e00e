/** @import { Update } from "/static/ui/types.js" */
/** @import { TrumpsBoard } from "./board.js" */
/** @import { View } from "./view.js" */
import { penaltyCard } from "./cards.js";
import { layOut, spotlight } from "./scenes.js";

/**
 * Leave the cards of a replay's move face up.
 * @param {TrumpsBoard} board
 * @param {Update<View>} update
 * @param {Update<View>} [before]
 */
export function recap(board, { events, view, ending }, before) {
  if (view.challenge) return;
  const last = (/** @type {string} */ kind) => events.filter(({ type }) => type === kind).at(-1);
  const ended = last("challenge_ended");
  const trick = last("shown")?.trick ?? (ended && before?.view.challenge?.trick);
  const penalty = last("penalty_fired");
  if (trick) {
    const winner = ended?.winner ?? null;
    board.asking = "";
    layOut(board, trick, view);
    board.showdown.mark(winner === null ? trick.best : [winner]);
    if (!ending) board.announce(board.contest(trick.category, view));
    // The view has moved on to the next trick and its caller.
    board.table.status(board.trickInWords(view.tricks, view));
    for (const { element, flag } of board.players) {
      element.classList.remove("active");
      flag.replaceChildren();
    }
  } else if (penalty) {
    board.asking = "";
    spotlight(board, penaltyCard(penalty.card));
  } else if (last("call_void")) {
    board.announce("No contest!");
  }
}
