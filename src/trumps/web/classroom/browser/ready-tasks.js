// The teacher's ways to a task that exists: a deck, another class or a file.

/** @import { Task } from "../../shared/browser/class/server.js" */
import { toast } from "../../../ui/browser/dialogs.js";
import { formFor, h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { api } from "../../shared/browser/api.js";
import { button, labelled } from "../../shared/browser/fields.js";
import { chooseFiles } from "../../shared/browser/files.js";
import { deckOption, decks } from "./play-part.js";
import { send } from "./screen.js";

/** @type {[string, Task][]} Each after its class's name. */
let tasks = [];

api("tasks").then((all) => {
  tasks = all;
  render();
}, toast);

const use = (/** @type {Task} */ task) => send({ type: "set_task", task, is_first: true });

async function openFile() {
  const [file] = await chooseFiles({ accept: ".json" });
  if (file) await use(await api("tasks", file));
}

export function readyTasks() {
  const ofDecks = decks.map((deck) => deckOption(deck, `/${deck.key}`));
  const ofClasses = tasks.map(([place, { topic }], value) =>
    h("option", { value }, msg("{topic}, from {place}", { topic, place })),
  );
  const menu = h(
    "select",
    { name: "lesson", required: true },
    h("option", { value: "" }, msg("Choose a deck")),
    tasks.length > 0 && h("optgroup", { label: msg("Your classes") }, ofClasses),
    h("optgroup", { label: msg("Decks") }, ofDecks),
  );
  const start = (/** @type {Record<string, string>} */ { lesson }) =>
    lesson[0] === "/"
      ? send({ type: "teach_deck", deck: lesson.slice(1) })
      : use(tasks[+lesson][1]);
  return formFor(
    "panel.row.settings",
    start,
    labelled(msg("A ready lesson"), menu),
    h("button.button.primary", msg("Start this lesson")),
    button(msg("Open a saved task"), openFile),
    h(
      "small",
      msg("A deck's cards are handed out as subjects, and its figures are the answer key."),
    ),
  );
}
