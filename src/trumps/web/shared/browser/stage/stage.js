// Shows one game: events queue animations, and then the view settles the picture.

import { banter } from "../../../../ui/browser/banter.js";
import { preload } from "../../../../ui/browser/card.js";
import { address, byId, fill, h } from "../../../../ui/browser/dom.js";
import { seatName } from "../../../../ui/browser/person.js";
import { isWatching } from "../../../../ui/browser/screen.js";
import { sound } from "../../../../ui/browser/sounds.js";
/** @import { Board, Game, Seat, Table, Tagged, Update, Values } from "../../../../ui/browser/types.js" */
import { fetchDeck } from "../api.js";
import { drawBadge } from "./badge.js";
import { showBubble } from "./bubbles.js";
import { Pacer } from "./pacer.js";

/** With more updates than this waiting, the screen catches up instead of acting them out. */
const MOST_BEHIND = 3;
const LINES_KEPT = 200;

/**
 * @typedef {object} Director
 * @property {(update: Update, move: Tagged) => Promise<boolean>} play
 * @property {(update: Update) => Promise<any>} [advice]
 * @property {() => number} clock
 * @property {(update: Update) => void} onShown Once the screen has caught up.
 */

export class Stage {
  /**
   * @param {Game} game
   * @param {Director} director
   * @param {boolean} attended
   */
  constructor(game, director, attended) {
    this.game = game;
    this.director = director;
    this.pacer = new Pacer(byId("board"), attended);
    this.caption = h("p.caption");
    this.extras = h("span.extras.unless-empty.line");
    this.controls = h("div.controls.line", this.extras, this.pacer.button);
    /** @type {Seat[]} */
    this.seats = [];
    /** @type {Map<HTMLElement, number>} */
    this.badges = new Map();
    /** @type {Update[]} */
    this.queue = [];
    /** @type {string[]} */
    this.lines = [];
    /** @type {Promise<Board> | null} */
    this.board = null;
    /** @type {Update | null} */
    this.shown = null;
    this.busy = false;
    this.skipping = false;
    this.leaving = new AbortController();
    this.tvHasSound = false;
  }

  /** @param {Seat[]} seats */
  seat(seats) {
    this.seats = seats;
    for (const [badge, seat] of this.badges) {
      if (seats[seat] && badge.isConnected) drawBadge(badge, seats[seat], this.name(seat));
      else this.badges.delete(badge);
    }
  }

  /** @param {number} seat */
  name(seat) {
    return seatName(this.seats[seat]);
  }

  /**
   * @param {import("../../../../ui/browser/synth.js").Sound} name
   * @param {number} [seat] Whose it is.
   */
  sound(name, seat) {
    if (isWatching || !this.tvHasSound || this.seats[seat ?? -1]?.mine) sound(name);
  }

  /**
   * @param {number | null} seat
   * @param {string} face
   * @param {string} [words]
   */
  bubble(seat, face, words) {
    // The newest badge is the one in front, as on a card that has been turned over.
    const speaker = () =>
      [...this.badges]
        .filter(([badge, owner]) => owner === seat && !badge.closest(".face-down"))
        .map(([badge]) => badge.querySelector(".avatar")?.getBoundingClientRect())
        .filter((box) => box?.width)
        .pop();
    showBubble(seat, speaker, face, words);
  }

  /** @param {Table["decks"][number]} [deck] */
  layCloth(deck) {
    if (!deck) return;
    document.body.style.setProperty("--cloth", deck.theme.cloth);
    document.body.dataset.weave = deck.theme.weave;
  }

  clear() {
    this.leaving.abort();
    this.leaving = new AbortController();
    this.pacer.release?.();
    Object.assign(this, { board: null, shown: null, queue: [], lines: [], skipping: false });
    fill(this.caption);
    fill(this.extras);
    fill(byId("below"));
  }

  /**
   * Put a fresh board on the screen.
   * @param {string[]} deckKeys
   * @param {Values} options
   */
  open(deckKeys, options) {
    this.clear();
    const root = h("div.board", { tabindex: -1 });
    const { signal } = this.leaving;
    const folder = address(`static/games/${this.game.drawing}/browser`);
    const loading = [
      import(`${folder}/table.js`),
      Promise.all(deckKeys.map(fetchDeck)),
      loadStyle(`${folder}/table.css`),
    ];
    this.board = Promise.all(loading).then(([{ mount }, decks]) => {
      signal.throwIfAborted();
      decks.forEach(preload);
      this.layCloth(decks[0]);
      fill(byId("board"), root);
      fill(byId("below"), this.caption, this.controls);
      return mount(root, this.table(decks, options, signal));
    });
    return this.board;
  }

