// The teacher's last step: the quizzes, and what they show.

/** @import { Marks, QuizReport, TeacherView } from "../../shared/browser/class/server.js" */
import { h } from "../../../ui/browser/dom.js";
import { allOf, msg, number, percent } from "../../../ui/browser/messages.js";
import { button } from "../../shared/browser/fields.js";
import { deckChooser } from "./play-part.js";
import { previewQuiz } from "./quiz-preview.js";
import { page } from "./screen.js";
import { faceAndName, meter, resultsTable } from "./widgets.js";

/**
 * @param {Marks} marks
 * @param {string} look
 */
function marked({ right, answered }, look) {
  if (!answered) return "–";
  const words = msg("{right} of {answered}", { right, answered });
  return h("span.marked.pair", meter(right / answered, look), words);
}

/** @type {(label: string, value: string) => HTMLElement} */
const figure = (label, value) => h("p.panel", h("strong", value), label);
const share = (/** @type {Marks} */ { right, answered }) =>
  answered ? percent(right / answered) : "–";

/** @param {QuizReport} report */
function reportOn({ title, marks, pupils, facts }) {
  const tries = [msg("Before"), msg("After")];
  /** @param {QuizReport["marks"]} each */
  const both = ({ before, after }) => [marked(before, "before"), marked(after, "after")];
  return h(
    "section.stack",
    h("h2.name", title),
    h(
      "div.figures-of-class",
      figure(msg("Right before"), share(marks.before)),
      figure(msg("Right after"), share(marks.after)),
      figure(msg("Answers learned"), number(marks.learned)),
    ),
    resultsTable(
      msg("Facts, the most missed first"),
      [msg("Question"), msg("Answer"), msg("Missed by"), ...tries],
      facts.map((fact) => [
        h(
          "span.two-lines",
          `${fact.number + 1}. ${fact.question}`,
          h("small", allOf(fact.choices)),
        ),
        h("span.two-lines", fact.answer, h("small", fact.figure)),
        number(fact.missed),
        ...both(fact.marks),
      ]),
    ),
    resultsTable(
      msg("By pupil"),
      [msg("Pupil"), ...tries, msg("Learned"), msg("Questions missed")],
      pupils.map((pupil) => [
        h("span.author", faceAndName(pupil)),
        ...both(pupil.marks),
        number(pupil.marks.learned),
        allOf(pupil.missed.map((asked) => number(asked + 1))),
      ]),
    ),
  );
}

/** @param {TeacherView} view */
export function learnPart(view) {
  const [answered, everyone] = view.finished;
  const progress = ["before", "after"].includes(view.lesson.activity)
    ? msg("Finished: {answered} of {everyone}", { answered, everyone })
    : msg("The quiz is made from the deck, and asks the same questions both times.");
  const tools = h(
    "div.row.settings",
    deckChooser(view),
    button(msg("Quiz before playing"), () => previewQuiz("before"), "primary"),
    button(msg("Quiz after playing"), () => previewQuiz("after"), "primary"),
    h("a.button", { href: `classes/${page.code}/results.xlsx` }, msg("Download the results")),
  );
  const panel = h("div.panel.stack", tools, h("p", { role: "status" }, progress));
  return [panel, ...view.reports.map(reportOn)];
}
