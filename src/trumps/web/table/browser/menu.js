// The menu: everything that can be done during a game, other than playing it.

/** @import { Command, Room } from "../../../ui/browser/types.js" */
/** @import { Stage } from "../../shared/browser/stage/stage.js" */
import { confirmed, sheet, toast } from "../../../ui/browser/dialogs.js";
import { h, icon, iconButton } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { PACES, pace } from "../../../ui/browser/motion.js";
import { mount, render } from "../../../ui/browser/patch.js";
import { remember } from "../../../ui/browser/preferences.js";
import { isProjector } from "../../../ui/browser/screen.js";
import { fetchDeck } from "../../shared/browser/api.js";
import { backend } from "../../shared/browser/backend.js";
import { hasCredits, showCredits } from "../../shared/browser/decks/credits.js";
import { button } from "../../shared/browser/fields.js";
import { invitation } from "../../shared/browser/invitation.js";
import { askLanguage } from "../../shared/browser/language.js";
import { showEarlierGames } from "./earlier-games.js";
import { runningScore } from "./scores.js";
import {
  askWhoJoins,
  coachSwitch,
  queueList,
  seatRows,
  timerField,
  unseat,
} from "./seat-controls.js";
import { code, game, send, state } from "./state.js";
import { tvButton } from "./tv.js";

/** @param {Stage} stage */
export function openMenu(stage) {
  const act = (/** @type {Command} */ command) => {
    send(command);
    dialog.close();
  };
  const view = () => state.room && menu(state.room, stage, act);
  const dialog = sheet(msg("Table"), mount(h("div.menu"), view));
  // Only a lobby has them already.
  Promise.all((state.room?.decks ?? []).map(fetchDeck))
    .then((decks) => {
      state.decks = decks;
      render();
    })
    .catch(toast);
}

/**
 * @param {Room} room
 * @param {Stage} stage
 * @param {(command: Command) => void} act Sends it, and closes the menu.
 */
function menu(room, { shown, lines }, act) {
  const seated = room.seats.filter((seat) => seat.mine).length;
  const playing = Boolean(shown && !shown.ending);
  const hasRoom = (room.can_join || room.can_queue) && seated < game.most && !isProjector;
  const pause = () => act({ type: "pause", paused: !room.paused });
  const story = () =>
    sheet(
      msg("So far"),
      h("ol.story", { tabindex: 0 }, lines.map((line) => h("li", line)).reverse()),
    );
  const abandon = () =>
    confirmed(
      msg("End this game?"),
      msg("Nobody wins it. Everyone keeps their seat for the next."),
      msg("End it"),
      () => act({ type: "to_lobby", after_game: room.game_number }),
    );
  return [
    runningScore(room),
    h("h3", msg("Pace")),
    h("div.presets.paces.tiles", paces()),
    h(
      "div.row",
      playing && room.hosting && button(room.paused ? msg("Carry on") : msg("Pause"), pause),
      shown?.motions?.map(({ key, title }) =>
        button(title, () => act({ type: "agree", motion: key })),
      ),
      lines.length > 0 && button(msg("What has happened"), story),
      room.game_number > Number(playing) && button(msg("Earlier games"), showEarlierGames),
      button(msg("Invite"), () => sheet(msg("Invite"), invitation(code))),
      tvButton(),
      h("button.button", { onclick: askLanguage }, icon("globe"), msg("Language")),
      state.decks.some(hasCredits) && button(msg("Credits"), () => showCredits(room.decks)),
    ),
    !room.lobby && [
      h("h3", msg("Players")),
      h("ul.players.tiles", seatRows(room, seatButtons)),
      ...queueList(room),
      hasRoom && button(msg("Add a player on this device"), () => askWhoJoins(room)),
      room.hosting && timerField(room),
    ],
    playing && room.hosting && button(msg("End this game"), abandon, "quiet"),
    (seated > 0 || room.hosting) &&
      button(
        seated > 1 ? msg("Give up our seats") : msg("Give up my seat"),
        () => leave(seated),
        "quiet",
      ),
  ];
}

function paces() {
  return Object.entries(PACES).map(([name, { title, help }]) => {
    const onclick = () => {
      remember("pace", name);
      render();
    };
    const props = { "aria-pressed": String(name === pace()), onclick };
    return h("button.choice", props, h("strong", title), h("small", help));
  });
}

/**
 * @param {Room} room
 * @param {number} place
 */
function seatButtons(room, place) {
  const { name, bot, free, mine, you, stand_in } = room.seats[place];
  if (bot || free || !(room.hosting || mine)) return [];
  const onclick = () => send({ type: "stand_in", seat: place, on: !stand_in });
  const remove = () =>
    confirmed(
      msg("Remove {name}?", { name }),
      msg("A bot plays their seat until someone else takes it."),
      msg("Remove"),
      () => unseat(room, place),
    );
  const standIn = stand_in ? msg("Hand back") : msg("Let a bot play");
  return [
    coachSwitch(room, place),
    h("button.button.small", { onclick, "data-key": `stand-in ${place}` }, standIn),
    !you && iconButton("close", msg("Remove {name}", { name }), remove),
  ];
}

/** @param {number} seats */
function leave(seats) {
  const warning = msg("To take a break, just close the page: the game is saved.");
  const [question, yes] =
    seats > 1
      ? [msg("Give up every seat on this device?"), msg("Give them up")]
      : [msg("Give up your seat?"), msg("Give it up")];
  confirmed(question, warning, yes, async () => {
    if (await send({ type: "leave" })) backend.go("./");
  });
}