  /**
   * @param {Table["decks"]} decks
   * @param {Values} options
   * @param {AbortSignal} signal
   * @returns {Table}
   */
  table(decks, options, signal) {
    const stage = this;
    return {
      game: this.game,
      decks,
      options,
      signal,
      caption: this.caption,
      controls: this.controls,
      get seats() {
        return stage.seats;
      },
      name: (seat) => this.name(seat),
      isYou: (seat) => Boolean(this.seats[seat].you),
      badge: (seat) => {
        const badge = drawBadge(h("span.badge"), this.seats[seat], this.name(seat));
        this.badges.set(badge, seat);
        return badge;
      },
      play: async (move) => Boolean(this.shown && (await this.director.play(this.shown, move))),
      advice: async () => (this.shown && (await this.director.advice?.(this.shown))) ?? null,
      say: (text) => fill(this.caption, text),
      withhold: () => {
        const sentence = this.caption.textContent ?? "";
        fill(this.caption);
        return sentence;
      },
      layCloth: (deck) => signal.aborted || this.layCloth(deck),
      status: (text) => fill(byId("status"), text),
      linger: async (ms) => {
        if (!signal.aborted && !this.isBehind()) await this.pacer.linger(ms, this.hasNews());
      },
      sound: (name, seat) => signal.aborted || this.sound(name, seat),
      react: (seats, mood) => {
        const seat = [seats].flat().find((each) => this.seats[each]?.bot);
        if (seat === undefined || signal.aborted) return false;
        const { face, words } = banter(this.seats[seat].avatar, mood);
        this.bubble(seat, face, words);
        return true;
      },
      clock: this.director.clock,
    };
  }

  /** Act out no more of this game. The server may already be at its end. */
  skip() {
    this.skipping = true;
    this.pacer.release?.();
  }

  hasNews() {
    return this.queue.some((update) => update.events.length > 0);
  }

  isBehind() {
    const waiting = this.queue.filter((update) => update.lines.some(Boolean));
    const isSkipping = this.skipping || this.queue.some((update) => update.skipping);
    return waiting.length > MOST_BEHIND || isSkipping;
  }

  /** @param {Update} update */
  push(update) {
    // A screen that reconnects before the first move is sent the deal again.
    const isOldNews = update.history && (this.shown || this.busy);
    this.queue.push(isOldNews ? { ...update, events: [], lines: [] } : update);
    // Someone has taken a free seat, so there is a game to watch again.
    if (!update.can_skip && !update.ending) this.skipping = false;
    if (this.isBehind()) this.pacer.release?.();
    if (!this.busy) this.run();
  }

  async run() {
    this.busy = true;
    for (let update = this.queue.shift(); update; update = this.queue.shift()) {
      const { signal } = this.leaving;
      const board = await this.board?.catch(() => null);
      if (!board || signal.aborted) continue;
      try {
        await this.perform(board, update, signal);
      } catch (error) {
        // One bad animation must not freeze the game.
        reportError(error);
      }
      if (!signal.aborted && !this.queue.length) this.director.onShown(update);
    }
    this.busy = false;
  }

  /**
   * @param {Board} board
   * @param {Update} update
   * @param {AbortSignal} signal
   */
  async perform(board, update, signal) {
    if (update.history && !update.events.length) {
      this.lines = [...update.history];
      fill(this.caption, this.lines.at(-1));
    }
    try {
      for (const [place, event] of update.events.entries()) {
        if (signal.aborted) return;
        const animated = !update.skipping && !document.hidden && !this.isBehind();
        this.tell(update.lines[place], animated);
        if (animated) await board.animate(event, update);
      }
    } finally {
      if (!signal.aborted) {
        this.shown = update;
        board.show(update);
        for (const badge of this.badges.keys()) if (!badge.isConnected) this.badges.delete(badge);
      }
    }
  }

  /**
   * @param {string} line
   * @param {boolean} aloud
   */
  tell(line, aloud) {
    if (!line) return;
    this.lines = [...this.lines.slice(1 - LINES_KEPT), line];
    fill(this.caption, line);
    if (aloud) announce(line);
  }
}

/** @param {string} line For screen readers. */
export function announce(line) {
  const log = byId("spoken");
  log.append(h("p", line));
  if (log.childElementCount > 10) log.firstElementChild?.remove();
}

/** @param {string} href */
export function loadStyle(href) {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
