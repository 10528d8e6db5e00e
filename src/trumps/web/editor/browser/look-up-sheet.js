// The dialog of "Look them up" and "Find a picture", where a person checks what was found.
/** @import { Found, FoundColumn } from "../../shared/browser/decks/server.js" */

import { attempt, liveSheet } from "../../../ui/browser/dialogs.js";
import { formFor, h } from "../../../ui/browser/dom.js";
import { msg, series } from "../../../ui/browser/messages.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { button, editable, guardWork, labelled, tickBox } from "../../shared/browser/fields.js";
import { LookUp } from "./look-up.js";
import { editing } from "./state.js";

/** @param {(string | undefined)[]} parts */
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

export function lookThemUp() {
  open(msg("Look them up"), editing.cardIds, false);
}

export function findAPicture() {
  open(msg("Find a picture"), [editing.chosen], true);
}

/**
 * @param {string} title
 * @param {string[]} cards
 * @param {boolean} onlyPicture
 */
function open(title, cards, onlyPicture) {
  const named = cards.filter((id) => editing.draft.cards[id].name?.trim());
  if (!named.length) throw new Error(msg("Type a name first."));
  const lookUp = new LookUp(named, onlyPicture);
  /** @type {string[] | undefined} Those that need a person come first, and then none moves. */
  let order;

  function start() {
    dialog.focus(); // The button is about to be disabled.
    return lookUp.run();
  }

  function accept() {
    const patch = lookUp.patch();
    dialog.close();
    editing.editUndoably(patch, msg("What you ticked is in the deck."));
  }

  function view() {
    const { findings, waitingFor } = lookUp;
    const isEmpty = !lookUp.columns().length && !named.some((id) => lookUp.pictureOf(id)?.ticked);
    const send = onlyPicture ? msg("Send the name") : msg("Send the names");
    const use = onlyPicture ? msg("Use this picture") : msg("Add to the deck");
    const go = button(findings ? use : send, findings ? accept : start, "primary");
    go.disabled = Boolean(waitingFor || (findings && isEmpty));
    const footer = h("div.row.confirm", progress(lookUp), go);
    if (!findings) return [notice(lookUp), footer];
    const settled = named.filter((id) => findings.cards[id].subject && lookUp.isUsual(id));
    order ??= [...named.filter((id) => !settled.includes(id)), ...settled];
    const rows = order
      .filter((id) => editing.draft.cards[id])
      .map((id) => row(lookUp, id, findings.cards[id]));
    return [
      summary(lookUp),
      !onlyPicture && categories(lookUp, findings.columns),
      h("div.looked-up.tiles", rows),
      footer,
    ];
  }

  const dialog = liveSheet(title, view);
  dialog.classList.toggle("roomy", !onlyPicture);
  dialog.addEventListener("close", () => lookUp.end());
  guardWork(dialog, () => !onlyPicture && Boolean(lookUp.findings));
}

/** @param {LookUp} lookUp */
function notice({ terms, onlyPicture }) {
  const contact = editable(recall("contact", ""), (text) => remember("contact", text));
  const sent = onlyPicture
    ? msg("This name will be sent to Wikipedia and Wikidata, to find a free picture:")
    : msg("These names will be sent to Wikipedia and Wikidata, to find free pictures and figures:");
  const hope = msg(
    "Countries and buildings have many figures there. Expect few for dinosaurs, and do not send the names of people you know.",
  );
  return h(
    "div.stack",
    { "data-key": "notice" },
    h("p", sent),
    h("p.name", h("strong", series(Object.values(terms)))),
    !onlyPicture && h("p", hope),
    labelled(
      msg("Email or web address"),
      h("input", { maxlength: 200, inputmode: "email", autocapitalize: "off", ...contact }),
      msg("If you give yours, it is sent too. Without it, Wikipedia may make you wait."),
    ),
  );
}

/** @param {LookUp} lookUp */
function progress(lookUp) {
  const addresses = lookUp.addresses();
  const total = addresses.length;
  const place = Math.min(addresses.filter((each) => lookUp.downloads.has(each)).length + 1, total);
  const news = {
    names: msg("Looking…"),
    pictures: msg("Preparing pictures: {place} of {total}…", { place, total }),
  };
  const { waitingFor } = lookUp;
  return h(
    "div.row",
    h("span", { role: "status" }, waitingFor && news[waitingFor]),
    waitingFor === "pictures" &&
      button(msg("Skip the other pictures"), () => lookUp.stop(), "small quiet"),
  );
}

