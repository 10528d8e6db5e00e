// One sheet of the real PDF at a time, with its front and its back.

import { sheet } from "../../../ui/browser/dialogs.js";
import { h, iconButton } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { kept, render } from "../../../ui/browser/patch.js";
import { request } from "../../shared/browser/api.js";

/**
 * @typedef {object} Proof
 * @property {number} sheets
 * @property {number} pages
 * @property {string[]} warnings
 * @property {(page: number) => string} path Below /api/.
 */

/** @typedef {{ picture: HTMLImageElement, refusal?: string }} Side */

/** @type {Proof | null | undefined} It is null if the choices are refused, and undefined at first. */
let proof;
/** @type {Side[]} The old ones stay until the new ones are ready, so that nothing flickers. */
let sides = [];
let number = 1;
let latest = 0;
/** @type {"outdated" | "loading" | "ready"} */
let status = "outdated";

/**
 * @param {Proof | null} next
 * @param {number} [wanted] The sheet to turn to.
 */
export async function showProof(next, wanted = number) {
  const turn = ++latest;
  [proof, status] = [next, "loading"];
  if (next) number = Math.max(1, Math.min(wanted, next.sheets));
  render();
  const ready = next ? await sidesOf(next) : [];
  if (turn !== latest) return;
  [sides, status] = [ready, "ready"];
  render();
}

/** What is on show no longer matches the choices. */
export function outdateProof() {
  latest++;
  status = "outdated";
  render();
}

/** @param {Proof} proof */
function sidesOf({ sheets, pages, path }) {
  const names = [msg("Sheet {number}, fronts", { number })];
  if (pages > sheets) names.push(msg("Sheet {number}, backs", { number }));
  const first = (number - 1) * names.length + 1;
  return Promise.all(names.map((name, nth) => loaded(path(first + nth), name)));
}

/**
 * The page, or else the reason that the server gives for refusing it.
 * @param {string} path
 * @param {string} alt
 * @returns {Promise<Side>}
 */
async function loaded(path, alt) {
  const picture = h("img", { src: `api/${path}`, alt });
  try {
    await picture.decode();
  } catch {
    const answer = await request(path).catch((error) => error);
    if (answer instanceof Error) return { picture, refusal: answer.message };
    picture.setAttribute("src", picture.src); // It is there now, so load it again.
  }
  return { picture };
}

/**
 * @param {Side} side
 * @param {number} nth
 */
function enlargeable({ picture }, nth) {
  const area = { tabindex: 0, role: "group", "aria-label": msg("The page, enlarged") };
  const onclick = () => sheet(picture.alt, h("div.close-up", area, picture.cloneNode()));
  const props = { title: msg("Enlarge"), "data-key": `side-${nth}`, onclick };
  const shown = kept([picture.src, picture.alt], () => picture);
  return h("button.proof-page", props, shown);
}

export function proofView() {
  const refusal = sides.find((side) => side.refusal)?.refusal;
  const pages = refusal ? h("p.problem", { role: "alert" }, refusal) : sides.map(enlargeable);
  /** @type {(name: string, label: string, to: number) => HTMLElement} */
  const turner = (name, label, to) => {
    const disabled = status === "outdated" || !proof || to < 1 || to > proof.sheets;
    return iconButton(name, label, () => showProof(proof ?? null, to), { disabled });
  };
  const without = proof === null ? msg("No preview") : msg("Laying out the cards…");
  const place = proof
    ? msg("Sheet {number} of {sheets}", { number, sheets: proof.sheets })
    : without;
  const warnings = proof?.warnings.map((warning) => h("p.problem", warning));
  return [
    h("div.proof-pages.line", { id: "pages", "aria-busy": String(status !== "ready") }, pages),
    h(
      "div.proof-turner.line",
      turner("back", msg("Previous sheet"), number - 1),
      h("span", place),
      turner("next", msg("Next sheet"), number + 1),
    ),
    h("div.proof-warnings.stack", { id: "warnings", role: "status" }, warnings),
  ];
}
