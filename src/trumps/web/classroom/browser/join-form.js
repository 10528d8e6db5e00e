// A pupil's ways into a class, and out of a tablet.

/** @import { Command, Place } from "../../shared/browser/class/server.js" */
import { liveSheet } from "../../../ui/browser/dialogs.js";
import { avatar, byId, formFor, h } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { personPicker } from "../../../ui/browser/person.js";
import { commandButton, page, send, state } from "./screen.js";
import { keptCard, total } from "./widgets.js";

let problem = "";

/**
 * For a new pupil, or one who has a place on another device.
 * @param {boolean} isOpen
 * @param {boolean} wasHere
 * @param {() => void} [onJoined]
 */
export function joinForm(isOpen, wasHere, onJoined) {
  /** @param {Command} command */
  const join = (command) => {
    const joined = () => {
      problem = "";
      onJoined?.();
    };
    return send(command, joined, (error) => {
      problem = error.message;
      render();
      byId("refusal")?.scrollIntoView({ block: "nearest" });
    });
  };
  const face = page.avatars[Math.floor(Math.random() * page.avatars.length)];
  const enrol = (/** @type {{ name: string, avatar: string }} */ person) =>
    join({ type: "enrol", ...person });
  const picker = personPicker(page.avatars, [], "", enrol, face);
  for (const attribute of ["placeholder", "aria-label"])
    picker.querySelector("input")?.setAttribute(attribute, msg("First name or nickname"));
  const key = h("input", {
    name: "key",
    "aria-label": msg("Your key"),
    placeholder: msg("Your key"),
    required: true,
    maxlength: 9,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const comeBack = (/** @type {Record<string, string>} */ { key }) =>
    join({ type: "come_back", key });
  const advice = isOpen
    ? msg("Type your name, then tap a face.")
    : msg("The door is closed. Ask your teacher to open it.");
  const back = h(
    "details.panel",
    { open: wasHere || !isOpen },
    h("summary", msg("I have been here before")),
    formFor("stack", comeBack, key, h("button.button", msg("Come back"))),
    h("small", msg("Scan your slip, or ask your teacher for your key.")),
  );
  const refusal = h("div", { role: "alert", id: "refusal" }, problem && h("p.problem", problem));
  const first = [h("p", advice), isOpen && picker];
  return wasHere ? [refusal, back, ...first] : [first[0], refusal, first[1], back];
}

/** @param {boolean} isOpen */
export function addPartner(isOpen) {
  problem = "";
  const close = () => dialog.close();
  const dialog = liveSheet(msg("Share this tablet"), () => joinForm(isOpen, false, close));
}

/** @param {string} id */
export function showPlace(id) {
  /** @returns {Place | undefined} */
  const own = () => state.view?.places.find((/** @type {Place} */ each) => each.id === id);
  const dialog = liveSheet(own()?.name ?? "", () => {
    const place = own();
    if (!place) dialog.close();
    if (!place) return [];
    const { card, points, key } = place;
    const advice = msg("This key brings back your place on any tablet. Keep it to yourself.");
    return [
      h(
        "div.own-key.stack.centred",
        card ? h("div.shown-card", keptCard(card, 0)) : avatar(place.avatar),
        h("strong", plural("{count} point", "{count} points", total(points))),
        !state.view.is_resting && [h("p", advice), h("strong.class-code", key)],
      ),
      commandButton(msg("Leave this tablet"), { type: "hand_on", pupil: id }),
    ];
  });
}
