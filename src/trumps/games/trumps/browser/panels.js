// What a player is asked other than for a call: a bid, a quiz answer or a vote.

/** @import { Table, Update } from "/static/ui/types.js" */
/** @import { Challenge, View } from "./view.js" */
import { cardArt, labelOf } from "/static/ui/card.js";
import { counted, h, iconButton } from "/static/ui/dom.js";

/**
 * @param {Table} table
 * @param {Update<View>} update
 */
export function bidPanel(table, { view, prompt }) {
  if (!prompt) {
    return h(
      "div.ask",
      {},
      h("p", {}, view.own_bid === null ? "The players are bidding." : `You bid ${view.own_bid}.`),
    );
  }
  const most = prompt.moves.length - 1;
  const input = h("input", {
    type: "number",
    min: 0,
    max: most,
    required: true,
    "aria-label": "Your bid",
  });
  input.valueAsNumber = Math.round(most / view.counts.length);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    table.play({ type: "bid", bid: input.valueAsNumber });
  };
  return h(
    "form.ask",
    { onsubmit },
    h("p", {}, `How many of ${counted(most, "trick")} will you win?`),
    h(
      "div.row",
      {},
      iconButton("minus", "Fewer", () => input.stepDown()),
      input,
      iconButton("plus", "More", () => input.stepUp()),
      h("button.button.primary", {}, "Bid"),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Challenge} challenge
 * @param {Update<View>} update
 */
export function challengePanel(table, { question, prompt: task, crowd }, { prompt }) {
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
        h("strong", {}, deck.cards[answer].name),
      );
    });
    const end = question.lowest ? "lowest" : "highest";
    const asked = h("h2", {}, `Which has the ${end} ${labelOf(deck, question.category)}?`);
    return h("div.ask.challenge", {}, asked, h("div.answers", {}, answers));
  }
  const votes = [...crowd, null].map((vote) => {
    const props = { disabled: !prompt, onclick: () => table.play({ type: "vote", vote }) };
    return h("button.choice", props, vote === null ? h("strong", {}, "Nobody") : table.badge(vote));
  });
  const how = h(
    "p",
    {},
    prompt ? "Do it aloud, then vote for who did it best." : "The table is voting.",
  );
  return h("div.ask.challenge", {}, h("h2", {}, task), how, h("div.answers.votes", {}, votes));
}
