// A pupil's quiz: one question, and the results.

/** @import { Asking, OwnQuiz, Place } from "../../shared/browser/class/server.js" */
import { h, icon, picture } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { sayAloud } from "./aloud.js";
import { send } from "./screen.js";
import { meter } from "./widgets.js";

const COLOURS = ["#c62f3b", "#1f63c4", "#b4500b", "#7a3fc0"];

/**
 * @param {Place} place
 * @param {Asking} asking
 * @param {number} size
 */
export function question(place, { when, number, tag, text, arrow, options }, size) {
  const buttons = options.map(({ name, picture: src }, choice) => {
    const answer = { pupil: place.id, when, question: number, choice, shown: tag };
    const onclick = () => send({ type: "answer", ...answer });
    const art = src && h("img", { src, alt: "", draggable: "false" });
    const props = { onclick, "data-key": `option ${choice}`, "--frame": COLOURS[choice] };
    return h("button.option.stack", props, art, h("span.name", name));
  });
  sayAloud("screen", [text, ...options.map(({ name }) => name)]);
  return h(
    "section.question.stack.centred",
    h("p", msg("Question {number} of {size}", { number: number + 1, size })),
    meter(number / size),
    h("h2", { id: "asked" }, arrow && icon(arrow), text),
    h("div.options", { role: "group", "aria-labelledby": "asked" }, buttons),
  );
}

/** @param {OwnQuiz} quiz */
export function ownResults({ size, marks, answers }) {
  const rows = answers.map(({ question, answer, figure, right }) =>
    h(
      "li",
      { class: right && "right" },
      h(
        "span.verdict",
        { role: "img", "aria-label": right ? msg("Right") : msg("Not right") },
        icon(right ? "check" : "close"),
      ),
      h("span.two-lines", h("small", question), h("strong.name", answer)),
      h("span", figure),
    ),
  );
  const learned = marks?.learned ?? 0;
  const praise = plural("You learned {count} new fact.", "You learned {count} new facts.", learned);
  return h(
    "section.message.stack.centred",
    picture("party"),
    h("h2", msg("You got {right} of {size}!", { right: marks?.after.right, size })),
    learned > 0 && h("p", praise),
    rows.length > 0 && h("ol.slip.answers.stack", rows),
  );
}
