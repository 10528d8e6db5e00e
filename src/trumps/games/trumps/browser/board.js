/** @import { Table, Update, View } from "./game.js" */
import { labelOf } from "../../../ui/browser/card.js";
import { fill, h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { arrive } from "../../../ui/browser/motion.js";
import { kept, patch } from "../../../ui/browser/patch.js";
import { Pile } from "../../../ui/browser/pile.js";
import { RoundTable } from "../../../ui/browser/round-table.js";
import { isProjector } from "../../../ui/browser/screen.js";
import { Showdown } from "../../../ui/browser/showdown.js";
import { classVote } from "./class-vote.js";
import { Hand } from "./hand.js";
import { Moods } from "./moods.js";
import { bidPanel, challengePanel } from "./panels.js";
import { Player } from "./players.js";

/** The table at rest: where everything lies for a given view. */
export class TrumpsBoard {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    const [deck] = table.decks;
    const inPlay = table.options.cards ?? deck.size;
    this.table = table;
    this.deck = deck;
    this.players = table.seats.map((_, seat) => new Player(table, seat, inPlay));
    this.middle = new Pile(deck, inPlay, "middle");
    this.hand = new Hand(table);
    this.showdown = new Showdown(table);
    this.waiting = new Showdown(table);
    this.facing = h("div.facing", { "aria-hidden": "true" }, this.waiting.element);
    this.moods = new Moods(table);
    this.vote = h("div.contents");
    this.asking = "";
    /** @type {Update | null} */
    this.settled = null;

    table.controls.prepend(this.hand.coach.button, this.hand.talkButtons);
    root.classList.add("trumps");
    this.round = new RoundTable(
      root,
      table,
      this.players.map((player) => player.element),
      h("div.middle", this.middle.element, h("span", msg("Middle"))),
    );
    this.centre = this.round.centre;
    this.atRest = h("div.at-rest", this.hand.element, this.facing, this.vote);
  }

  /** @param {Update} update */
  show(update) {
    const { view } = update;
    const first = !this.settled;
    this.settled = update;
    for (const player of this.players) player.show(view, update.to_act);
    this.middle.set(view.middle.length);
    this.table.status(this.trickInWords(view.tricks + Number(view.phase !== "over"), view));
    const headline = this.headlineFor(update);
    if (headline) this.round.announce(headline, Boolean(update.prompt));
    else if (view.called) this.announceContest(view.called, view);

    const asking = ["bidding", "quiz", "task"].includes(view.phase)
      ? JSON.stringify([view.phase, view.tricks, view.seat, update.prompt?.number])
      : "";
    const unchanged = asking && asking === this.asking;
    this.asking = asking;
    if (unchanged) return;
    if (view.challenge) {
      this.table.say("");
      fill(this.centre, challengePanel(this.table, view.challenge, update));
      return;
    }
    const returning = !this.hand.element.isConnected;
    if (returning || asking || this.centre.childElementCount > 1) {
      fill(this.centre, this.atRest, asking && bidPanel(this.table, update));
    }
    const calls = update.prompt?.moves.filter((move) => move.type === "call") ?? [];
    const vote = kept(update.prompt?.number, () => classVote(this.table, calls));
    patch(this.vote, isProjector && calls.length > 0 && vote);
    const fresh = returning && !first && !update.skipping;
    this.layRivals(view, fresh);
    const isDealt = fresh && view.seat !== null && view.cards.length > 0;
    this.hand.show(update, isDealt ? this.players[view.seat ?? 0].hand.box() : null);
  }

  /**
   * Everyone else's next card, face down.
   * @param {View} view
   * @param {boolean} fresh They have just been taken from the hands.
   */
  layRivals({ seat: own, counts, phase }, fresh) {
    const isIn = (/** @type {number} */ seat) => counts[seat] > 0;
    const seats = [...counts.keys()].filter((seat) => seat !== own && isIn(seat));
    this.atRest.classList.toggle("watching", own === null || !isIn(own));
    this.atRest.dataset.rivals = seats.length > 2 ? "many" : String(seats.length);
    this.facing.hidden = phase === "over" && own !== null && isIn(own);
    this.waiting.layFaceDown(this.deck, seats, own);
    if (!fresh || !this.facing.offsetWidth) return;
    for (const [seat, { flipper }] of this.waiting.shown)
      arrive(flipper, this.players[seat].hand.box());
  }

  /**
   * @param {number} trick
   * @param {View} view
   */
  trickInWords(trick, { last_trick: last }) {
    return last ? msg("Trick {trick} of {last}", { trick, last }) : msg("Trick {trick}", { trick });
  }

  /**
   * @param {string} category
   * @param {View} view
   */
  announceContest(category, view) {
    this.round.announceCall(this.deck, category, view.lower_wins.includes(category));
  }

  /** @param {Update} update It has none while the others answer a call. */
  headlineFor({ view, prompt, ending }) {
    const name = this.table.name(view.caller);
    if (ending) return ending.headline;
    if (view.challenge) return msg("Three's a crowd!");
    if (view.phase === "bidding") return prompt ? msg("Your bid") : msg("Bidding…");
    if (view.called)
      return (
        prompt && msg("{category}: choose a card", { category: labelOf(this.deck, view.called) })
      );
    if (this.table.isYou(view.caller)) return msg("Your call!");
    return prompt ? msg("{name}'s call!", { name }) : msg("{name}'s call…", { name });
  }
}
