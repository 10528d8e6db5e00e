// What a player is asked other than for a call: a bid, a quiz answer or a vote.

/** @import { Challenge, Table, Update } from "./game.js" */
import { breaking, cardArt, labelOf } from "../../../ui/browser/card.js";
import { formFor, h, iconButton } from "../../../ui/browser/dom.js";
import { coded, msg, plural } from "../../../ui/browser/messages.js";

/**
 * @param {Table} table
 * @param {Update} update
 */
export function bidPanel(table, { view, prompt }) {
  if (!prompt) {
    const bid = view.own_bid;
    const words = bid === null ? msg("The players are bidding.") : msg("You bid {bid}.", { bid });
    return h("div.ask", h("p", words));
  }
  const most = prompt.moves.length - 1;
  const input = h("input", {
    type: "number",
    min: 0,
    max: most,
    required: true,
    "aria-label": msg("Your bid"),
  });
  input.valueAsNumber = Math.round(most / view.counts.length);
  return formFor(
    "ask",
    () => table.play({ type: "bid", bid: input.valueAsNumber }),
    h(
      "p",
      plural(
        "How many of {count} trick will you win?",
        "How many of {count} tricks will you win?",
        most,
      ),
    ),
    h(
      "div.row",
      iconButton("minus", coded("trumps.fewer-tricks", "Fewer"), () => input.stepDown()),
      input,
      iconButton("plus", coded("trumps.more-tricks", "More"), () => input.stepUp()),
      h("button.button.primary", coded("trumps.make-bid", "Bid")),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Challenge} challenge
 * @param {Update} update
 */
export function challengePanel(table, { question, prompt: task, crowd, dates }, { prompt }) {
  const [deck] = table.decks;
  if (question) {
    const answers = question.cards.map((answer) => {
      const props = {
        disabled: !prompt,
        onclick: () => table.play({ type: "answer", answer }),
        "data-card": answer,
      };
      return h(
        "button.choice.answer",
        props,
        cardArt(deck, answer),
        h("strong", breaking(deck.cards[answer])),
      );
    });
    const category = labelOf(deck, question.category);
    const [lowest, highest] = dates
      ? [
          msg("{category}: which is earliest?", { category }),
          msg("{category}: which is most recent?", { category }),
        ]
      : [
          msg("{category}: which is lowest?", { category }),
          msg("{category}: which is highest?", { category }),
        ];
    const asked = h("h2", question.lowest ? lowest : highest);
    return h("div.ask.challenge", asked, h("div.answers", answers));
  }
  const votes = [...crowd, null].map((vote) => {
    const props = { disabled: !prompt, onclick: () => table.play({ type: "vote", vote }) };
    return h(
      "button.choice",
      props,
      vote === null ? h("strong", msg("Nobody")) : table.badge(vote),
    );
  });
  const said = new Map(table.decks[0].tasks).get(task ?? "") ?? task;
  const how = h(
    "p",
    prompt ? msg("Do it aloud, then vote for who did it best.") : msg("The table is voting."),
  );
  return h("div.ask.challenge", h("h2", said), how, h("div.answers.votes", votes));
}
