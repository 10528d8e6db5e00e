// A dialog with one card and all that can be done to it. On a phone, this is the way to edit.
import { sheet } from "../../../ui/browser/dialogs.js";
import { h, iconButton } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { mount } from "../../../ui/browser/patch.js";
import { labelled, singlePressButton } from "../../shared/browser/fields.js";
import { addCard, cardControl, cardFields, marksOf } from "./card-fields.js";
import { cameraButton, hasCamera } from "./card-picture.js";
import { Cropper } from "./cropper.js";
import { liveCard, liveDeck } from "./live-card.js";
import { moved } from "./patches.js";
import { pictureControls } from "./picture-controls.js";
import { editing } from "./state.js";

/** @param {string} id */
export function openCard(id) {
  editing.choose(id);
  const cropper = new Cropper();

  function view() {
    const { chosen } = editing;
    if (!chosen) return void dialog.close();
    const deck = liveDeck();
    const card = h(
      "div.live-card.as-printed",
      deck.cards[0].picture ? cropper.props : {},
      liveCard(deck),
    );
    const fields = cardFields().map((field) => {
      const isMissing = marksOf(chosen, field.key)?.includes("uncounted");
      const help = isMissing ? msg("This counts as missing.") : undefined;
      return labelled(field.title, cardControl(chosen, field), help);
    });
    const form = h("div.card-form.tiles", { "data-key": chosen }, fields);
    return [
      h("div.stack", cardPaging(), hasCamera && cameraButton(), card),
      h("div.stack", pictureControls(cropper), form, cardActions()),
    ];
  }

  const dialog = sheet(msg("Card"), mount(h("div.card-sheet"), view));
  dialog.classList.add("roomy");
  dialog.addEventListener("load", () => cropper.measure(), true);
}

export function cardPaging() {
  const { cardIds, chosen } = editing;
  const at = cardIds.indexOf(chosen);
  /** @param {number} by */
  const turn = (by) => () => editing.choose(cardIds.at((at + by) % cardIds.length) ?? "");
  return h(
    "div.row.paging",
    iconButton("back", msg("Previous card"), turn(-1)),
    h("strong", msg("{place} of {total}", { place: at + 1, total: cardIds.length })),
    iconButton("next", msg("Next card"), turn(1)),
  );
}

export function cardActions() {
  /** @param {1 | -1} step */
  const move = (step) => () =>
    editing.edit({ cards: moved(editing.draft.cards, editing.chosen, step) });
  const copy = () => addCard({ ...editing.draft.cards[editing.chosen], code: null, role: null });
  const remove = () => {
    const { name } = editing.draft.cards[editing.chosen];
    const news = name
      ? coded("editor.card-deleted", "{name} is deleted.", { name })
      : msg("The card is deleted.");
    editing.editUndoably({ cards: { [editing.chosen]: null } }, news);
  };
  return h(
    "div.row.actions",
    iconButton("up", msg("Move the card up"), move(-1)),
    iconButton("down", msg("Move the card down"), move(1)),
    singlePressButton(coded("editor.copy-card", "Copy"), copy, "small"),
    singlePressButton(msg("Delete"), remove, "small quiet"),
  );
}
