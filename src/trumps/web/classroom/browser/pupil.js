// A pupil's page. Two pupils may share it.

/** @import { Place, PupilView, Task } from "../../shared/browser/class/server.js" */
/** @import { Child } from "../../../ui/browser/dom.js" */
import { toast } from "../../../ui/browser/dialogs.js";
import { avatar, byId, h, iconButton, picture } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { holdBriefly, oneAtATime } from "../../../ui/browser/presses.js";
import { coverForPause } from "../../shared/browser/class/lesson.js";
import { button } from "../../shared/browser/fields.js";
import { aloudButton, sayAloud } from "./aloud.js";
import { CardForm, labelOfMeasure } from "./card-form.js";
import { addPartner, joinForm, showPlace } from "./join-form.js";
import { ownResults, question } from "./quiz.js";
import {
  commandButton,
  leaveClass,
  page,
  passTo,
  RESTS,
  send,
  showClass,
  state,
  tell,
} from "./screen.js";
import { faceAndName, keptCard, total } from "./widgets.js";

/** @type {Map<string, CardForm>} */
const forms = new Map();
let lastAsked = "";
let hadPlaces = false;

const isSure = () => Date.now() < state.sureUntil;

/** The class may have rested and gone on again while this tablet was asleep, or in another room. */
const mayBeHandedOn = (/** @type {PupilView} */ { places, is_resting, rests }) =>
  places.length > 0 && !isSure() && (is_resting || rests !== recall(RESTS, 0));

const isWriting = (/** @type {string} */ status) => status === "draft" || status === "returned";

/** @param {PupilView} view */
const current = ({ places }) => places.find(({ id }) => id === recall("pupil", "")) ?? places[0];

/** @param {PupilView} view */
function onView({ lesson, places, task, rests }) {
  // The next class would type their names into this one's form.
  if (hadPlaces && !places.length && !state.isPassedOn) return location.replace("./");
  hadPlaces = places.length > 0;
  state.isPassedOn &&= hadPlaces;
  if (isSure() || !hadPlaces) remember(RESTS, rests);
  const table = places.find((each) => each.table)?.table;
  if (table) return location.replace(`t/${table}`);
  // The next card may stand where the last did, and take a second tap that was meant for that.
  const asked = JSON.stringify(places.map(({ quiz }) => quiz?.asking?.tag));
  if (asked !== lastAsked && places.some(({ quiz }) => quiz?.asking)) holdBriefly(byId("screen"));
  lastAsked = asked;
  coverForPause(lesson.paused && hadPlaces);
  for (const { id, work } of places) if (!task || !isWriting(work.status)) forms.delete(id);
}

/** @param {PupilView} view */
function corner(view) {
  if (mayBeHandedOn(view)) return null;
  const buttons = view.places.map((place) => {
    const isCurrent = place === current(view);
    const onclick = () => (isCurrent ? showPlace(place.id) : passTo(place.id));
    const props = { onclick, "aria-pressed": String(isCurrent), "data-key": place.id };
    return h("button.name-tag", props, faceAndName(place));
  });
  const share = () => addPartner(view.lesson.is_open);
  const plus = buttons.length === 1 && iconButton("plus", msg("Share this tablet"), share);
  return [buttons, plus, buttons.length > 0 && aloudButton()];
}

/** @param {PupilView} view */
function screen(view) {
  if (view.places.some((each) => each.table)) return null;
  if (mayBeHandedOn(view)) return whoIsThis(view.places);
  const place = current(view);
  if (!place) {
    const title = h("h2", view.was_here ? msg("Who is here?") : msg("Join the class"));
    return h("section.slip.joining.stack", title, joinForm(view.lesson.is_open, view.was_here));
  }
  return view.task && place.card && isWriting(place.work.status)
    ? writing(place, view.task, place.card)
    : activity(view, place);
}

/** @param {Place[]} places */
function whoIsThis(places) {
  document.querySelector(".easel, .own-key")?.closest("dialog")?.close();
  const answers = places.map(({ id, name }) =>
    button(msg("I'm {name}", { name }), () => passTo(id), "big"),
  );
  const other = button(msg("I'm someone else"), () => leaveClass(page.code).catch(toast), "big");
  return message(picture("rules/crowd"), msg("Who is here?"), "", ...answers, other);
}

