/** @import { Known, Player } from "../../../ui/browser/server.js" */

import { confirmed, sheet, toast } from "../../../ui/browser/dialogs.js";
import { address, avatar, byId, h, pageData } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { mount, render } from "../../../ui/browser/patch.js";
import { personPicker, players } from "../../../ui/browser/person.js";
import { api, leaveFor, request } from "../../shared/browser/api.js";
import { button } from "../../shared/browser/fields.js";
import { chooseFiles } from "../../shared/browser/files.js";
import { linkPanel, oneTimeLink } from "../../shared/browser/invitation.js";
import { calledBy, changePlayers } from "../../shared/browser/players.js";

const { avatars, has_links: hasLinks, is_owner: isOwner } = pageData();
/** @type {Known[] | null} Every player of the server, for its owner. */
let everyone = null;

/** Those whom this device may merge. With no server, there is no owner to ask. */
const managed = () => everyone?.map((each) => each.player) ?? (hasLinks ? [] : players);

async function refresh() {
  if (isOwner) everyone = await api("players/everyone");
  render();
}

/** @type {(path: string, body?: object, method?: string) => Promise<unknown>} */
const ask = (path, body, method) => changePlayers(path, body, method).then(refresh).catch(toast);

/** @param {Player} player */
function change({ id, name, avatar: face }) {
  const keep = (/** @type {object} */ person) =>
    changePlayers(`/${id}`, person, "PUT")
      .then(() => dialog.close())
      .then(refresh)
      .catch(toast);
  const dialog = sheet(msg("Name and face"), personPicker(avatars, [], name, keep, face));
}

/** @param {Player} player */
function move(player) {
  const name = calledBy(player);
  const panel = linkPanel(
    () => api(`players/${player.id}/link`, {}),
    (link, { path, minutes }) => {
      const purpose = msg("Open this on the other device. {name} can then play on both.", { name });
      return oneTimeLink(purpose, link ?? address(path), minutes);
    },
  );
  sheet(msg("Take {name} to another device", { name }), panel);
}

/** @param {Player} player */
function erase(player) {
  confirmed(
    msg("Erase {name}?", { name: calledBy(player) }),
    msg(
      "Their stars, album and place in the league go for good, on every device. A bot takes their seat in any game.",
    ),
    msg("Erase"),
    () => ask(`/${player.id}`, undefined, "DELETE"),
  );
}

/** @param {Player} player */
async function save(player) {
  const href = URL.createObjectURL(await (await request(`players/${player.id}/file`)).blob());
  h("a", { href, download: `${calledBy(player)}.player.json` }).click();
}

async function bring() {
  for (const file of await chooseFiles({ multiple: true, accept: ".json" })) {
    const name = calledBy(await changePlayers("/files", file));
    toast(msg("{name} is here, with their stars, album and wins.", { name }));
    await refresh();
  }
}

/** @param {Player} player */
function merge(player) {
  const name = calledBy(player);
  const choose = (/** @type {Player} */ into) => {
    dialog.close();
    confirmed(
      msg("Merge {name} into {other}?", { name, other: calledBy(into) }),
      msg(
        "{other} gets all the stars, cards and wins of both, on the devices of both. This cannot be undone.",
        { other: calledBy(into) },
      ),
      msg("Merge"),
      () => ask(`/${player.id}/merge`, { into: into.id }),
    );
  };
  const choices = managed()
    .filter(({ id }) => id !== player.id)
    .map((each) =>
      h(
        "button.choice.known",
        { onclick: () => choose(each) },
        avatar(each.avatar),
        h("strong.name", calledBy(each)),
        record(each),
      ),
    );
  const dialog = sheet(
    msg("Who is the same person as {name}?", { name }),
    h("div.known-players.tiles", choices),
  );
}

/** @param {Player} player */
function record({ id }) {
  const { games = 0, ago } = everyone?.find((each) => each.player.id === id) ?? {};
  const played =
    ago && plural("{count} game, {ago}", "{count} games, the last {ago}", games, { ago });
  return everyone && h("small", played || msg("No games yet"));
}

/** @param {Player} player */
function card(player) {
  const isHere = players.includes(player);
  /** @type {(label: string, act: (player: Player) => unknown, look?: string) => HTMLElement} */
  const action = (label, act, look = "") =>
    button(label, () => act(player), `small ${look}`, player.id + label);
  const forget = () => ask(`/${player.id}?only_here=true`, undefined, "DELETE");
  const actions = [
    isHere && action(msg("Name and face"), change),
    !isHere && action(msg("Play on this device"), ({ id }) => ask(`/${id}/here`, {})),
    hasLinks && action(msg("Take to another device"), move),
    isHere && action(msg("Save to a file"), save),
    managed().length > 1 && action(msg("Merge"), merge),
    player.elsewhere && action(msg("Forget on this device"), forget),
    action(msg("Erase"), erase, "quiet"),
  ];
  const who = [avatar(player.avatar), h("div.who", h("h2.name", calledBy(player)), record(player))];
  return h("li.panel.person-card.row", { "data-key": player.id }, who, h("div.row", actions));
}

function others() {
  const away = managed().filter((player) => !players.some(({ id }) => id === player.id));
  return (
    away.length > 0 && [
      h("h1", msg("Players on other devices")),
      h("p", msg("If a phone has forgotten its player, press “Take to another device”.")),
      h("ul.people", away.map(card)),
    ]
  );
}

function offerFromLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [token, name] = [link.get("player"), link.get("name")];
  if (!token) return;
  confirmed(
    msg("Play as {name} on this device?", { name }),
    msg("Their stars, album and place in the league come too."),
    msg("I'm {name}", { name }),
    () => {
      history.replaceState(null, "", location.pathname);
      changePlayers("/claims", { token })
        .then(() => leaveFor("./"))
        .catch(toast);
    },
  );
}

addEventListener("hashchange", offerFromLink);
offerFromLink();
mount(byId("people"), () => players.map(card));
mount(byId("others"), others);
byId("bring").addEventListener("click", () => bring().catch(toast));
refresh().catch(toast);
