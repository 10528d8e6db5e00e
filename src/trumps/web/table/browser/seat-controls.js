// The controls for seats and for the turn timer, which the lobby and the menu share.

/** @import { Command, Room, Seat } from "../../../ui/browser/types.js" */
import { offerUndo, sheet, toast } from "../../../ui/browser/dialogs.js";
import { avatar, h, icon, iconButton, picture } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { personPicker } from "../../../ui/browser/person.js";
import { remember } from "../../../ui/browser/preferences.js";
import { backend } from "../../shared/browser/backend.js";
import { selectOf } from "../../shared/browser/fields.js";
import { moveSeat } from "../../shared/browser/invitation.js";
import { introduce, playerButtons, playerPicker } from "../../shared/browser/players.js";
import { absence } from "../../shared/browser/stage/badge.js";
import { avatars, game, send } from "./state.js";

/** @typedef {import("../../../ui/browser/person.js").Person} Person */

const TIMERS = [null, 15, 30, 60, 120];

/**
 * @param {Seat} seat
 * @param {import("../../../ui/browser/dom.js").Child[]} buttons
 * @param {(() => void) | null} [edit] What a tap on the player does.
 */
function seatRow(seat, buttons, edit) {
  const level = game.opponents.find((each) => each.name === seat.bot)?.title;
  const facts = [
    seat.mine && msg("on this device"),
    seat.host && msg("host"),
    seat.coach && msg("coached"),
    level && msg("{level} bot", { level }),
    absence(seat),
  ];
  const about = h("small", facts.filter(Boolean).join(" · "));
  const who = [
    avatar(seat.avatar),
    h("span.who", h("strong", h("bdi", seat.name), edit && icon("edit")), about),
  ];
  const title = msg("Name and phone for {name}", { name: seat.name });
  const player = edit
    ? h("button.edit-player.line", { onclick: edit, title, "data-key": "edit" }, who)
    : who;
  return h("li.player", { "data-key": seat.name }, player, buttons);
}

/**
 * @param {Room} room
 * @param {(room: Room, place: number) => import("../../../ui/browser/dom.js").Child[]} buttons
 */
export function seatRows(room, buttons) {
  return room.seats.map((seat, place) =>
    seatRow(seat, buttons(room, place), playerEditor(room, place)),
  );
}

/** @param {Room} room */
export function queueList(room) {
  const rows = room.queue.map((seat) => {
    const { name } = seat;
    const dismiss = () => send({ type: "dismiss", name });
    const button = iconButton("close", msg("Take {name} out of the queue", { name }), dismiss);
    return seatRow(seat, [(room.hosting || seat.mine) && button]);
  });
  return rows.length ? [h("h3", msg("Waiting for a seat")), h("ul.players.tiles", rows)] : [];
}

/**
 * Take one player from the table, with the offer to bring them back.
 * @param {Room} room
 * @param {number} place
 */
export async function unseat(room, place) {
  const { name, mine } = room.seats[place];
  /** @type {Command} */
  const command = room.hosting ? { type: "remove", seat: place, name } : { type: "leave", name };
  if (!(await send(command))) return;
  const text = mine
    ? msg("{name} has left the table.", { name })
    : msg("{name} was removed.", { name });
  offerUndo(text, () => send({ type: "restore", name }));
}

/**
 * @param {Room} room
 * @param {number} place
 * @param {() => void} [onRenamed]
 */
export function renamePicker(room, place, onRenamed) {
  const { name, avatar: face, mine, player, nameless } = room.seats[place];
  const taken = room.seats.map((seat) => seat.avatar).filter((each) => each !== face);
  const rename = async (/** @type {Person | null} */ person) => {
    if (person && (await send({ type: "rename", seat: place, was: name, ...forTable(person) }))) {
      remember("named", player);
      onRenamed?.();
    }
  };
  const swap = (/** @type {Person} */ person) => introduce(person, false).then(rename).catch(toast);
  // A seat from before there were players gains one. One that is only lent keeps its own.
  const needsPlayer = mine && !player && !room.seats[place].lent;
  // Someone who gave no name is called after their face, and that should follow a new face.
  const form = personPicker(
    avatars,
    taken,
    nameless ? "" : name,
    needsPlayer ? swap : rename,
    face,
  );
  const others = mine && playerButtons(seatedPlayers(room), swap);
  if (others) form.append(h("h3", msg("Someone else is playing")), others);
  return form;
}

/** @param {Person} person */
const forTable = ({ name, avatar, player }) => ({ name, avatar, player });

/** @param {Room} room */
export const peopleAt = (room) => [...room.seats.filter((seat) => !seat.free), ...room.queue];

/** @param {Room} room */
const seatedPlayers = (room) => peopleAt(room).map((seat) => seat.player);

/**
 * What a tap on a player opens, if this device speaks for them.
 * @param {Room} room
 * @param {number} place
 */
function playerEditor(room, place) {
  const { name, mine, bot, free } = room.seats[place];
  if (bot || free || !(mine || room.hosting)) return null;
  return () => {
    const onclick = () => {
      dialog.close();
      moveSeat(room.code, place, name);
    };
    const dialog = sheet(
      name,
      renamePicker(room, place, () => dialog.close()),
      backend.hasServer && h("button.button", { onclick }, msg("Move to another phone")),
    );
    dialog.dataset.seat = name;
  };
}

/**
 * @param {Room} room
 * @param {number} place
 */
export function coachSwitch(room, place) {
  const { name, bot, coach } = room.seats[place];
  if (!game.has_coach || !room.hosting || bot) return null;
  const label = msg("Allow the coach for {name}", { name });
  const onclick = () => send({ type: "allow_coach", seat: place, on: !coach });
  const about = { "aria-label": label, title: label, "aria-pressed": String(coach) };
  return h("button.round.coach-switch", { onclick, ...about }, picture("bulb"));
}

/** @param {Room} room */
export function timerField(room) {
  if (game.is_race) return null;
  /** @type {[number | null, string][]} */
  const lengths = [...new Set([...TIMERS, room.turn_seconds])].map((seconds) => [
    seconds,
    seconds ? plural("{count} second", "{count} seconds", seconds) : msg("Off"),
  ]);
  const title = msg("Turn timer");
  const help = msg("A bot makes a move that takes longer. After three in a row, it stands in.");
  return h(
    "label.field",
    h("span", h("strong", title), h("small", help)),
    selectOf(title, lengths, room.turn_seconds, (seconds) => send({ type: "set_timer", seconds })),
  );
}

/**
 * @param {Room} room
 * @param {() => void} [onJoined]
 */
export function joinPicker(room, onJoined) {
  const first = !room.seats.some((seat) => seat.mine);
  const taken = peopleAt(room).map((seat) => seat.avatar);
  const choice = { avatars, taken, seated: seatedPlayers(room), pick: first };
  return playerPicker(choice, async (person) => {
    if (await send({ type: "join", queue: true, ...forTable(person) })) onJoined?.();
  });
}

/** @param {Room} room */
export function askWhoJoins(room) {
  const dialog = sheet(
    msg("Who is playing?"),
    joinPicker(room, () => dialog.close()),
  );
}
