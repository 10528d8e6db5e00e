// Ways for one picture to reach one card: chosen, pasted, dragged in or photographed.
/** @import { AddedPictures } from "../../shared/browser/decks/server.js" */

import { attempt } from "../../../ui/browser/dialogs.js";
import { msg } from "../../../ui/browser/messages.js";
import { api } from "../../shared/browser/api.js";
import { button } from "../../shared/browser/fields.js";
import { chooseFiles, fileOf } from "../../shared/browser/files.js";
import { addCard } from "./card-fields.js";
import { bareCards, toTheEnd, underWay, upload } from "./picture-uploads.js";
import { editing } from "./state.js";

/** Whether its picture is on its way. */
export const isAwaited = (/** @type {string} */ card) =>
  [...underWay].some((job) => job.card === card);
export const hasCamera = matchMedia("(pointer: coarse)").matches;

/**
 * @param {string} card
 * @param {File | string} picture A file, or a web address.
 */
export function put(card, picture) {
  return toTheEnd({ card, files: picture instanceof File ? [picture] : [] }, async () => {
    /** @type {AddedPictures} */
    const { pictures, problems } = await (picture instanceof File
      ? upload(picture)
      : api(`${editing.path}/downloads`, { address: picture }));
    const [id] = Object.keys(pictures);
    if (!id) throw new Error(problems[0] ?? msg("There are no pictures there."));
    editing.edit({ pictures, cards: { [card]: { picture: id } } });
  });
}

export async function choosePicture() {
  const card = editing.chosen;
  const [file] = await chooseFiles({ accept: "image/*,.heic,.heif" });
  if (file) await put(card, file);
}

/** One button photographs the open card, then each after it that has no picture, then new cards. */
export function cameraButton() {
  const { cardIds, chosen } = editing;
  const bare = new Set(bareCards());
  const card = cardIds.slice(cardIds.indexOf(chosen)).find((id) => bare.has(id) && !isAwaited(id));
  const shoot = async () => {
    const [file] = await chooseFiles({ accept: "image/*", capture: "environment" });
    if (!file) return;
    editing.choose(card && editing.draft.cards[card] ? card : addCard());
    await put(editing.chosen, file);
  };
  const label = card
    ? msg("Take a photo: {name}", { name: editing.nameOf(card) })
    : msg("Take a photo for a new card");
  return button(label, shoot, "primary", "camera");
}

/** A pasted or dropped picture goes to the card that is open, or that is shown beside the grid. */
export function takePicturesForTheOpenCard() {
  const isOpen = () =>
    Boolean([...document.querySelectorAll("dialog[open]")].pop()?.querySelector(".card-sheet"));
  let isOwnDrag = false;
  /** @param {DragEvent} event */
  const isAimed = ({ target }) =>
    !isOwnDrag && (isOpen() || (target instanceof Element && target.closest(".cards-part aside")));
  for (const type of ["dragstart", "dragend"])
    addEventListener(type, () => {
      isOwnDrag = type === "dragstart";
    });
  addEventListener(
    "dragover",
    (event) =>
      isAimed(event) &&
      event.dataTransfer?.types.includes("text/uri-list") &&
      event.preventDefault(),
  );
  /** @type {(event: Event, picture: File | string | undefined) => void} */
  const take = (event, picture) => {
    if (!picture) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    document.body.classList.remove("ready");
    attempt(() => put(editing.chosen, picture));
  };
  addEventListener(
    "drop",
    (event) => isAimed(event) && take(event, dropped(event.dataTransfer)),
    true,
  );
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    const isBeside =
      document.querySelector(".cards-part aside") && !document.querySelector("dialog[open]");
    if (isOpen() || isBeside) take(event, pasted(event.clipboardData));
  };
  addEventListener("paste", onPaste, true);
}

/** @param {DataTransfer | null} data */
function onePicture(data) {
  const [file, another] = data?.files ?? [];
  return !another && (file?.type.startsWith("image/") || /\.hei[cf]$/i.test(file?.name))
    ? file
    : undefined;
}

/**
 * A spreadsheet copies a picture of its cells along with their text, and the text is meant.
 * @param {DataTransfer | null} data
 */
function pasted(data) {
  const [file, text] = [onePicture(data), data?.getData("text/plain").trim() ?? ""];
  return !text || /^(https?|file):/.test(text) || text === file?.name ? file : undefined;
}

/**
 * Another window may hand over only an address. That of a link is not its picture's.
 * @param {DataTransfer | null} data
 */
function dropped(data) {
  if (data?.files.length) return onePicture(data);
  const shown = data?.getData("text/html").match(/<img\s(?:[^>]*?\s)?src="([^"]+)"/i)?.[1];
  const address =
    shown?.replaceAll("&amp;", "&") ?? data?.getData("text/uri-list").match(/^[^#\s]\S*/m)?.[0];
  const inline = address?.match(/^data:image\/[^,]*;base64,([\w+/=]+)$/)?.[1];
  return inline ? fileOf({ filename: "picture", data: inline }) : address;
}
