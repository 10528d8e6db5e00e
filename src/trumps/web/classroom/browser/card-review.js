// What the teacher does with one card.

/** @import { RollEntry, TeacherView } from "../../shared/browser/class/server.js" */
import { liveSheet, sheet, toast } from "../../../ui/browser/dialogs.js";
import { formFor, h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { button, labelled } from "../../shared/browser/fields.js";
import { askToApprove } from "./approval.js";
import { CardForm } from "./card-form.js";
import { fetchTeacherView, page, send, state } from "./screen.js";

/** @param {RollEntry} pupil */
export const isIn = ({ work }) => work.status === "sent" || work.status === "approved";

/** @param {RollEntry} pupil */
export function sendBack({ id, name }) {
  const input = h("input", { name: "note", maxlength: page.note_length, autocomplete: "off" });
  const form = formFor(
    "stack",
    ({ note }) => send({ type: "send_back", pupil: id, note }, () => dialog.close()),
    labelled(msg("What should they look at?"), input),
    h("button.button.primary", msg("Send back")),
  );
  const dialog = sheet(msg("Send back to {name}", { name }), form);
  input.focus();
}

/** @param {RollEntry} pupil */
export function correct(pupil) {
  const form = new CardForm(pupil, "correct");
  const approve = oneAtATime(async () => {
    await form.save();
    const saved = await fetchTeacherView();
    dialog.close();
    askToApprove(saved, [pupil.id]);
  });
  form.isStrict = true;
  const dialog = liveSheet(msg("The card by {name}", { name: pupil.name }), () => {
    /** @type {Partial<TeacherView>} */
    const { task, pupils = [], cards } = state.view ?? {};
    const place = pupils.findIndex((each) => each.id === pupil.id && isIn(each));
    const label = pupil.work.status === "approved" ? msg("Save") : msg("Approve");
    const action = button(label, approve, "primary big");
    if (task && cards && place >= 0)
      return [form.view(task, pupils[place], [cards, place], action)];
    dialog.close();
    return [];
  });
  dialog.classList.add("roomy");
  dialog.addEventListener("close", () =>
    form.save().catch((error) => toast(msg("Not saved yet. {cause}", { cause: error.message }))),
  );
}