/** @param {LookUp} lookUp */
function summary(lookUp) {
  const { cards = {}, failures = [] } = lookUp.findings ?? {};
  const found = Object.values(cards);
  const count = msg(
    "Names found: {found} of {total}. Anyone can write in Wikipedia, so check each one. Nothing that you typed is replaced.",
    { found: found.filter((each) => each.subject).length, total: found.length },
  );
  const isShort = lookUp.addresses().some((each) => !lookUp.downloads.get(each)?.files.length);
  const retry = button(msg("Try the rest again"), () => lookUp.retry(), "small");
  return h(
    "div.stack",
    !lookUp.onlyPicture && h("p", count),
    failures.map((text) => h("p.problem", text)),
    !lookUp.waitingFor && (failures.length > 0 || isShort) && h("div.row", retry),
  );
}

/**
 * @param {LookUp} lookUp
 * @param {FoundColumn[]} columns
 */
function categories(lookUp, columns) {
  const none = msg("No figure was found that most of the cards have. You can type your own.");
  if (!columns.length) return h("p.assumed", none);
  const total = Object.keys(lookUp.terms).length;
  const ticks = columns.map(({ key, name, figures, ticked }) => {
    const count = msg("{place} of {total}", { place: Object.keys(figures).length, total });
    return tick(lookUp, key, ticked, h("strong.name", name), h("small", count));
  });
  return h("fieldset.panel.row", h("legend", msg("Categories")), ticks);
}

/**
 * @param {LookUp} lookUp
 * @param {string} key
 * @param {boolean} usual
 * @param {HTMLElement[]} label
 */
function tick(lookUp, key, usual, ...label) {
  const box = tickBox(lookUp.isTicked(key, usual), (on) => lookUp.tick(key, on));
  return h("label.check", { "data-key": key }, box, label);
}

/**
 * @param {LookUp} lookUp
 * @param {string} id The card's.
 * @param {Found} found
 */
function row(lookUp, id, found) {
  const { subject, lack } = found;
  const name = editing.nameOf(id);
  const picture = lookUp.pictureOf(id);
  const { author, licence } = picture?.kept.credit ?? {};
  const credit = msg("Picture: {credit}", { credit: dotted(author, licence) });
  const problem = lookUp.downloads.get(found.picture?.address ?? "")?.problems[0];
  const figures = lookUp.columns().flatMap((column) => figure(lookUp, id, column));
  const title = h("strong.name", name);
  const newName = lookUp.newName(id);
  const rename = msg("Call the card “{name}”", { name: newName?.title ?? "" });
  const doubt = () => {
    lookUp.doubted.add(id);
    return lookUp.run();
  };
  const isAsking = !subject || lookUp.doubted.has(id);
  return h(
    "div.panel.stack",
    { role: "group", "aria-label": name, "data-key": id, tabindex: -1 },
    subject && !lookUp.onlyPicture ? tick(lookUp, `card ${id}`, lookUp.isUsual(id), title) : title,
    newName && tick(lookUp, `name ${id}`, newName.ticked, h("span.name", rename)),
    picture && h("img", { src: editing.address(picture.id), alt: "", loading: "lazy" }),
    subject && h("p.name", dotted(subject.title, subject.description)),
    picture && tick(lookUp, `picture ${id}`, picture.ticked, h("small.name", credit)),
    problem && h("p.problem", problem),
    subject && h("dl", figures),
    lack && h("p.assumed", lack),
    isAsking
      ? choices(lookUp, id, found)
      : h("div.row", button(msg("Not this one"), doubt, "small quiet")),
  );
}

/**
 * @param {LookUp} lookUp
 * @param {string} id
 * @param {FoundColumn} column
 */
function figure(lookUp, id, column) {
  const found = column.figures[id];
  const link =
    found && h("a", { href: found.source, target: "_blank", rel: "noreferrer" }, found.shown);
  const doubt = found?.is_doubtful && h("small", " ", msg("(one of several)"));
  const said = found ? [link, doubt] : msg("not found");
  return [
    h("dt.name", column.name),
    h("dd", lookUp.isOpen(id, column) ? said : msg("stays as it is")),
  ];
}

/**
 * @param {LookUp} lookUp
 * @param {string} id
 * @param {Found} found
 */
function choices(lookUp, id, found) {
  /** @param {string} term */
  const choose = (term) => {
    document.activeElement?.closest("div")?.focus(); // The card's, since its choices will go.
    lookUp.choose(id, term);
    attempt(() => lookUp.run());
  };
  const buttons = found.choices.map(({ term, title, description }) =>
    h(
      "button.choice",
      { type: "button", "data-key": term, onclick: () => choose(term) },
      h("strong.name", title),
      h("small.name", description),
    ),
  );
  const label = msg("Try another name");
  const about = { type: "search", maxlength: 200, "aria-label": label, placeholder: label };
  const field = h("input", { name: "term", ...about });
  return formFor("stack", ({ term }) => choose(term.trim() || lookUp.terms[id]), buttons, field);
}
