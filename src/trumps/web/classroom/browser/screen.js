// A screen's state is the latest view from the class's socket. Its commands go as requests.

/** @import { Child } from "../../../ui/browser/dom.js" */
/** @import { ClassPage, Command, TeacherView } from "../../shared/browser/class/server.js" */
import { confirmed, toast } from "../../../ui/browser/dialogs.js";
import { byId, h, pageData } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { mount, render } from "../../../ui/browser/patch.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api } from "../../shared/browser/api.js";
import { coverForPause, follow } from "../../shared/browser/class/lesson.js";
import { button } from "../../shared/browser/fields.js";

/** @type {ClassPage} */
export const page = pageData();

/** @type {{ view: any, trouble: string | null, isPassedOn: boolean, sureUntil: number }} */
export const state = { view: null, trouble: null, isPassedOn: false, sureUntil: 0 };
const SURE_MS = 120_000;
/** How many rests the class had had when this device last knew who holds it. */
export const RESTS = `rests ${page.code}`;

/**
 * @param {"pupil" | "teacher" | "board"} screen
 * @param {Record<string, (view: any) => Child | (Child | Child[])[]>} parts By their places' ids.
 * @param {(view: any) => void} [onView] Called before each new view is drawn.
 */
export function showClass(screen, parts, onView) {
  for (const [id, part] of Object.entries(parts))
    mount(byId(id), () => state.view && part(state.view));
  mount(byId("trouble"), () => state.trouble && h("p.problem", { role: "alert" }, state.trouble));
  const show = (/** @type {unknown} */ view) => {
    state.view = view;
    onView?.(view);
    render();
  };
  follow(page.code, screen, show, (trouble, final) => {
    state.trouble = final ? msg("This class is no longer here.") : trouble;
    if (final) {
      state.view = null;
      coverForPause(false);
    }
    render();
  });
}

export const leaveClass = (/** @type {string} */ code) =>
  api(`classes/${code}/places`, {}, "DELETE");

/** @param {Command} command */
export async function tell(command) {
  if (["enrol", "come_back"].includes(command.type)) {
    // A tablet is in one class at a time, so that Back leads the next class to nobody's place.
    const former = recall("class", page.code);
    if (former !== page.code) await leaveClass(former).catch(() => {});
    remember("class", page.code);
  }
  if (command.type === "hand_on") state.isPassedOn = state.view.places.length === 1;
  const { pupil } = await api(`classes/${page.code}`, command);
  if (pupil) passTo(pupil);
}

/** @param {string} pupil Who says that they now hold this device, which two may share. */
export function passTo(pupil) {
  remember("pupil", pupil);
  remember(RESTS, state.view?.rests ?? 0);
  state.sureUntil = Date.now() + SURE_MS;
  setTimeout(render, SURE_MS + 100);
  render();
}

/**
 * Send a command, unless the same one is on its way already.
 * @type {(command: Command, onDone?: () => void, onRefusal?: (error: Error) => void) => Promise<void>}
 */
export const send = oneAtATime(
  (command, onDone, onRefusal) => tell(command).then(onDone, onRefusal ?? toast),
  (command) => JSON.stringify(command),
);

/**
 * @param {string} label
 * @param {Command} command
 * @param {string} [look] Its classes.
 */
export function commandButton(label, command, look) {
  return button(label, () => send(command), look);
}

/**
 * Its label is also the question's title and its answer.
 * @type {(label: string, warning: string, command: Command, look?: string) => HTMLElement}
 */
export const warningButton = (label, warning, command, look) =>
  button(label, () => confirmed(label, warning, label, () => send(command)), look);

/** @returns {Promise<TeacherView>} With the last command in it, which the socket's may lack. */
export function fetchTeacherView() {
  return api(`classes/${page.code}?screen=teacher`);
}
