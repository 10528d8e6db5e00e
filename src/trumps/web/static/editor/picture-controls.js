/** @import { Editing } from "./editing.js" */

import { sheet } from "/static/ui/dialogs.js";
import { h } from "/static/ui/dom.js";
import { coded, msg } from "/static/ui/messages.js";
import { api } from "../lib/api.js";
import { Album, upload } from "./album.js";
import { attempt, button, labelled, redraw } from "./fields.js";
import { chooseFiles } from "./files.js";

/**
 * Choosing, turning and cropping the chosen card's picture.
 * @param {Editing} editing
 */
export function pictureControls(editing) {
  const element = h("div.row.picture-controls");
  const slider = h("input", { type: "range", min: 0, max: 1, step: 0.05, "data-key": "crop" });
  slider.addEventListener("change", () => attempt(() => frame({ position: slider.valueAsNumber })));
  const crop = labelled(msg("Move the crop"), slider);

  async function choose() {
    const card = editing.chosen;
    const [file] = await chooseFiles({ accept: "image/*,.heic,.heif" });
    if (!file) return;
    const { pictures, problems } = await upload(editing, file);
    if (problems.length) throw new Error(problems[0]);
    editing.edit({ pictures, cards: { [card]: { picture: Object.keys(pictures)[0] } } });
  }

  /** @param {object} how */
  async function frame(how) {
    const was = editing.draft.cards[editing.chosen].picture ?? "";
    const [now, picture] = await api(`${editing.path}/framings`, {
      picture: editing.draft.pictures[was],
      ...how,
    });
    const showing = editing.cardIds.filter((id) => editing.draft.cards[id].picture === was);
    if (!showing.length) return;
    const cards = Object.fromEntries(showing.map((id) => [id, { picture: now }]));
    const first = editing.draft.pictures[was]?.first ?? was;
    editing.edit({ pictures: { [was]: null, [now]: { ...picture, first } }, cards });
  }

  function pickSpare() {
    const tiles = new Album(editing).spare().map((picture) => {
      const onclick = () => {
        editing.edit({ cards: { [editing.chosen]: { picture } } });
        dialog.close();
      };
      return h("button.photo-tile", { type: "button", onclick }, photo(editing, picture));
    });
    const dialog = sheet(msg("Spare pictures"), h("div.photos", {}, tiles));
  }

  function show() {
    const { draft, chosen } = editing;
    const picture = draft.pictures[draft.cards[chosen]?.picture ?? ""];
    redraw(slider, [chosen, picture], () => {
      slider.valueAsNumber = picture?.position ?? 0.5;
      return null;
    });
    const hasSpare = new Album(editing).spare().length > 0;
    redraw(element, [Boolean(picture), Boolean(picture?.whole), hasSpare], () => [
      button(picture ? msg("Change the picture") : msg("Add a picture"), choose, "small"),
      hasSpare && button(msg("Use a spare one"), pickSpare, "small"),
      picture?.whole &&
        button(coded("editor.turn-picture", "Turn"), () => frame({ turns: 1 }), "small"),
      picture &&
        button(
          msg("Take it off"),
          () =>
            editing.editUndoably(
              { cards: { [editing.chosen]: { picture: null } } },
              msg("The picture is off the card."),
            ),
          "small quiet",
        ),
      picture?.whole && crop,
    ]);
  }

  return { element, show };
}

/**
 * A picture with a caption, which is its file's name unless given.
 * @param {Editing} editing
 * @param {string} id
 * @param {string} [caption]
 */
export function photo(editing, id, caption = shortName(editing.draft.pictures[id].name)) {
  return [
    h("img", { loading: "lazy", src: editing.address(id), alt: "" }),
    h("small", {}, caption),
  ];
}

/** @param {string} path */
export function shortName(path) {
  return path.replace(/^.*[/\\]|\.\w+$/g, "");
}
