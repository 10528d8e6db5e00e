// The links and QR codes that bring a phone to a table or a seat.

import { sheet, toast } from "../../../ui/browser/dialogs.js";
import { address, h } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { patch } from "../../../ui/browser/patch.js";
import { api } from "./api.js";
import { backend } from "./backend.js";

/** @typedef {{ links: string[], qr: string | null, owner: boolean, wifi: boolean }} Invitation */
/** @typedef {import("../../../ui/browser/dom.js").Child} Child */

/**
 * A link's QR code, or the button that opens the server to phones.
 * @param {() => Promise<Invitation>} load
 * @param {(link: string | undefined, about: any) => Child[]} explain
 */
export function linkPanel(load, explain) {
  if (!backend.hasServer)
    return h(
      "p",
      msg("For friends on other devices, install trumps on a computer and run it there."),
    );
  const element = h("div.invitation.stack.centred");
  const invite = () => api("network", {}).then(load).then(draw).catch(toast);

  /** @param {Invitation} about */
  function draw(about) {
    const { links, qr, owner, wifi } = about;
    const [link, ...others] = links;
    const advice = owner
      ? msg("This opens the game to your home network until trumps stops.")
      : msg("To invite phones, open the link that trumps printed when it started.");
    const closed = [
      owner && h("button.button.primary.big", { onclick: invite }, msg("Invite phones")),
      h("small", advice),
    ];
    patch(
      element,
      qr && h("img.qr", { src: qr, alt: msg("A QR code for the link") }),
      explain(link, about),
      link ? wifi && hint(others) : closed,
    );
  }

  load().then(draw).catch(toast);
  return element;
}

/** @param {string} code */
export function invitation(code) {
  return linkPanel(
    () => api(`tables/${code}/invitation`),
    (link) => [
      h("p", msg("Table code"), h("strong.code", code)),
      link && h("a.link", { href: link }, link),
    ],
  );
}

/**
 * @param {string} code
 * @param {number} seat
 * @param {string} name
 */
export function moveSeat(code, seat, name) {
  const panel = linkPanel(
    () => api(`tables/${code}/seats/${seat}/handover?${new URLSearchParams({ name })}`, {}),
    (link = address(`t/${code}`), { fragment, minutes, lends }) => {
      const href = new URL(fragment, link).href;
      const how = lends
        ? msg("Open this on the new phone. {name} keeps the seat, the cards and the games won.", {
            name,
          })
        : msg(
            "Open this on the new phone. {name} keeps the seat, and their stars, album and wins come too.",
            { name },
          );
      return oneTimeLink(how, href, minutes);
    },
  );
  sheet(msg("Move {name} to another phone", { name }), panel).dataset.seat = name;
}

/** @type {(purpose: string, href: string, minutes: number) => Child[]} */
export function oneTimeLink(purpose, href, minutes) {
  const when = plural(
    "It works once, in the next {count} minute.",
    "It works once, in the next {count} minutes.",
    minutes,
  );
  return [h("p", purpose), h("a.link", { href }, href), h("small", when)];
}

/** @param {string[]} others */
function hint(others) {
  const tips = [
    msg(
      "Put the phone on the same Wi-Fi as this computer. Guest and school networks often keep devices apart; a phone's hotspot does not.",
    ),
    msg("Turn off any VPN, on the phone and on the computer."),
    msg("If the computer's firewall asks, allow Python to take connections on private networks."),
    ...others.map((link) => msg("Try this computer's other address: {link}", { link })),
  ];
  const items = tips.map((tip) => h("li", tip));
  return h("details.hint", h("summary", msg("A phone cannot connect?")), h("ul", items));
}
