// The buttons in a template that choose or add the current player, and deal a rung of the ladder.

import { sheet, toast } from "../../../ui/browser/dialogs.js";
import { isTaken, pageData } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { me, personPicker, players } from "../../../ui/browser/person.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { changePlayers, introduce, offerToComeBack, playRung, whoPlays } from "./players.js";

const reload = () => location.reload();

/**
 * @param {string} selector
 * @param {(data: DOMStringMap) => Promise<unknown> | void} act
 */
function onPress(selector, act) {
  for (const button of document.querySelectorAll(selector)) {
    if (button instanceof HTMLElement)
      button.addEventListener("click", () => act(button.dataset)?.catch(toast));
  }
}

onPress("[data-pick]", ({ pick }) => changePlayers(`/${pick}/pick`, {}).then(reload));
onPress("[data-rung]", ({ deck, rung }) => playRung({ deck, rung: Number(rung) }));
onPress("[data-add-player]", () => {
  const add = (/** @type {import("../../../ui/browser/person.js").Person} */ person) =>
    introduce(person)
      .then((player) => player && reload())
      .catch(toast);
  const taken = players.filter(({ name, current }) => name || !current).map(({ avatar }) => avatar);
  sheet(msg("Who are you?"), personPicker(pageData().avatars, taken, "", add));
});

// Each of these loads the page again, and the keyboard goes on from where it was.
const choices = [...document.querySelectorAll(".chip, [data-add-player], .shelf a")];
addEventListener("keydown", (event) => {
  if (["Enter", " "].includes(event.key) && !isTaken(event))
    remember("choice", choices.indexOf(/** @type {Element} */ (event.target)));
});
/** @type {HTMLElement | undefined} */ (choices[recall("choice", -1)])?.focus();
remember("choice", null);

document.getElementById("come-back")?.append(offerToComeBack() || "");
addEventListener("pageshow", (event) => event.persisted && reload());
// The browser's own note of who plays here becomes the first player.
if (!players.length && me().avatar) whoPlays().then(reload).catch(toast);
for (const chosen of ["[data-pick][aria-pressed=true]", ".shelf [aria-current]", ".rung.next"])
  document.querySelector(chosen)?.scrollIntoView({ block: "nearest", inline: "center" });
