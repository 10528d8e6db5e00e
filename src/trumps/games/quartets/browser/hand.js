/** @import { Family, Table, View } from "./game.js" */
import { cardFace } from "../../../ui/browser/card.js";
import { sheet } from "../../../ui/browser/dialogs.js";
import { h, onResize } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { kept, patch } from "../../../ui/browser/patch.js";
import { fitFamilies } from "./fit.js";
import { tile, titleOf } from "./tile.js";

/** The player's families with their gaps, and then those that are down. */
export class Hand {
  /**
   * @param {Table} table
   * @param {(card: number) => void} onChoose
   */
  constructor(table, onChoose) {
    this.table = table;
    this.deck = table.decks[0];
    this.onChoose = onChoose;
    const about = { role: "group", "aria-label": msg("Families"), tabindex: 0 };
    this.element = h("div.families", about);
    this.hasPictures = this.deck.cards.every((card) => card.picture);
    onResize(this.element, () => this.fit());
  }

  /**
   * Someone without cards sees every family that is still to be won.
   * @param {View} view
   */
  show(view) {
    const held = new Set(view.hand);
    /** @type {{ family: Family, has: number[], owner?: number }[]} */
    const wanted = [
      ...view.families
        .map((family) => ({ family, has: family.cards.filter((card) => held.has(card)) }))
        .filter(({ has }) => has.length > 0 || held.size === 0),
      ...view.laid.flatMap((families, owner) =>
        families.map((family) => ({ family, has: family.cards, owner })),
      ),
    ];
    // Where every family is on show, each keeps its place when it goes down.
    if (!held.size) wanted.sort((a, b) => a.family.cards[0] - b.family.cards[0]);
    const rows = wanted.map(({ family, has, owner }) =>
      kept([family.cards[0], has, owner], () => this.row(family, has, owner)),
    );
    patch(this.element, rows).classList.toggle("holding", held.size > 0);
    this.fit();
  }

  fit() {
    const mustName = !this.hasPictures && this.element.matches(".holding");
    fitFamilies(this.element, this.table.options.size, mustName);
  }

  /**
   * @param {Family} family
   * @param {number[]} has
   * @param {number} [owner]
   */
  row(family, has, owner) {
    const { cards } = family;
    const name = titleOf(this.deck, family);
    const down = owner !== undefined;
    const count =
      has.length > 0 &&
      h(
        "span",
        coded("quartets.cards-held", "{held} of {size}", { held: has.length, size: cards.length }),
      );
    return h(
      "div.family",
      {
        role: "group",
        "aria-label": name,
        class: down && "down",
        "--frame": this.deck.cards[cards[0]].colour,
      },
      h("div.family-head.line", h("strong", name), down ? this.table.badge(owner) : count),
      h(
        "div.slots",
        cards.map((card) => this.slot(card, has.includes(card))),
      ),
    );
  }

  /**
   * @param {number} card
   * @param {boolean} held
   */
  slot(card, held) {
    const { name } = this.deck.cards[card];
    const read = () => sheet(name, h("div.quartets-reading", cardFace(this.deck, card)));
    const use = held
      ? { class: "held", onclick: read }
      : {
          class: "missing",
          disabled: true,
          onclick: () => this.onChoose(card),
        };
    const about = { type: "button", title: name, "data-key": card, ...use };
    const picture = tile(this.deck, card);
    picture.setAttribute("aria-hidden", "true");
    const label = h("span.unseen", held ? name : msg("{card}, missing", { card: name }));
    return h("button.slot", about, picture, label);
  }

  gaps() {
    return /** @type {HTMLButtonElement[]} */ ([...this.element.querySelectorAll(".missing")]);
  }

  /**
   * @param {Set<number>} cards Those that can be asked for.
   * @param {number | null} chosen
   */
  offer(cards, chosen) {
    for (const gap of this.gaps()) {
      const card = Number(gap.dataset.key);
      gap.disabled = !cards.has(card);
      gap.setAttribute("aria-pressed", String(card === chosen));
    }
  }

  /**
   * A card's place, scrolled into sight.
   * @param {number} card
   */
  find(card) {
    const slot = this.element.querySelector(`[data-key="${card}"]`);
    slot?.closest(".family")?.scrollIntoView({ block: "nearest" });
    return /** @type {HTMLElement | null} */ (slot);
  }

  /**
   * Move the keyboard's focus along the gaps, or to the first gap of another family.
   * @param {number} step
   * @param {boolean} byFamily
   */
  step(step, byFamily) {
    const gaps = step > 0 ? this.gaps() : this.gaps().reverse();
    const place = gaps.findIndex((gap) => gap.matches(":focus"));
    const onward = gaps.slice(place + 1);
    const next = onward.find((gap) => !byFamily || gap.parentNode !== gaps[place]?.parentNode);
    (next ?? gaps[0])?.focus();
  }
}
