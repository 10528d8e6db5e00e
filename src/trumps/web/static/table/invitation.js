import { api } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";

/** @typedef {{ links: string[], qr: string | null, owner: boolean, wifi: boolean }} Invitation */

/**
 * The code, the link and the QR code, or the button that opens the server to phones.
 * @param {string} code
 */
export function invitation(code) {
  const element = h("div.invitation");
  const load = async () => draw(await api(`tables/${code}/invitation`));
  const invite = () => api("network", {}).then(load).catch(toast);

  /** @param {Invitation} about */
  function draw({ links: [link, ...others], qr, owner, wifi }) {
    const closed = owner
      ? [
          h("button.button.primary.big", { onclick: invite }, "Invite phones"),
          h("small", {}, "This opens the game to your home network until trumps stops."),
        ]
      : [h("small", {}, "To invite phones, open the link that trumps printed when it started.")];
    fill(
      element,
      qr && h("img.qr", { src: qr, alt: "A QR code for the link" }),
      h("p", {}, "Table code", h("strong.code", {}, code)),
      link
        ? [
            h("a.link", { href: link }, link),
            h(
              "small",
              {},
              "For a TV: ",
              h("a", { href: `${link}?watch`, target: "_blank" }, `${link}?watch`),
            ),
          ]
        : closed,
      link && wifi && hint(others),
    );
  }

  load().catch(toast);
  return element;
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
