// The projector.

/** @import { BoardView, Face, Leader, TableView } from "../../shared/browser/class/server.js" */
import { h, picture } from "../../../ui/browser/dom.js";
import { msg, number, plural } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { api } from "../../shared/browser/api.js";
import { countdown, coverForPause } from "../../shared/browser/class/lesson.js";
import { page, showClass } from "./screen.js";
import { faceAndName, keptCard, meter } from "./widgets.js";

const CARDS_AT_ONCE = 4;
const LEADER_ROWS = 5;
const TURN_MS = 6000;

/** @type {{ links: string[], qr: string | null }} */
let invitation = { links: [], qr: null };
let turns = 0;

/** @param {BoardView} view */
function sign({ lesson }) {
  const { links, qr } = invitation;
  return h(
    "div.way-in",
    qr && h("img", { src: qr, alt: msg("A QR code for the link") }),
    h("span", lesson.is_open ? links[0] && new URL(links[0]).host : msg("The door is closed")),
    h("strong.class-code", page.code),
  );
}

/** @param {Face[]} pupils */
function crowd(pupils, squeeze = 1) {
  const count = pupils.length * squeeze;
  const tags = pupils.map((pupil) => h("li.name-tag", faceAndName(pupil)));
  return h("ul.crowd.row", { class: count > 36 ? "crowded" : count > 15 && "busy" }, tags);
}

/** @param {BoardView} view */
function gathering(view) {
  const count = view.pupils.length;
  const heading = count
    ? plural("{count} pupil is here", "{count} pupils are here", count)
    : msg("Scan the picture, or go to the address and type the code.");
  return h(
    "div.gathering",
    sign(view),
    h(
      "section.stack",
      h("h2", heading),
      !invitation.qr &&
        h("p", msg("To let tablets in, press “Invite phones” on the teacher's page.")),
      crowd(view.pupils),
    ),
  );
}

/** @param {BoardView} view */
function gallery({ cards, topic, pupils }) {
  const count = cards?.size ?? 0;
  // They take turns, so that everyone's is seen.
  const first = count > CARDS_AT_ONCE ? turns * CARDS_AT_ONCE : 0;
  const length = Math.min(count, CARDS_AT_ONCE);
  const shown = cards && Array.from({ length }, (_, nth) => keptCard(cards, (first + nth) % count));
  return h(
    "section.centred.stack",
    h("h2", msg("Make a card: {topic}", { topic })),
    shown ? h("div.gallery", shown) : picture("bulb"),
    h("p", plural("{count} card in the deck", "{count} cards in the deck", count)),
    meter(count / Math.max(count, pupils.length, 1)),
  );
}

/** @param {BoardView} view */
function quiz({ finished: [answered, everyone], lesson }) {
  return h(
    "section.centred.stack",
    h(
      "h2",
      lesson.activity === "before" ? msg("What do you know?") : msg("What have you learned?"),
    ),
    picture("think"),
    h("p", msg("Finished: {answered} of {everyone}", { answered, everyone })),
    meter(answered / Math.max(everyone, 1)),
  );
}

/**
 * @param {TableView} table
 * @param {number} place
 */
function tableTile({ pupils, moves, done }, place) {
  const faces = pupils.map((pupil) => h("span.line", faceAndName(pupil)));
  return h(
    "li",
    { class: done && "done" },
    h("span", msg("Table {number}", { number: place + 1 })),
    h("span.seated", faces),
    h("strong", plural("{count} turn", "{count} turns", moves)),
  );
}

/** @param {Leader} leader */
function leaderRow(leader) {
  const medal = picture(leader.place <= 3 ? `medal-${leader.place}` : "star");
  const points = h("strong", number(leader.points));
  return h("li", { class: leader.place === 1 && "first" }, medal, faceAndName(leader), points);
}

/** @param {BoardView} view */
function lead({ leaders, best }) {
  if (leaders.length && leaders.length <= LEADER_ROWS)
    return h("ol.leaders.stack", leaders.map(leaderRow));
  const score = plural("The top score is {count} point.", "The top score is {count} points.", best);
  return [
    best > 0 && h("p.top-score", score),
    leaders.length ? crowd(leaders, 2) : picture("trophy"),
  ];
}

/** @param {BoardView} view */
function playing(view) {
  const { tables, lesson } = view;
  const round = { number: lesson.round?.number };
  const title = lesson.round?.over
    ? msg("Round {number} is over", round)
    : msg("Round {number}", round);
  const size = tables.length > 12 ? "crowded" : tables.length > 6 && "busy";
  return h(
    "div.playing",
    h(
      "section.stack",
      h("h2.line", title, countdown(lesson.round)),
      h("ul.table-tiles", { class: size }, tables.map(tableTile)),
    ),
    h("section.stack", h("h2.line", msg("In the lead")), lead(view)),
  );
}

async function invite() {
  invitation = await api(`classes/${page.code}/invitation`).catch(() => invitation);
  render();
}

setInterval(() => {
  turns += 1;
  render();
  if (!invitation.qr) invite();
}, TURN_MS);
invite();
const SCREENS = { gather: gathering, make: gallery, play: playing, before: quiz, after: quiz };
const screen = (/** @type {BoardView} */ view) => SCREENS[view.lesson.activity](view);
const corner = (/** @type {BoardView} */ view) => view.lesson.activity !== "gather" && sign(view);
showClass("board", { corner, screen }, ({ lesson }) => coverForPause(lesson.paused));
