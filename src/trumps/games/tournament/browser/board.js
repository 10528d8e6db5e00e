/** @import { MiniView, Move, Table, Update, View } from "./game.js" */
/** @import { GameName } from "./programme.js" */
import { fill, h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { arrive } from "../../../ui/browser/motion.js";
import { RoundTable } from "../../../ui/browser/round-table.js";
import { Showdown } from "../../../ui/browser/showdown.js";
import { OwnCard } from "./cards.js";
import { Contestant } from "./contestant.js";
import { HiLo } from "./hi-lo.js";
import { Moods } from "./moods.js";
import { deckChoice, opponentChoice, titleCard, victor } from "./panels.js";
import { MINI_GAMES, TITLES } from "./programme.js";
import { Wheel } from "./wheel.js";

/**
 * For each phase: what the player to act reads, and what the others read.
 * @type {Record<MiniView["phase"], (name: string) => [yours: string, theirs: string]>}
 */
const HEADLINES = {
  opening: (name) => [msg("Your spin!"), msg("{name}'s spin…", { name })],
  deck: (name) => [msg("Choose the deck"), msg("{name} chooses the deck…", { name })],
  opponent: (name) => [msg("Choose your opponent"), msg("{name} chooses an opponent…", { name })],
  calling: (name) => [msg("Your call!"), msg("{name}'s call…", { name })],
  guessing: (name) => [msg("Higher or lower?"), msg("{name}'s guess…", { name })],
  over: () => ["", ""],
};

/** The table at rest: where everything lies for a given view. */
export class TournamentBoard {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.table = table;
    this.players = table.seats.map((_, seat) => new Contestant(table, seat));
    this.card = new OwnCard(table);
    this.hiLo = new HiLo(table, this.card);
    this.showdown = new Showdown(table);
    this.waiting = new Showdown(table);
    this.facing = h("div.facing", { "aria-hidden": "true" }, this.waiting.element);
    this.atRest = h("div.at-rest");
    this.moods = new Moods(table);
    /** @type {GameName | undefined} */
    this.game = undefined;
    this.drawn = "";
    /** @type {Update | null} */
    this.settled = null;

    table.controls.prepend(this.hiLo.buttons);
    table.status(table.game.title);
    root.classList.add("tournament");
    const places = this.players.map((player) => player.element);
    this.round = new RoundTable(root, table, places);
    this.centre = this.round.centre;
  }

  /** @param {Update} update */
  show(update) {
    const { view, prompt, ending } = update;
    const { mini } = view;
    for (const player of this.players) player.show(view);
    this.bill(mini?.game, mini?.deck);
    const seat = update.to_act[0] ?? 0;
    const [yours, theirs] = HEADLINES[mini?.phase ?? "opening"](this.table.name(seat));
    const headline = prompt || this.table.isYou(seat) ? yours : theirs;
    if (view.opening) {
      this.table.say(this.players.length > 1 ? msg("The spinner picks who begins.") : "");
    }
    this.round.announce(ending?.headline ?? headline, Boolean(prompt));

    // Drawing the same thing again would undo a half-made guess.
    const drawn = JSON.stringify([view, prompt?.number]);
    if (drawn === this.drawn) return;
    const dealing = Boolean(this.drawn === "" && this.settled && !update.skipping);
    this.settled = update;
    fill(this.hiLo.buttons);
    const centrepiece = this.centrepiece(view, prompt?.moves ?? []);
    fill(this.centre, centrepiece);
    this.drawn = drawn;
    if (centrepiece === this.atRest) this.waiting.fit();
    if (centrepiece === this.atRest && dealing) this.takeFromHands(view.seat);
  }

  /**
   * @param {View} view
   * @param {Move[]} moves
   */
  centrepiece(view, moves) {
    const { table } = this;
    const { mini } = view;
    const spin = moves[0] && (() => table.play(moves[0]));
    if (view.opening && table.seats.length === 1) return titleCard(table, spin);
    if (view.opening) return new Wheel(table, "seat", [...table.seats.keys()], spin).element;
    if (!mini) return new Wheel(table, "game", MINI_GAMES, spin).element;
    if (mini.phase === "deck") return deckChoice(table, moves);
    if (mini.phase === "opponent") return opponentChoice(table, mini.starter, moves);
    if (mini.winner !== null) return victor(table, mini.winner, mini.game);
    if (mini.game === "hi-lo") {
      this.hiLo.show(view, mini, moves);
      return this.hiLo.element;
    }
    const own = this.ownCard(view, mini, moves);
    const rivals = mini.playing.filter((seat) => seat !== view.seat);
    this.waiting.layFaceDown(table.decks[mini.deck ?? 0], rivals, view.seat);
    this.atRest.classList.toggle("watching", !own);
    this.atRest.dataset.rivals = String(rivals.length);
    return fill(this.atRest, own, this.facing);
  }

  /** @param {number | null} own */
  takeFromHands(own) {
    const from = (/** @type {number} */ seat) => this.players[seat].pile.box();
    if (own !== null && this.card.slot.isConnected) arrive(this.card.slot, from(own));
    for (const [seat, { flipper }] of this.waiting.shown) arrive(flipper, from(seat));
  }

  /**
   * @param {View} view
   * @param {MiniView} mini
   * @param {Move[]} moves
   * @param {string} [called]
   */
  ownCard(view, mini, moves, called) {
    if (view.seat === null || !mini.playing.includes(view.seat)) return null;
    const call = (/** @type {string} */ name) => this.table.play({ type: "call", call: name });
    this.card.present(view, mini.deck ?? 0, mini.hands[view.seat][0] ?? 0, {
      called,
      closed: mini.barred,
      notes: Object.fromEntries(mini.barred.map((name) => [name, msg("Barred: it was a tie")])),
      onCall: moves.length ? call : undefined,
    });
    return this.card.element;
  }

  /**
   * Give the centre to a scene, until the next `show`.
   * @param {HTMLElement} element
   */
  stage(element) {
    this.drawn = "";
    fill(this.hiLo.buttons);
    if (!element.isConnected) fill(this.centre, element);
  }

  /**
   * @param {GameName} [game]
   * @param {number | null} [deck]
   */
  bill(game, deck) {
    this.game = game;
    this.table.layCloth(this.table.decks[deck ?? 0]);
    const parts = [game ? TITLES[game] : this.table.game.title, this.table.decks[deck ?? -1]?.name];
    this.table.status(parts.filter(Boolean).join(" · "));
  }
}
