// The teacher reads a quiz before the pupils do, and drops or writes questions.

/** @import { Fact } from "../../shared/browser/class/server.js" */
import { liveSheet, sheet } from "../../../ui/browser/dialogs.js";
import { formFor, h, iconButton } from "../../../ui/browser/dom.js";
import { allOf, msg } from "../../../ui/browser/messages.js";
import { button, guardWork, labelled } from "../../shared/browser/fields.js";
import { fetchTeacherView, page, send, state, warningButton } from "./screen.js";

function write() {
  const maxlength = page.title_length;
  const labels = [msg("The right answer"), ...Array(3).fill(msg("A wrong answer"))];
  const text = h("input", { name: "text", required: true, maxlength: page.note_length });
  const form = formFor(
    "stack",
    ({ text, ...answers }) =>
      send({ type: "add_question", text, answers: Object.values(answers) }, () => dialog.close()),
    labelled(msg("Question"), text),
    labels.map((label, name) =>
      labelled(label, h("input", { name, maxlength, required: name < 2 })),
    ),
    h("button.button.primary", msg("Add the question")),
  );
  const dialog = sheet(msg("Write a question"), form);
  guardWork(dialog, () => Boolean(text.value));
  text.focus();
}

/** @param {Fact} fact */
function item({ tag, question, choices, answer, figure }) {
  const right = h(
    "strong.name",
    figure ? msg("{card} ({figure})", { card: answer, figure }) : answer,
  );
  const words = h("span.two-lines", h("span.name", question), right, h("small", allOf(choices)));
  const drop = () => send({ type: "drop_question", tag });
  return h(
    "li.author",
    { "data-key": tag },
    words,
    iconButton("minus", msg("Drop this question"), drop),
  );
}

/** @param {"before" | "after"} when */
export function previewQuiz(when) {
  return send({ type: "quiz" }, async () => {
    state.view = await fetchTeacherView();
    const start = () => send({ type: "quiz", when }, () => dialog.close());
    const dialog = liveSheet(msg("Read what the class will see"), () => {
      const questions = (state.view?.reports[0]?.facts ?? [])
        .filter((/** @type {Fact} */ fact) => fact.is_asked)
        .sort((/** @type {Fact} */ a, /** @type {Fact} */ b) => a.number - b.number);
      const warning = msg("All these questions go, your own too. Their results are kept.");
      const tools = [
        questions.length > 0 && button(msg("Start the quiz"), start, "primary"),
        button(msg("Write a question"), write),
        warningButton(msg("New questions"), warning, { type: "quiz", fresh: true }),
      ];
      return [h("ol.questions.stack", questions.map(item)), h("div.row", tools)];
    });
  });
}
