// One card's fields beside its live picture, for its pupil or for the teacher. It saves as you type.

/** @import { Deck } from "../../../ui/browser/types.js" */
/** @import { Doubt, Measure, Task, Work } from "../../shared/browser/class/server.js" */
import { toast } from "../../../ui/browser/dialogs.js";
import { byId, h, icon } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { api } from "../../shared/browser/api.js";
import { editable, labelled } from "../../shared/browser/fields.js";
import { chooseFiles } from "../../shared/browser/files.js";
import { sayAloud } from "./aloud.js";
import { Drawing } from "./drawing-pad.js";
import { page, tell } from "./screen.js";
import { keptCard } from "./widgets.js";

const TYPING_MS = 400;
const RETRY_MS = 3000;
const megabytes = page.picture_bytes / 1e6;

let formsMade = 0;

/** @param {Measure} category */
function rangeOf({ least, most }) {
  if (least !== null && most !== null) return msg("{least} to {most}", { least, most });
  if (least !== null) return msg("{least} or more", { least });
  return most === null ? "" : msg("Up to {most}", { most });
}

/** @param {Measure} category */
export function labelOfMeasure({ name, unit }) {
  return unit ? msg("{category} ({unit})", { category: name, unit }) : name;
}

/**
 * By field. A figure's is its category's key after a space, so it is no other field's.
 * @param {Work} work
 * @returns {Record<string, string>}
 */
export function textsOf({ name, about, figures }) {
  const keyed = Object.entries(figures).map(([key, text]) => [` ${key}`, text]);
  return { name, about, ...Object.fromEntries(keyed) };
}

/** It sends only the fields that were typed in here, and shows what was typed elsewhere. */
export class CardForm {
  #id = `card-form-${++formsMade}`;
  #drawing;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  /** @type {Set<string>} */
  #unsaved = new Set();
  /** @type {Set<string>} What was sent from here comes back, by when more may have been typed. */
  #echoes = new Set();
  #problem = "";
  /** @type {unknown} The request for the newest picture, until it is answered. */
  #sending = null;
  /** Empty fields are questioned too, once the card has been offered. */
  isStrict = false;
  /** It has been offered and questioned, and not changed since. */
  wasQuestioned = false;

