import { sheet, toast } from "/static/ui/dialogs.js";
import { fill, h } from "/static/ui/dom.js";
import { api } from "../lib/api.js";

/** @typedef {{ links: string[], qr: string | null, owner: boolean, wifi: boolean }} Invitation */
/** @typedef {import("/static/ui/dom.js").Child} Child */

/**
 * A link's QR code, or the button that opens the server to phones.
 * @param {() => Promise<Invitation>} load
 * @param {(link: string | undefined, about: any) => Child[]} explain
 */
function linkPanel(load, explain) {
  const element = h("div.invitation");
  const invite = () => api("network", {}).then(load).then(draw).catch(toast);

  /** @param {Invitation} about */
  function draw(about) {
    const { links, qr, owner, wifi } = about;
    const [link, ...others] = links;
    const closed = owner
      ? [
          h("button.button.primary.big", { onclick: invite }, "Invite phones"),
          h("small", {}, "This opens the game to your home network until trumps stops."),
        ]
      : [h("small", {}, "To invite phones, open the link that trumps printed when it started.")];
    fill(
      element,
      qr && h("img.qr", { src: qr, alt: "A QR code for the link" }),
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
      h("p", {}, "Table code", h("strong.code", {}, code)),
      link && h("a.link", { href: link }, link),
      link &&
        h(
          "small",
          {},
          "For a TV: ",
          h("a", { href: `${link}?watch`, target: "_blank" }, `${link}?watch`),
        ),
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
    (link = `${location.origin}/t/${code}`, { fragment, minutes }) => {
      const href = new URL(fragment, link).href;
      return [
        h(
          "p",
          {},
          `Open this on the new phone. ${name} keeps the seat, the cards and the games won.`,
        ),
        h("a.link", { href }, href),
        h("small", {}, `It works once, in the next ${minutes} minutes.`),
      ];
    },
  );
  sheet(`Move ${name} to another phone`, panel).classList.add("about-a-seat");
}

/** @param {string[]} others */
function hint(others) {
  const tips = [
    "Put the phone on the same Wi-Fi as this computer. Guest and school networks often keep devices apart; a phone's hotspot does not.",
    "Turn off any VPN, on the phone and on the computer.",
    "If the computer's firewall asks, allow Python to take connections on private networks.",
    ...others.map((link) => `Try this computer's other address: ${link}`),
  ];
  const items = tips.map((tip) => h("li", {}, tip));
  return h("details.hint", {}, h("summary", {}, "A phone cannot connect?"), h("ul", {}, items));
}
