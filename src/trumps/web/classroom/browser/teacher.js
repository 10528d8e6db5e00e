// The teacher's page, with a part for each step of the lesson.

/** @import { Child } from "../../../ui/browser/dom.js" */
/** @import { TeacherView } from "../../shared/browser/class/server.js" */
import { anchor, h, picture } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { learnPart } from "./learn-part.js";
import { makePart } from "./make-part.js";
import { playPart } from "./play-part.js";
import { rollPart } from "./roll-part.js";
import { commandButton, showClass } from "./screen.js";

/** @type {Record<string, { label: string, art: string, part: (view: TeacherView) => Child[] }>} */
const STEPS = {
  join: { label: coded("lesson.join", "Join"), art: "rules/crowd", part: rollPart },
  make: { label: coded("lesson.make", "Make"), art: "rules/card", part: makePart },
  play: { label: coded("lesson.play", "Play"), art: "trophy", part: playPart },
  learn: { label: coded("lesson.learn", "Learn"), art: "bulb", part: learnPart },
};
const STEP_OF = { gather: "join", make: "make", play: "play", before: "learn", after: "learn" };

/** Where the lesson stood when the page was opened. */
let firstStep = "";

/** @param {TeacherView} view */
function openStep({ pupils, lesson }) {
  firstStep ||= pupils.some((pupil) => pupil.here) ? STEP_OF[lesson.activity] : "join";
  const asked = location.hash.slice(1);
  return Object.hasOwn(STEPS, asked) ? asked : firstStep;
}

/** @param {TeacherView} view */
function doing({ lesson: { paused, activity, round } }) {
  if (paused) return msg("Every screen is paused.");
  if (activity === "gather") return msg("The projector shows the code.");
  if (activity === "make") return msg("The pupils are making cards.");
  if (activity !== "play") return msg("The pupils are taking the quiz.");
  return round?.over
    ? msg("The pupils are waiting for the next round.")
    : msg("The pupils are playing.");
}

/** @param {TeacherView} view */
function pause({ lesson: { paused } }) {
  const [label, look] = paused ? [msg("Carry on"), "primary"] : [msg("Pause everyone")];
  return commandButton(label, { type: "pause", paused: !paused }, look);
}

/** @param {TeacherView} view */
function steps(view) {
  /** @type {Record<string, number>} */
  const counts = {
    join: view.pupils.filter((pupil) => pupil.here).length,
    make: view.pupils.filter((pupil) => pupil.work.status === "sent").length,
  };
  return Object.entries(STEPS).map(([name, { label, art }]) => {
    const props = { "data-key": name, "aria-current": name === openStep(view) && "step" };
    const count = h("span.tag.unless-empty", counts[name] || "");
    return h("a.row", { href: anchor(name), ...props }, picture(art), label, count);
  });
}

/** @param {TeacherView} view */
function part(view) {
  const step = openStep(view);
  return h("div.stack", { "data-key": step }, STEPS[step].part(view));
}

addEventListener("hashchange", render);
showClass("teacher", { doing, pause, steps, part });
