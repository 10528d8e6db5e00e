// The only way into the deck. A card's face hides or shortens what does not fit, so each card is
// also written out in full here. Nothing changes while it is read, and the button comes last.

/** @import { RollEntry, Task, TeacherView, Work } from "../../shared/browser/class/server.js" */
import { liveSheet, toast } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { kept, render } from "../../../ui/browser/patch.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { tickBox } from "../../shared/browser/fields.js";
import { labelOfMeasure, textsOf } from "./card-form.js";
import { fetchTeacherView, tell } from "./screen.js";
import { faceAndName, keptCard } from "./widgets.js";

/**
 * @param {TeacherView} view The dialog keeps to this one, whatever the class does meanwhile.
 * @param {string[]} ids Those pupils whose cards to show, if they are still waiting.
 */
export function askToApprove({ task, pupils, cards }, ids) {
  if (!task || !cards) return;
  const entries = pupils
    .map((pupil, place) => {
      const src = cards.cards[place].picture;
      // Only a picture that has arrived has been seen.
      return { pupil, place, src, status: src ? "loading" : "seen", isWanted: true };
    })
    .filter(({ pupil }) => ids.includes(pupil.id) && pupil.work.status === "sent");
  if (!entries.length) return;

  /** @param {(typeof entries)[number]} entry */
  const isTicked = ({ status, isWanted }) => status === "seen" && isWanted;

  /** @param {(typeof entries)[number]} entry */
  const item = (entry) => {
    const { pupil, place, src, status } = entry;
    const becomes = (/** @type {string} */ next) => () => {
      entry.status = next;
      render();
    };
    const handlers = { onload: becomes("seen"), onerror: becomes("failed") };
    const want = (/** @type {boolean} */ isWanted) => Object.assign(entry, { isWanted });
    const box = tickBox(isTicked(entry), want, { disabled: status !== "seen" });
    return h(
      "li.row",
      h("label.author", box, faceAndName(pupil, "strong")),
      h("div", keptCard(cards, place)),
      status === "failed"
        ? h("p.problem", msg("The picture did not load. Try again."))
        : src && kept(src, () => h("img", { src, alt: msg("The whole picture"), ...handlers })),
      kept("text", () => inFull(task, pupil.work)),
    );
  };

  const confirm = oneAtATime(async (/** @type {RollEntry[]} */ ticked) => {
    const shown = Object.fromEntries(ticked.map(({ id, work }) => [id, work.revision]));
    await tell({ type: "approve", cards: shown });
    const latest = (await fetchTeacherView()).pupils;
    const missed = latest.filter(({ id, work }) => id in shown && work.status !== "approved");
    dialog.close();
    // The button that opened this goes, and would leave the keyboard at the top of the page.
    const tile = document.querySelectorAll(".marking > li")[entries[0].place];
    [...(tile?.querySelectorAll("button") ?? [])].at(-1)?.focus({ preventScroll: true });
    for (const { name } of missed)
      toast(msg("The card by {name} has changed, so it was not approved.", { name }));
  });
  const dialog = liveSheet(msg("Read what the class will see"), () => {
    const ticked = entries.filter(isTicked).map(({ pupil }) => pupil);
    const props = { onclick: () => confirm(ticked).catch(toast), disabled: !ticked.length };
    const label = plural("Approve {count} card", "Approve {count} cards", ticked.length);
    return [
      h("ul.in-full", entries.map(item)),
      h("button.button.primary.big", { id: "approve", ...props }, label),
    ];
  });
  dialog.classList.add("roomy");
}

/**
 * @param {Task} task
 * @param {Work} work
 */
function inFull({ categories }, work) {
  const texts = textsOf(work);
  const fields = [
    [msg("Name on the card"), texts.name],
    [msg("The fact"), texts.about],
    ...categories.map((each) => [labelOfMeasure(each), texts[` ${each.key}`]]),
  ];
  const lines = fields.flatMap(([label, text]) =>
    text ? [h("dt", label), h("dd", { dir: "auto" }, text)] : [],
  );
  return h("dl", lines);
}