  /**
   * @param {{ id: string, subject: string, work: Work }} pupil
   * @param {"write" | "correct"} type
   */
  constructor({ id, subject, work }, type) {
    this.type = type;
    this.pupil = id;
    const draw = (/** @type {Blob | Promise<Blob>=} */ blob) =>
      this.#sendPicture(blob, "?whole=true");
    this.#drawing = new Drawing(id, work.picture || null, draw);
    this.heard = textsOf(work);
    this.typed = textsOf({ ...work, name: work.name || subject });
    if (!work.name && subject) this.#echoes.add(`name ${subject}`);
    /** An approved card is in the deck, which should not hold half a figure. */
    this.waitsForTheField = work.status === "approved";
    document.addEventListener("visibilitychange", () => byId(this.#id) && this.#soon(0));
  }

  /**
   * @param {Task} task
   * @param {{ doubts: Doubt[], work: Work }} pupil
   * @param {[deck: Deck, index: number]} card
   * @param {HTMLElement} action The button that finishes it.
   */
  view(task, { doubts, work }, [deck, index], action) {
    this.#hear(textsOf(work));
    // Doubts are about what was saved, which is still nothing while the first word is typed.
    /** @type {(key: string | null, field: string) => string | undefined} */
    const doubtOn = (key, field) =>
      (this.typed[field]?.trim() ? this.heard[field] : this.isStrict)
        ? doubts.find((each) => each.category === key)?.text
        : undefined;
    const figures = task.categories.map((category) => {
      const { key, least } = category;
      // An iPhone's number pad has no minus sign.
      const inputmode = least !== null && least >= 0 && "decimal";
      const props = { placeholder: rangeOf(category), inputmode };
      return this.#field(labelOfMeasure(category), ` ${key}`, doubtOn(key, ` ${key}`), props);
    });
    const fields = [
      this.#field(msg("Name on the card"), "name", doubtOn(null, "name")),
      this.#pictureButtons(deck.cards[index].picture),
      h("div.tiles", { "--tile": "8.5rem" }, figures),
      this.#field(msg("A fact (if you like)"), "about", "", { maxlength: page.note_length }),
      action,
      h("small", { role: "status" }, this.#problem),
    ];
    const preview = h("div.live-card", { class: !!this.#sending && "busy" }, keptCard(deck, index));
    return h("div.card-form.stack", { id: this.#id }, preview, h("div.slip.stack", fields));
  }

  /** Resolves once all that has been typed or chosen is saved. */
  save() {
    clearTimeout(this.#timer);
    return this.#inTurn(async () => {
      const sent = [...this.#unsaved].map((field) => [field, this.typed[field]]);
      const { name, about, ...others } = Object.fromEntries(sent);
      const figures = Object.fromEntries(Object.entries(others).map(([k, v]) => [k.trim(), v]));
      for (const [field, text] of sent)
        this.#echoes.add(`${field} ${text.trim().replace(/\s+/g, " ")}`);
      if (sent.length) await tell({ type: this.type, pupil: this.pupil, name, about, figures });
      for (const [field, text] of sent) if (this.typed[field] === text) this.#unsaved.delete(field);
      this.#report();
    });
  }

  /** @param {Record<string, string>} texts As the class has them. */
  #hear(texts) {
    for (const [field, text] of Object.entries(texts)) {
      if (text === this.heard[field] || this.#echoes.delete(`${field} ${text}`)) continue;
      if (!this.#unsaved.has(field)) this.typed[field] = text;
    }
    this.heard = texts;
  }

  /** @param {() => Promise<any>} request */
  #inTurn(request) {
    const done = this.#queue.then(request);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Error} [error] */
  #report(error) {
    this.#problem = error ? msg("Not saved yet. {cause}", { cause: error.message }) : "";
    render();
  }

  /** @param {number} ms */
  #soon(ms) {
    const failed = (/** @type {Error} */ error) => {
      this.#report(error);
      if (byId(this.#id) && !this.waitsForTheField) this.#soon(RETRY_MS);
    };
    clearTimeout(this.#timer);
    if (ms) this.#timer = setTimeout(() => this.#soon(0), ms);
    else this.save().catch(failed); // A page that is closing runs no timer.
  }

  /**
   * @param {string} label
   * @param {string} field
   * @param {string} [doubt]
   */
  #field(label, field, doubt, props = {}) {
    const text = editable(this.typed[field], (typed) => {
      this.typed[field] = typed;
      this.#unsaved.add(field);
      if (!this.waitsForTheField) this.#soon(TYPING_MS);
      if (!this.wasQuestioned) return;
      this.wasQuestioned = false;
      render();
    });
    const id = `doubt-${field.replace(" ", "figure-")}`;
    if (document.activeElement?.getAttribute("data-key") === id) sayAloud(id, [label, doubt]);
    const usual = { maxlength: page.title_length, autocomplete: "off", "aria-describedby": id };
    const input = h("input", {
      ...text,
      ...usual,
      ...props,
      onfocus: () => sayAloud(id, [label, doubt]),
      onchange: () => this.#soon(0),
      "data-key": id,
      class: doubt && "doubted",
    });
    const note = h("p.doubt", { id, role: "status" }, doubt);
    return h("div", { "data-key": id }, labelled(label, input), note);
  }

  /** @param {Blob | Promise<Blob>} [blob] With none, the picture is removed. */
  async #sendPicture(blob, query = "") {
    const path = `classes/${page.code}/pupils/${this.pupil}/picture${query}`;
    /** @type {() => Promise<any>} With no network it keeps trying, unless a newer one waits. */
    const send = async () =>
      api(path, await blob, blob ? "PUT" : "DELETE").catch(async (error) => {
        if (!(error instanceof TypeError)) throw error;
        this.#report(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        if (this.#sending === send) return send();
      });
    this.#sending = send;
    render();
    const saved = await this.#inTurn(send).catch(toast);
    if (this.#sending === send) this.#sending = null;
    this.#report();
    return saved?.picture;
  }

  /** @param {string | null} picture */
  #pictureButtons(picture) {
    const choose = async () => {
      const [photo] = await chooseFiles({ accept: "image/*" });
      if (photo?.size > page.picture_bytes)
        toast(msg("That photo is too large: the limit is {megabytes} MB.", { megabytes }));
      else if (photo) this.#sendPicture(photo);
    };
    const draw = () => this.#drawing.open(picture).catch(toast);
    const remove = () => this.#sendPicture();
    const buttons = [
      h("button.button", { onclick: choose }, icon("upload"), msg("Photo")),
      h("button.button", { onclick: draw }, icon("edit"), coded("picture.draw", "Draw")),
      picture && h("button.button", { onclick: remove }, icon("close"), msg("No picture")),
    ];
    const limit = msg("A photo can be up to {megabytes} MB. Where it was taken is removed.", {
      megabytes,
    });
    return h("div.stack", h("div.row", buttons), h("small", limit));
  }
}
