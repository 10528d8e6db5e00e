/** @import { Fired, Table, Update } from "./game.js" */
import { fill, h } from "../../../ui/browser/dom.js";
import { coded, msg, plural } from "../../../ui/browser/messages.js";
import { shake } from "../../../ui/browser/motion.js";
import { Sea } from "./sea.js";
import { model } from "./shapes.js";

/** Everyone's sea: one large, to fire at, and the rest small. A tap on a small one enlarges it. */
export class Battle {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Update | null} */
    this.update = null;
    /** @type {Map<number | null, number>} The sea that each seat last chose to look at. */
    this.targets = new Map();
    this.large = -1;
    this.firing = false;
    this.panels = table.seats.map((_, seat) => {
      const sea = new Sea(table.options.size, (square) => this.fire(seat, square));
      const fleet = h("span.remaining", { role: "img" });
      const name = table.name(seat);
      const [label, look] = table.isYou(seat)
        ? [msg("Your sea"), msg("Look at your sea")]
        : [msg("{name}'s sea", { name }), msg("Look at {name}'s sea", { name })];
      const onclick = () => this.lookAt(seat);
      const enlarge = h("button.enlarge", { "aria-label": look, onclick });
      const element = h(
        "div.waters",
        { role: "group", "aria-label": label },
        h("div.seat"),
        h("div.desk", sea.element),
        enlarge,
      );
      return { element, sea, fleet };
    });
    const seas = table.seats.length - 1;
    this.small = h("div.offing", { "data-seas": seas, "--seas": seas });
    this.element = h("div.battle");
  }

  /** @param {number} seat */
  lookAt(seat) {
    this.targets.set(this.update?.seat ?? null, seat);
    this.enlarge(seat);
    this.panels[seat].element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {number} seat */
  enlarge(seat) {
    if (seat === this.large) return;
    this.large = seat;
    const elements = this.panels.map((panel) => panel.element);
    const [large] = elements.splice(seat, 1);
    fill(this.element, large, fill(this.small, elements));
  }

  /** @param {number} seat */
  shotsAt(seat) {
    const shots = this.update?.prompt?.moves.filter((move) => move.type === "fire") ?? [];
    return shots.filter((shot) => shot.at === seat);
  }

  /**
   * @param {number} at
   * @param {string} square
   */
  async fire(at, square) {
    const move = this.shotsAt(at).find((each) => each.fire === square);
    if (!move || this.firing) return;
    this.firing = true;
    this.panels[at].sea.ring(square);
    if (await this.table.play(move)) return;
    this.firing = false;
    this.panels[at].sea.ring();
  }

  /** @param {Update} update */
  show(update) {
    const { view, seat: you, prompt } = update;
    const fresh = prompt?.number !== this.update?.prompt?.number;
    const passedOn = you !== this.update?.seat;
    if (fresh) this.firing = false;
    this.update = update;
    for (const [seat, { element, sea, fleet }] of this.panels.entries()) {
      // The table forgets a badge while it is off the screen.
      if (!element.isConnected) fill(element.children[0], this.table.badge(seat), fleet);
      const { afloat, ready } = view.seas[seat];
      const open = new Set(this.shotsAt(seat).map((shot) => shot.fire));
      sea.show(view.seas[seat]);
      sea.offer((square) => open.has(square));
      if (update.skipping) sea.ring();
      element.firstElementChild?.classList.toggle("active", update.to_act.includes(seat));
      element.firstElementChild?.classList.toggle("out", !afloat.length);
      element.classList.toggle("beaten", !afloat.length);
      const models = afloat.map((length) => model(length));
      const note = ready ? coded("ships.fleet-sunk", "Sunk") : msg("Placing…");
      fill(fleet, ready && models.length ? models : note);
      const left = plural("{count} ship afloat", "{count} ships afloat", afloat.length);
      fleet.setAttribute("aria-label", ready ? left : note);
    }
    if (this.large < 0 || passedOn || (fresh && prompt)) this.enlarge(this.target(update));
  }

  /**
   * The sea to fire at: the last one that this seat chose, or else the next that is afloat.
   * @param {Update} update
   */
  target({ view, seat: you }) {
    const seats = [...view.seas.keys()].map((nth) => (nth + (you ?? -1) + 1) % view.seas.length);
    const wanted = [this.targets.get(you) ?? seats[0], ...seats];
    return wanted.find((seat) => seat !== you && view.seas[seat].afloat.length) ?? seats[0];
  }

  /**
   * @param {Fired} fired
   * @param {() => void} onImpact
   */
  async land({ seat, at, square, result, ship }, onImpact) {
    const you = this.update?.seat ?? null;
    const watching = you === null || !this.update?.view.seas[you].afloat.length;
    if (watching && this.panels.length > 2) this.enlarge(at);
    const { sea } = this.panels[at];
    const isHit = result !== "miss";
    sea.ring(square);
    await sea.aim(square);
    onImpact();
    this.table.sound(isHit ? "hit" : "splash", seat);
    await Promise.all([
      sea.land(square, isHit ? "hit" : "miss"),
      isHit && shake(sea.element),
      ship && sea.sink(ship),
    ]);
  }
}