/** @type {(form: CardForm, pupil: string, sure: boolean) => Promise<void>} */
const sendIn = oneAtATime(async (form, pupil, sure) => {
  try {
    await form.save();
    await tell({ type: "send_in", pupil, sure });
  } catch (error) {
    Object.assign(form, { isStrict: true, wasQuestioned: true });
    toast(error);
    render();
    document.querySelector(".doubted")?.scrollIntoView({ block: "center" });
  }
});

/**
 * @param {Place} place
 * @param {Task} task
 * @param {NonNullable<Place["card"]>} card
 */
function writing(place, task, card) {
  const { id, subject, doubts, work } = place;
  const form = forms.get(id) ?? new CardForm(place, "write");
  forms.set(id, form);
  const sure = form.wasQuestioned && doubts.length > 0 && !doubts.some((doubt) => doubt.blocks);
  const label = sure ? msg("I have checked. Send it") : msg("Send to the teacher");
  const action = button(label, () => sendIn(form, id, sure), "primary big", "send");
  const note = work.note
    ? msg("Your teacher says: {note}", { note: work.note })
    : msg("Your teacher asks you to look again.");
  const title = msg("Make a card: {topic}", { topic: task.topic });
  const own = subject && msg("Your subject: {subject}", { subject });
  const asked = task.categories.map(labelOfMeasure);
  sayAloud("screen", [title, own, work.status === "returned" && note, ...asked]);
  return [
    h("h2.centred", title),
    own && h("p.centred", own),
    work.status === "returned" &&
      h("p.teachers-note.pair", { role: "status" }, picture("bulb"), note),
    form.view(task, place, [card, 0], action),
  ];
}

/**
 * @param {PupilView} view
 * @param {Place} place
 */
function activity(view, place) {
  const { quiz, card, work, points } = place;
  const { activity, round } = view.lesson;
  if (quiz?.asking) return question(place, quiz.asking, quiz.size);
  if (quiz?.marks) return [turnOfPartner(view), ownResults(quiz)];
  if (quiz) {
    const later = msg("You will see the answers after the second quiz.");
    return message(picture("clap"), msg("All done!"), later, turnOfPartner(view));
  }
  if (card && view.task) {
    const face = h("div.shown-card", keptCard(card, 0));
    if (work.status === "approved")
      return message(face, msg("Your card is in the deck!"), "", turnOfPartner(view));
    const takeBack = commandButton(msg("Change it"), { type: "write", pupil: place.id });
    const waiting = msg("Your teacher will look at it soon.");
    return message(face, msg("Card sent!"), waiting, turnOfPartner(view), takeBack);
  }
  const latest = points.at(-1);
  if (activity === "play" && round?.over && typeof latest === "number") {
    return message(
      picture("trophy"),
      plural("You won {count} point this round!", "You won {count} points this round!", latest),
      plural(
        "That makes {count} point in all.",
        "That makes {count} points in all.",
        total(points),
      ),
    );
  }
  const next =
    activity === "play"
      ? msg("You will play in the next round.")
      : msg("Wait for your teacher to begin.");
  return message(avatar(place.avatar), msg("You're in, {name}!", { name: place.name }), next);
}

/**
 * The way on to the other pupil at this device, if they have something to do.
 * @param {PupilView} view
 */
function turnOfPartner({ places, task }) {
  const other = places.find((p) => p.quiz?.asking || (task && isWriting(p.work.status)));
  if (!other) return null;
  return button(msg("Pass to {name}", { name: other.name }), () => passTo(other.id), "primary big");
}

/**
 * @param {Child} art
 * @param {string} heading
 * @param {string} words
 * @param {Child[]} more
 */
function message(art, heading, words, ...more) {
  sayAloud("screen", [heading, words]);
  const said = h("div", { role: "status" }, h("h2", heading), words && h("p", words));
  return h("section.message.stack.centred", art, said, more);
}

/** A slip's link holds a key, which must not stay in the address for the next pupil to find. */
function takeSlip() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  send({ type: "come_back", key });
}

addEventListener("hashchange", takeSlip);
takeSlip();
showClass("pupil", { corner, screen }, onView);
