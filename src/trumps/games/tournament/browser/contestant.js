/** @import { Deck } from "../../../ui/browser/types.js" */
/** @import { Table, View } from "./game.js" */
import { fill, h } from "../../../ui/browser/dom.js";
import { coded, number, plural } from "../../../ui/browser/messages.js";
import { arrive, pop, wait } from "../../../ui/browser/motion.js";
import { Pile } from "../../../ui/browser/pile.js";
import { colour } from "./programme.js";

const TALLEST_PILE = 12;

/** What a player is doing, in a word over their place. */
export const DOING = {
  opening: coded("tournament.spins", "Spins"),
  starting: coded("tournament.starts", "Starts"),
  deck: coded("tournament.chooses", "Chooses"),
  opponent: coded("tournament.chooses", "Chooses"),
  calling: coded("tournament.calls", "Calls"),
  guessing: coded("tournament.guesses", "Guesses"),
  winning: coded("tournament.wins", "Wins"),
};

/** One player's place: who they are, their cards, and their score bar. */
export class Contestant {
  /**
   * @param {Table} table
   * @param {number} seat
   */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
    this.pile = new Pile(table.decks[0], TALLEST_PILE);
    this.holes = Array.from({ length: table.options.pegs ?? 0 }, () => h("span.hole"));
    const { length } = this.holes;
    const across = Math.ceil(length / Math.ceil(length / (length > 15 ? 7 : 5)));
    this.total = h("strong");
    this.bar = h(
      "span.facts.score-bar.line",
      { role: "img", hidden: !length, "--across": across || 1 },
      this.total,
      h("span.holes", this.holes),
    );
    this.flag = h("span.flag.unless-empty");
    this.element = h(
      "div.seat",
      { role: "group", "aria-label": table.name(seat), "--peg": colour(seat) },
      table.badge(seat),
      this.pile.element,
      this.bar,
      this.flag,
    );
    this.peg(0);
  }

  /** @param {View} view */
  show({ mini, scores }) {
    const { seat } = this;
    const held = mini?.hands[seat].length ?? 0;
    const doing = mini?.caller === seat && mini.phase !== "over" && DOING[mini.phase];
    this.hold(this.table.decks[mini?.deck ?? 0], held);
    this.peg(scores?.pegs[seat] ?? 0);
    this.light(mini ? doing : (scores?.turn ?? 0) === seat && DOING.opening);
    this.element.classList.toggle("out", !held && Boolean(mini?.playing.length));
  }

  /**
   * @param {Deck} deck
   * @param {number} count
   */
  hold(deck, count) {
    this.pile.deck = deck;
    this.pile.element.style.setProperty("--back", deck.theme.back);
    this.pile.element.style.setProperty("--lettering", deck.theme.lettering);
    this.pile.set(count);
  }

  /** @param {string | false} doing */
  light(doing) {
    this.element.classList.toggle("active", Boolean(doing));
    fill(this.flag, doing);
  }

  /** @param {number} total */
  peg(total) {
    for (const [place, hole] of this.holes.entries()) fill(hole, place < total && h("span.peg"));
    const score = plural("{count} peg of {most}", "{count} pegs of {most}", total, {
      most: this.holes.length,
    });
    fill(this.total, number(total));
    this.bar.setAttribute("aria-label", score);
    this.bar.classList.toggle("full", total === this.holes.length);
  }

  /**
   * @param {number} pegs
   * @param {number} total
   * @param {DOMRect} from
   */
  async score(pegs, total, from) {
    this.say(plural("+{count} peg", "+{count} pegs", pegs));
    for (let place = total - pegs; place < total; place++) {
      this.peg(place + 1);
      await Promise.all([arrive(this.holes[place].children[0], from), wait(300)]);
      this.table.sound("peg", this.seat);
    }
    await pop(this.bar);
  }

  /** @param {string} text A few words over their place, until it is next settled. */
  say(text) {
    return pop(fill(this.flag, text));
  }
}
