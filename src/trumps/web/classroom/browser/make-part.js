// The teacher's second step: the task, and every pupil's card.

/** @import { RollEntry, TeacherView } from "../../shared/browser/class/server.js" */
import { liveSheet } from "../../../ui/browser/dialogs.js";
import { anchor, h, icon } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { lazy } from "../../../ui/browser/patch.js";
import { button } from "../../shared/browser/fields.js";
import { askToApprove } from "./approval.js";
import { correct, isIn, sendBack } from "./card-review.js";
import { readyTasks } from "./ready-tasks.js";
import { commandButton, page, state, warningButton } from "./screen.js";
import { taskForm } from "./task-form.js";
import { faceAndName, keptCard } from "./widgets.js";

/** @type {ReturnType<typeof taskForm> | null} It keeps its typing while another step is open. */
let firstTask = null;

function changeTask() {
  const form = taskForm(() => dialog.close());
  const dialog = liveSheet(msg("Topic and categories"), () => [form()]);
  dialog.classList.add("roomy");
}

/**
 * @param {TeacherView} view
 * @param {RollEntry} pupil
 * @param {number} place
 */
function cardOf(view, pupil, place) {
  const { work, doubts, subject } = pupil;
  if (!view.cards || !isIn(pupil)) {
    const status = work.status === "returned" ? msg("Sent back") : msg("Still writing");
    return h("div.no-card", h("strong.name", subject), status, h("small.name", work.note));
  }
  const queries = doubts.map(({ category, text }) => {
    const name = view.task?.categories.find(({ key }) => key === category)?.name;
    const said = name ? msg("{place}: {problem}", { place: name, problem: text }) : text;
    return h("p.doubt", said);
  });
  const changes = [
    button(msg("Correct"), () => correct(pupil), "small"),
    button(msg("Send back"), () => sendBack(pupil), "small"),
  ];
  return [
    keptCard(view.cards, place),
    work.status === "approved"
      ? h("p.approved.row", icon("check"), msg("In the deck"))
      : button(msg("Approve"), () => askToApprove(state.view, [pupil.id]), "primary"),
    h("div.halves.row", changes),
    ...queries,
  ];
}

/** @param {TeacherView} view */
function taskTools(view) {
  const ready = view.pupils
    .filter(({ work, doubts }) => work.status === "sent" && !doubts.length)
    .map(({ id }) => id);
  const onclick = () => askToApprove(view, ready);
  const label = plural(
    "Approve {count} card with no queries",
    "Approve {count} cards with no queries",
    ready.length,
  );
  return [
    view.lesson.activity !== "make" &&
      commandButton(msg("Go on making cards"), { type: "make" }, "primary"),
    button(msg("Topic and categories"), changeTask),
    h("button.button.primary", { onclick, id: "approve-all", disabled: !ready.length }, label),
  ];
}

/** @param {TeacherView} view */
function deckTools({ pupils, published }) {
  const approved = pupils.filter(({ work }) => work.status === "approved").length;
  const kept = msg(
    "The approved cards are kept as a deck in your library, and everyone gets a blank card.",
  );
  const deck = `decks/${encodeURIComponent(published)}`;
  return [
    h("strong", plural("{count} card in the deck", "{count} cards in the deck", approved)),
    published &&
      h("a.button.small", { href: `${deck}/edit#check`, target: "deck" }, msg("Check the deck")),
    published && h("a.button.small", { href: `${deck}/print` }, msg("Print the deck")),
    h("a.button.small", { href: `classes/${page.code}/task.json` }, msg("Save the task")),
    warningButton(msg("Start a new deck"), kept, { type: "new_deck" }, "small quiet"),
  ];
}

/** @param {TeacherView} view */
export function makePart(view) {
  const { task, pupils } = view;
  if (!task) {
    firstTask ??= taskForm();
    const skip = h("a.button", { href: anchor("play") }, msg("Skip: use a deck that exists"));
    return [
      h("div.row.spread", h("h2", msg("What will the cards be about?")), skip),
      readyTasks(),
      h("div.panel", firstTask()),
    ];
  }
  firstTask = null;
  // Each pupil has a place from the start, so that no card moves under a press.
  const tiles = pupils.map((pupil, place) => {
    const facts = [pupil, view.cards?.cards[place], view.cards?.categories, task.categories];
    return lazy(pupil.id, facts, () =>
      h("li.stack", h("p.author", faceAndName(pupil, "strong")), cardOf(view, pupil, place)),
    );
  });
  return [
    h("div.row.spread", h("h2.name", task.topic), h("div.row", taskTools(view))),
    h("div.row", deckTools(view)),
    h("ul.marking.tiles", tiles),
  ];
}
