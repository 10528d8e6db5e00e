// Choosing, turning and cropping the chosen card's picture.
/** @import { Crop } from "../../../ui/browser/server.js" */
/** @import { Cropper } from "./cropper.js" */

import { attempt, sheet } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { button, editable, labelled } from "../../shared/browser/fields.js";
import { choosePicture, hasCamera, isAwaited } from "./card-picture.js";
import { LEAST_ZOOM, MOST_ZOOM, WHOLE, WITH_A_MARGIN } from "./cropper.js";
import { currentTheme, isPhoto } from "./look.js";
import { findAPicture } from "./look-up-sheet.js";
import { sparePictures } from "./picture-uploads.js";
import { editing } from "./state.js";

const SHARP = 300;
const CREDIT = { author: msg("Made by"), licence: msg("Licence"), address: msg("Web address") };
const SLIDER = { type: "range", min: Math.log2(LEAST_ZOOM), max: Math.log2(MOST_ZOOM), step: 0.05 };

/** @param {Cropper} cropper */
export function pictureControls(cropper) {
  const { draft, chosen } = editing;
  const picture = draft.pictures[draft.cards[chosen].picture ?? ""];
  const takeOff = () =>
    editing.editUndoably(
      { cards: { [chosen]: { picture: null } } },
      msg("The picture is off the card."),
    );
  const dots = picture ? Math.round(cropper.dotsAnInch) : Infinity;
  const warning = msg(
    "This picture has {dots} pixels an inch, and sharp print needs {wanted}. Zoom out, or use a larger one.",
    { dots, wanted: SHARP },
  );
  return h(
    "div.stack.picture-controls",
    h(
      "div.row",
      button(
        picture ? msg("Change the picture") : msg("Add a picture"),
        choosePicture,
        "small",
        "picture",
      ),
      button(msg("Find a picture"), findAPicture, "small"),
      sparePictures().length > 0 && button(msg("Use a spare one"), pickSpare, "small"),
      picture && button(msg("Take it off"), takeOff, "small quiet"),
    ),
    picture && [cropControls(cropper), creditFields(draft.cards[chosen].picture ?? "")],
    !picture && !hasCamera && h("small", msg("Or paste a picture, or drag one here.")),
    h(
      "div",
      { role: "status" },
      isAwaited(chosen) && h("p", msg("Preparing the picture…")),
      dots < 0.98 * SHARP && h("p.assumed", warning),
    ),
  );
}

/** @param {string} id The picture's. */
function creditFields(id) {
  /** @type {Record<string, string | undefined>} */
  const credit = { ...editing.draft.pictures[id].credit };
  const fields = Object.entries(CREDIT).map(([key, title]) => {
    const text = editable(credit[key], (typed) => {
      const isLeft = Object.values({ ...credit, [key]: typed }).some(Boolean);
      const change = { credit: isLeft ? { [key]: typed } : null };
      editing.edit({ pictures: { [id]: change } }, `${id} ${key}`);
    });
    return labelled(title, h("input", { maxlength: 500, ...text }));
  });
  return h("details", h("summary", msg("The picture's credit")), h("div.settings", fields));
}

/** @param {Cropper} cropper */
function cropControls(cropper) {
  const zoom = editable(Math.log2(cropper.zoom), (power) => cropper.zoomTo(2 ** Number(power)));
  const slider = h("input", { ...SLIDER, ...zoom, "aria-label": msg("Zoom") });
  /** @param {Crop | null} crop */
  const startAgain = (crop) => () => fromTheOriginal(crop, cropper.crop.turns);
  return h(
    "div.crop-controls.row",
    labelled(msg("Zoom"), slider, msg("Drag the picture on the card to move it, or pinch it.")),
    button(coded("editor.turn-picture", "Turn"), () => cropper.turn(), "small"),
    button(msg("Show the whole picture"), startAgain(WHOLE), "small"),
    button(msg("Crop it automatically"), startAgain(null), "small"),
  );
}

/**
 * A picture that was cut from a photo gives way to that photo.
 * @param {Crop | null} crop
 * @param {number} turns
 */
function fromTheOriginal(crop, turns) {
  const { draft, chosen } = editing;
  const was = draft.cards[chosen].picture ?? "";
  const { name, whole, credit = null, first = was } = draft.pictures[was];
  const picture = whole ?? was;
  const guess = isPhoto(name) ? currentTheme().layout.upright : WITH_A_MARGIN;
  const usual = draft.pictures[picture]?.crop ?? guess;
  const crops = { [picture]: { ...(crop ?? usual), turns } };
  const isShared = editing.cardIds.some((id) => id !== chosen && draft.cards[id].picture === was);
  const pictures = { ...(!isShared && { [was]: null }), [picture]: { name, whole, credit, first } };
  editing.edit({ cards: { [chosen]: { picture, crops } }, ...(picture !== was && { pictures }) });
}

function pickSpare() {
  /** @param {string} picture */
  const give = (picture) => () => {
    editing.edit({ cards: { [editing.chosen]: { picture } } });
    dialog.close();
  };
  const tiles = sparePictures().map((id) => photoTile(id, give(id)));
  const dialog = sheet(msg("Spare pictures"), h("div.photos.tiles", tiles));
}

/** @type {(key: string, action: () => unknown, shown?: HTMLElement[]) => HTMLElement} */
export function photoTile(key, action, shown = photo(key)) {
  const onclick = () => attempt(action);
  return h("button.photo-tile", { type: "button", "data-key": key, onclick }, shown);
}

/**
 * A picture with a caption, which is its file's name unless given.
 * @param {string} id
 * @param {string} [caption]
 * @param {number} [turns]
 */
export function photo(id, caption = shortName(editing.draft.pictures[id].name), turns = 0) {
  const turned = { class: turns % 2 === 1 && "sideways", "--turns": turns };
  return [
    h("img.turned", { loading: "lazy", src: editing.address(id), alt: "", ...turned }),
    h("small.name", caption),
  ];
}

/** @param {string} path */
export function shortName(path) {
  return path.replace(/^.*[/\\]|\.\w+$/g, "");
}
