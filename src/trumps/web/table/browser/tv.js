// The screen that the whole room watches.

/** @import { Room } from "../../../ui/browser/types.js" */
import { sheet } from "../../../ui/browser/dialogs.js";
import { avatar, h, picture } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { isTv } from "../../../ui/browser/screen.js";
import { api } from "../../shared/browser/api.js";
import { backend } from "../../shared/browser/backend.js";
import { linkPanel } from "../../shared/browser/invitation.js";
import { gamePicture } from "./change-game.js";
import { waitingFor } from "./notices.js";
import { scoreboard } from "./scores.js";
import { code, game, state } from "./state.js";

/** @param {string} link */
const typed = (link) => link.replace(/^https?:\/\//, "");

export function tvButton() {
  const open = () => {
    const here = { href: `tv/${code}`, target: "_blank" };
    sheet(
      msg("Show on a TV"),
      h("p", msg("A TV shows the game to the whole room, and never anyone's secret cards.")),
      h("h3", msg("With a cable, or by casting")),
      h("p", msg("Open the TV screen in another window, and move that to the TV.")),
      h("a.button.primary", here, msg("Open the TV screen")),
      h("h3", msg("In the TV's own browser")),
      h(
        "p",
        msg("LG and Samsung sets from 2024 can do this. For older ones, cast or use a cable."),
      ),
      linkPanel(
        () => api(`tables/${code}/invitation`).then((about) => ({ ...about, qr: null })),
        (link) => [link && h("strong.address", typed(link).replace(/\/t\/(?=\w+$)/, "/tv/"))],
      ),
    );
  };
  return (
    backend.hasServer && h("button.button", { onclick: open }, picture("tv"), msg("Show on a TV"))
  );
}

/** A TV that has no link for phones asks whenever there may be one. */
export async function askForInvitation() {
  if (!isTv() || state.invitation.qr || !backend.hasServer) return;
  state.invitation = await api(`tables/${code}/invitation`).catch(() => state.invitation);
  render();
}

/** @param {"corner" | "lobby" | "result"} place */
export function joinSign(place) {
  const { links, qr } = state.invitation;
  return h(
    "div.join-sign",
    { class: `in-${place}` },
    qr && h("img.qr", { src: qr, alt: msg("A QR code for the link") }),
    h("span", qr ? typed(new URL(links[0]).origin) : msg("Table code")),
    h("strong.code", code),
    !qr &&
      place === "lobby" &&
      h("small", msg("To let phones join, press “Invite phones” on the computer.")),
  );
}

/** @param {Room} room */
export function tvLobby(room) {
  const faces = room.seats.map(({ avatar: face, name }) =>
    h("li", avatar(face), h("strong.name", name)),
  );
  const places = Array.from({ length: game.least - room.seats.length }, () => h("li.vacant"));
  const decks = h("p", h("bdi", state.decks.map(({ name }) => name).join(" · ")));
  return h(
    "div.tv-lobby",
    h("section", h("h2", msg("Join on your phone")), joinSign("lobby")),
    h(
      "section",
      h("header.line", gamePicture(game), h("div", h("h2", game.title), decks)),
      scoreboard(room.seats) || h("ul.gathering", faces, places),
      h("p", waitingFor(room)),
    ),
  );
}
