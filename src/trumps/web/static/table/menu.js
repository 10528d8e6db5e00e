/** @import { Game, Room, Update } from "../lib/types.js" */
/** @import { Send } from "./hosting.js" */
import { confirmed, sheet } from "../lib/dialogs.js";
import { fill, h, iconButton } from "../lib/dom.js";
import { PACES, pace } from "../lib/motion.js";
import { remember } from "../lib/preferences.js";
import { coachSwitch, seatRow, timerField } from "./hosting.js";
import { invitation } from "./invitation.js";

/** Everything that can be done during a game, other than playing it. */
export class Menu {
  /**
   * @param {Game} game
   * @param {Send} send
   */
  constructor(game, send) {
    this.game = game;
    this.send = send;
    this.body = h("div.menu");
    /** @type {HTMLDialogElement | null} */
    this.dialog = null;
    this.redraw = () => {};
  }

  open() {
    this.dialog = sheet("Table", this.body);
    this.redraw();
  }

  /**
   * @param {Room} room
   * @param {Update | null} update
   * @param {string[]} lines
   */
  show(room, update, lines) {
    this.redraw = () => this.dialog?.open && this.draw(room, update, lines);
    this.redraw();
  }

  /**
   * @param {Room} room
   * @param {Update | null} update
   * @param {string[]} lines
   */
  draw(room, update, lines) {
    const seated = room.seats.some((seat) => seat.mine);
    const playing = update && !update.ending;
    const story = () =>
      sheet(
        "So far",
        h("ol.story", { tabindex: 0 }, lines.map((line) => h("li", {}, line)).reverse()),
      );
    fill(
      this.body,
      h("h3", {}, "Pace"),
      h("div.presets.paces", {}, this.paces()),
      h(
        "div.row",
        {},
        playing &&
          room.hosting &&
          this.action(room.paused ? "Carry on" : "Pause", { type: "pause", paused: !room.paused }),
        update?.motions?.map(({ key, title }) =>
          this.action(title, { type: "agree", motion: key }),
        ),
        lines.length > 0 &&
          h("button.button", { onclick: story, "data-key": "story" }, "What has happened"),
        h(
          "button.button",
          { onclick: () => sheet("Invite", invitation(room.code)), "data-key": "invite" },
          "Invite",
        ),
      ),
      !room.lobby && [
        h("h3", {}, "Players"),
        h(
          "ul.players",
          {},
          room.seats.map((seat, place) => seatRow(this.game, seat, this.buttons(room, place))),
        ),
        room.hosting && timerField(room, this.send),
      ],
      playing &&
        room.hosting &&
        h("button.button.quiet", { onclick: () => this.abandon(room) }, "End this game"),
      (seated || room.hosting) &&
        h("button.button.quiet", { onclick: () => this.leave() }, "Give up my seat"),
    );
  }

  paces() {
    return Object.entries(PACES).map(([name, { title, help }]) => {
      const onclick = () => {
        remember("pace", name);
        this.redraw();
      };
      const props = { "aria-pressed": String(name === pace()), "data-key": name, onclick };
      return h("button.choice", props, h("strong", {}, title), h("small", {}, help));
    });
  }

  /**
   * @param {string} title
   * @param {object} command
   */
  action(title, command) {
    const onclick = () => {
      this.send(command);
      this.dialog?.close();
    };
    return h("button.button", { onclick, "data-key": title }, title);
  }

  /**
   * @param {Room} room
   * @param {number} place
   */
  buttons(room, place) {
    const seat = room.seats[place];
    if (seat.bot || seat.free || !(room.hosting || seat.mine)) return [];
    const onclick = () => this.send({ type: "stand_in", seat: place, on: !seat.stand_in });
    const remove = () =>
      confirmed(
        `Remove ${seat.name}?`,
        "A bot plays their seat until someone else takes it.",
        "Remove",
        () => this.send({ type: "remove", seat: place }),
      );
    return [
      coachSwitch(this.game, room, place, this.send),
      h(
        "button.button.small",
        { onclick, "data-key": `stand-in ${place}` },
        seat.stand_in ? "Hand back" : "Let a bot play",
      ),
      room.hosting && !seat.mine && iconButton("close", `Remove ${seat.name}`, remove),
    ];
  }

  /** @param {Room} room */
  abandon(room) {
    confirmed(
      "End this game?",
      "Nobody wins it. Everyone keeps their seat for the next.",
      "End it",
      () => {
        this.send({ type: "to_lobby", after_game: room.game_number });
        this.dialog?.close();
      },
    );
  }

  leave() {
    const warning = "To take a break, just close the page: the game is saved.";
    confirmed("Give up your seat?", warning, "Give it up", async () => {
      if (await this.send({ type: "leave" })) location.assign("/");
    });
  }
}
