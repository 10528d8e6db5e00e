// The players that this device remembers. The server keeps them, and each page comes with the list.

/** @import { Person } from "../../../ui/browser/person.js" */
/** @import { Remembered } from "../../../ui/browser/server.js" */
import { sheet, toast } from "../../../ui/browser/dialogs.js";
import { avatar, h, pageData } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { FACES, me, personPicker, players } from "../../../ui/browser/person.js";
import { remember } from "../../../ui/browser/preferences.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api, leaveFor } from "./api.js";

/**
 * Change the list, and return the player whom the change was about.
 * @param {string} path Below /api/players.
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<Person & { isGuess: boolean }>}
 */
export async function changePlayers(path, body, method) {
  /** @type {Remembered} */
  const answer = await api(`players${path}`, body, method);
  players.splice(0, players.length, ...answer.players);
  remember("me", null);
  const { name = "", avatar = "" } = players.find(({ id }) => id === answer.id) ?? {};
  return { name, avatar, player: answer.id, isGuess: answer.is_guess };
}

/**
 * The player whom someone turns out to be. Null if they thought better of saying.
 * @param {Person} person
 * @param {boolean} [pick] Whether they become the device's current player.
 * @returns {Promise<Person | null>}
 */
export async function introduce({ name, avatar, player }, pick = true) {
  if (player) return pick ? changePlayers(`/${player}/pick`, {}) : { name, avatar, player };
  const found = await changePlayers("", { name, avatar, pick });
  if (!found.isGuess) return found;
  const isSame = await askIfSame(found);
  if (isSame === null) return null;
  if (!isSame) return changePlayers("", { name, avatar, pick, is_new: true });
  const same = found.name
    ? found
    : await changePlayers(`/${found.player}`, { name, avatar }, "PUT");
  return introduce(same, pick);
}

/**
 * @param {Person} known
 * @returns {Promise<boolean | null>}
 */
function askIfSame(known) {
  const name = calledBy(known);
  const about = known.name
    ? msg("{name} plays on this device already.", { name })
    : msg("Someone has played on this device as {name}, without giving a name.", { name });
  return new Promise((resolve) => {
    /** @type {(label: string, isSame: boolean) => HTMLElement} */
    const answer = (label, isSame) => {
      const onclick = () => {
        resolve(isSame);
        dialog.close();
      };
      return h("button.button", { onclick, class: isSame && "primary" }, label);
    };
    const dialog = sheet(
      msg("Is that you?"),
      h("div.row", { "--avatar": "56px" }, avatar(known.avatar), h("h3", h("bdi", name))),
      h("p", about),
      h("div.row", answer(msg("Yes, that's me"), true), answer(msg("No, I'm someone else"), false)),
    );
    dialog.addEventListener("close", () => resolve(null));
  });
}

/** For a device that knows nobody, as every phone does once the server's address has changed. */
export function offerToComeBack() {
  const onclick = () =>
    sheet(
      msg("Get your player back"),
      h(
        "p",
        msg("Your stars, album and wins are safe. This device has only forgotten who you are."),
      ),
      h(
        "p",
        msg(
          "On the computer that runs trumps, open Players and press “Take to another device” beside your name. Then scan the picture with this device.",
        ),
      ),
      h("a.button", { href: "players" }, msg("I have a player's file")),
    );
  const label = msg("Played here before? Get your player back");
  const isWanted = !players.length && pageData().others_play_here;
  return isWanted && h("button.button.small", { type: "button", onclick }, label);
}

/** @type {Promise<Person> | null} */
let arriving = null;

/** The current player. Someone who has never said who they are gets a nameless one. */
export async function whoPlays() {
  if (me().player) return me();
  arriving ??= changePlayers("", me()).finally(() => {
    arriving = null;
  });
  return arriving;
}

/** @param {Person} person */
export function calledBy({ name, avatar: face }) {
  return name || FACES[face].replace(/^./, (first) => first.toUpperCase());
}

/** @type {(person: Person, pick: boolean, onPick: (person: Person) => unknown) => Promise<void>} */
const introduceOnce = oneAtATime(async (person, pick, onPick) => {
  const player = await introduce(person, pick);
  if (player) await onPick(player);
});

/**
 * The remembered players, each one tap away, above a name and faces for someone new.
 * @param {{ avatars: string[], taken?: string[], seated?: unknown[], pick?: boolean }} choice
 *   `taken` holds faces that a new player cannot have, and `seated` players who are not offered.
 * @param {(person: Person) => unknown} onPick
 */
export function playerPicker({ avatars, taken = [], seated = [], pick = true }, onPick) {
  const choose = (/** @type {Person} */ person) => introduceOnce(person, pick, onPick).catch(toast);
  const known = playerButtons(seated, choose);
  const form = personPicker(avatars, taken, "", choose);
  if (known) form.prepend(known, h("h3", msg("Someone new")));
  form.prepend(offerToComeBack() || "");
  return form;
}

/**
 * @param {unknown[]} seated
 * @param {(person: Person) => unknown} onPick
 */
export function playerButtons(seated, onPick) {
  const known = players.map(({ id, name, avatar }) => ({ name, avatar, player: id }));
  const people = players.length ? known.filter(({ player }) => !seated.includes(player)) : [me()];
  const buttons = people
    .filter((person) => person.avatar)
    .map((person) =>
      h(
        "button.choice.known",
        { type: "button", onclick: () => onPick(person) },
        avatar(person.avatar),
        h("strong.name", calledBy(person)),
      ),
    );
  return buttons.length ? h("div.known-players.tiles", buttons) : null;
}

/** Deal a rung of the ladder: the next, unless told which. */
export const playRung = oneAtATime(
  async (/** @type {{ player?: string, deck?: string, rung?: number }} */ wanted) => {
    const player = wanted.player ?? (await whoPlays()).player;
    const { code } = await api("ladder", { ...wanted, player });
    await leaveFor(`t/${code}`);
  },
);
