/** @import { TrumpsBoard } from "./board.js" */
/** @import { Update } from "./game.js" */
import { msg } from "../../../ui/browser/messages.js";
import { penaltyCard } from "./cards.js";
import { layOut, spotlight } from "./scenes.js";

/**
 * Leave the cards of a replay's move face up.
 * @param {TrumpsBoard} board
 * @param {Update} update
 * @param {Update} [before]
 */
export function recap(board, { events, view, ending }, before) {
  if (view.challenge) return;
  const latestFirst = [...events].reverse();
  const ended = latestFirst.find((event) => event.type === "challenge_ended");
  const shown = latestFirst.find((event) => event.type === "shown");
  const trick = shown?.trick ?? (ended && before?.view.challenge?.trick);
  const penalty = latestFirst.find((event) => event.type === "penalty_fired");
  if (trick) {
    const winner = ended?.winner ?? null;
    board.asking = "";
    layOut(board, trick, view);
    board.showdown.mark(winner === null ? trick.best : [winner]);
    if (!ending) board.announceContest(trick.category, view);
    // The view has moved on to the next trick and its caller.
    board.table.status(board.trickInWords(view.tricks, view));
    for (const { element, flag } of board.players) {
      element.classList.remove("active");
      flag.replaceChildren();
    }
  } else if (penalty) {
    board.asking = "";
    spotlight(board, penaltyCard(penalty.card));
  } else if (events.some(({ type }) => type === "call_void")) {
    board.round.announce(msg("No contest!"));
  }
}
