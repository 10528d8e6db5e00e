/** @import { Table, Update, View } from "./game.js" */
import { labelOf } from "/static/ui/card.js";
import { fill, h, icon } from "/static/ui/dom.js";
import { msg } from "/static/ui/messages.js";
import { Pile } from "/static/ui/pile.js";
import { Showdown } from "/static/ui/showdown.js";
import { Hand } from "./hand.js";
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
    this.root = root;
    this.table = table;
    this.deck = deck;
    this.players = table.seats.map((_, seat) => new Player(table, seat, inPlay));
    this.middle = new Pile(deck, inPlay, "middle");
    this.hand = new Hand(table);
    this.showdown = new Showdown(table);
    this.headline = h("h2.headline");
    this.centre = h("div.centre");
    this.asking = "";
    /** @type {Update | null} */
    this.settled = null;

    const mine = [...table.seats.keys()].filter((seat) => table.seats[seat].mine);
    const near = mine.length === 1 ? mine[0] : -1;
    const rivals = [...this.players.slice(near + 1), ...this.players.slice(0, Math.max(near, 0))];
    table.controls.prepend(this.hand.coach.button, this.hand.talkButtons);
    root.classList.add("trumps");
    fill(
      root,
      h(
        "div.rivals",
        { class: rivals.length > 3 && "many" },
        rivals.map((player) => player.element),
      ),
      h("div.callout", {}, this.headline, table.caption),
      this.centre,
      h(
        "div.near",
        {},
        this.players[near]?.element,
        h("div.middle", {}, this.middle.element, h("span", {}, msg("Middle"))),
      ),
      table.controls,
    );
  }

  /** @param {Update} update */
  show(update) {
    const { view } = update;
    const first = !this.settled;
    this.settled = update;
    for (const player of this.players) player.show(view, update.to_act);
    this.middle.set(view.middle.length);
    this.table.status(this.trickInWords(view.tricks + Number(view.phase !== "over"), view));
    this.announce(this.headlineFor(update), Boolean(update.prompt));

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
      fill(this.centre, this.hand.element, asking && bidPanel(this.table, update));
    }
    const pile =
      returning && !first && !update.skipping && view.seat !== null && view.cards.length > 0;
    this.hand.show(update, pile ? this.players[view.seat ?? 0].hand.box() : null);
  }

  /**
   * @param {import("/static/ui/dom.js").Child | import("/static/ui/dom.js").Child[]} text
   * @param {boolean} [yours]
   */
  announce(text, yours = false) {
    fill(this.headline, text).classList.toggle("yours", yours);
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
  contest(category, view) {
    const lower = view.lower_wins.includes(category);
    const way = h(
      "small",
      {},
      icon(lower ? "down" : "up"),
      lower ? msg("lowest wins") : msg("highest wins"),
    );
    return [h("span", {}, labelOf(this.deck, category)), way];
  }

  /** @param {Update} update */
  headlineFor({ view, prompt, ending }) {
    const name = this.table.name(view.caller);
    if (ending) return ending.headline;
    if (view.challenge) return msg("Three's a crowd!");
    if (view.phase === "bidding") return prompt ? msg("Your bid") : msg("Bidding…");
    if (view.called)
      return prompt
        ? msg("{category}: choose a card", { category: labelOf(this.deck, view.called) })
        : this.contest(view.called, view);
    if (this.table.isYou(view.caller)) return msg("Your call!");
    return prompt ? msg("{name}'s call!", { name }) : msg("{name}'s call…", { name });
  }
}
