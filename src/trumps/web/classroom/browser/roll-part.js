// The teacher's first step: the roll, the door, and erasing the class.

/** @import { RollEntry, TeacherView } from "../../shared/browser/class/server.js" */
import { confirmed, liveSheet, sheet } from "../../../ui/browser/dialogs.js";
import { anchor, avatar, formFor, h } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { kept, mount, render } from "../../../ui/browser/patch.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api, leaveFor } from "../../shared/browser/api.js";
import { button, tickBox } from "../../shared/browser/fields.js";
import { linkPanel } from "../../shared/browser/invitation.js";
import { commandButton, page, send, state, warningButton } from "./screen.js";

/** @param {RollEntry} pupil */
function manage({ id, name }) {
  const close = () => dialog.close();
  const remove = () =>
    confirmed(
      msg("Remove {name}?", { name }),
      msg("Their card, their answers and their points are erased too."),
      msg("Remove"),
      () => send({ type: "clear_roll", pupils: [id] }, close),
    );
  const key = () => state.view?.pupils.find((/** @type {RollEntry} */ p) => p.id === id)?.key;
  const props = { value: name, maxlength: 20, required: true, "aria-label": msg("Name") };
  const help = msg(
    "On another tablet, {name} chooses “I have been here before” and types this key.",
    { name },
  );
  const dialog = sheet(
    name,
    formFor(
      "naming",
      ({ called }) => send({ type: "rename", pupil: id, name: called }, close),
      h("input", { name: "called", ...props }),
      h("button.button", msg("Rename")),
    ),
    h("div.own-key.stack.centred", h("p", help), mount(h("strong.class-code"), key)),
    commandButton(msg("Change the key"), { type: "change_key", pupil: id }),
    button(msg("Remove from the class"), remove, "quiet"),
  );
}

/**
 * Anyone can send in a card, so only an approval or a round vouches for a pupil.
 * @param {RollEntry} pupil
 */
function hasTakenPart({ work, points }) {
  return work.status === "approved" || points.some((each) => each !== null);
}

/** @param {RollEntry[]} pupils */
function clearRoll(pupils) {
  const spared = new Set(pupils.filter(hasTakenPart));
  const tickAll = () => {
    spared.clear();
    render();
  };
  /** @param {RollEntry} pupil */
  const box = (pupil) => {
    const input = tickBox(!spared.has(pupil), (on) => spared[on ? "delete" : "add"](pupil));
    return h("label.check", input, h("span.name", pupil.name));
  };
  const dialog = liveSheet(msg("Clear the roll?"), () => {
    const going = pupils.filter((pupil) => !spared.has(pupil)).map(({ id }) => id);
    const onclick = () => send({ type: "clear_roll", pupils: going }, () => dialog.close());
    const label = plural("Remove {count} pupil", "Remove {count} pupils", going.length);
    const remove = h("button.button.primary", { onclick, disabled: !going.length }, label);
    return [
      h("p", msg("The ticked pupils go, with their cards, their answers and their points.")),
      h("div.tiles", pupils.map(box)),
      h("div.row", button(msg("Tick everyone"), tickAll), remove),
    ];
  });
}

const askToErase = oneAtATime(async () => {
  /** @type {string[]} */
  const decks = await api(`classes/${page.code}/decks`);
  const gone = msg(
    "The pupils' names, cards, pictures, answers, points and games are erased for good. Download the results first if you want them.",
  );
  const titles = decks.map((title) => h("li.name", title));
  const withDecks = h("input", { type: "checkbox", checked: true });
  const choice = plural(
    "Erase the class's deck too, with its pictures and its authors' names:",
    "Erase the class's decks too, with their pictures and their authors' names:",
    decks.length,
  );
  const erase = oneAtATime(async () => {
    await api(`classes/${page.code}?keep_decks=${!withDecks.checked}`, undefined, "DELETE");
    await leaveFor("classes");
  });
  sheet(
    msg("Erase this class?"),
    h("p", gone),
    decks.length > 0 && h("div", h("label.check", withDecks, h("span", choice)), h("ul", titles)),
    button(msg("Erase the class"), erase, "primary"),
  );
});

/** @param {RollEntry} pupil */
function tile(pupil) {
  const { id, name, here } = pupil;
  const words = h("span", h("strong.name", name), !here && h("small", msg("Away")));
  const props = { onclick: () => manage(pupil), "data-key": id, class: !here && "away" };
  return h("li", { "data-key": id }, h("button.choice.tile", props, avatar(pupil.avatar), words));
}

function invitation() {
  return linkPanel(
    () => api(`classes/${page.code}/invitation`),
    (link) => [link && h("a.link", { href: link }, link)],
  );
}

/** @param {TeacherView} view */
export function rollPart(view) {
  const { is_open: isOpen, activity } = view.lesson;
  const pupils = [...view.pupils].sort((a, b) => a.name.localeCompare(b.name));
  const door = isOpen ? msg("Close the door") : msg("Open the door");
  const tools = [
    activity !== "gather" && commandButton(msg("Stop and show the code"), { type: "gather" }),
    commandButton(door, { type: "door", open: !isOpen }),
    pupils.length > 1 && button(msg("Clear the roll"), () => clearRoll(pupils)),
    h("a.button.primary", { href: anchor("make") }, msg("Next: make cards")),
  ];
  const title = h("h2", plural("{count} pupil", "{count} pupils", pupils.length));
  const nobody = msg("Put the projector on, and the pupils appear here as they join.");
  const roll = [
    h("div.row.spread", title, h("div.row", tools)),
    h("ul.tiles", pupils.length ? pupils.map(tile) : h("li", nobody)),
  ];
  const comeBack = msg("Nothing is lost. Each pupil comes back with their slip or their key.");
  const aside = [
    h("div.panel", kept("invitation", invitation)),
    pupils.length > 0 && [
      h("a.button", { href: `classes/${page.code}/slips` }, msg("A slip for each pupil")),
      warningButton(msg("Sign all tablets out"), comeBack, { type: "sign_out" }),
    ],
    button(msg("Erase this class"), askToErase, "quiet"),
  ];
  return [h("div.beside.stack", h("section.stack", roll), h("aside.stack", ...aside))];
}
