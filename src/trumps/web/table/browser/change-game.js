/** @import { Deck, Game, Room } from "../../../ui/browser/types.js" */

import { sheet, toast } from "../../../ui/browser/dialogs.js";
import { h } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { mount, render } from "../../../ui/browser/patch.js";
import { recall, remember } from "../../../ui/browser/preferences.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api } from "../../shared/browser/api.js";
import { deckChoices } from "../../shared/browser/decks/deck-choice.js";

/** @param {Game} game */
export function gamePicture(game) {
  return h("img.game-picture", {
    src: `static/games/${game.drawing}/browser/${game.name}.svg`,
    alt: "",
  });
}

/**
 * Let the host choose another game or deck for the people who are already at the table.
 * @param {Room} room
 * @param {() => void} [toLobby] Given after a game. The choice is then dealt at once.
 */
async function chooseNext(room, toLobby) {
  /** @type {[Game[], Deck[]]} */
  const [games, covers] = await Promise.all([api("games"), api("decks")]);
  /** @param {string[]} digests A table knows its decks by content, and the list by key. */
  const listed = async (digests) =>
    (await Promise.all(digests.map((each) => api(`decks/${each}/listed`)))).map((cover) => {
      if (!covers.some(({ key }) => key === cover.key)) covers.unshift(cover);
      return cover.key;
    });
  let game = games.find((each) => each.name === room.game) ?? games[0];
  let chosen = await listed(room.decks);
  const isUsual = () => String(chosen) === String(game.decks);
  // The table's own decks outlast games that take another number of them. One may be erased since.
  const last = recall("decks", { code: "", digests: {} });
  const digests = { ...(last.code === room.code && last.digests) };
  Object.assign(digests, { [game.needs_decks]: isUsual() ? [] : room.decks });
  remember("decks", { code: room.code, digests });
  /** @type {Record<string, string[]>} */
  const own = {};
  for (const [needs, each] of Object.entries(digests))
    own[needs] = await listed(each).catch(() => []);

  /** @type {(next: Game, keys?: string[]) => void} */
  function choose(next, keys) {
    own[game.needs_decks] = isUsual() ? [] : chosen;
    chosen = keys ?? (own[next.needs_decks]?.length ? own[next.needs_decks] : next.decks);
    game = next;
    render();
  }

  /** @param {Game} each */
  function gameTile(each) {
    const props = { "aria-pressed": String(each === game), onclick: () => choose(each) };
    return h("button.choice", props, gamePicture(each), h("strong", each.title));
  }

  const tiles = () => [
    h("div.game-tiles.tiles", { role: "group", "aria-label": msg("Game") }, games.map(gameTile)),
    game.needs_decks !== "none" &&
      h(
        "div.decks.strip",
        { role: "group", "aria-label": msg("Deck") },
        deckChoices(game, covers, chosen, (keys) => choose(game, keys)),
      ),
  ];
  const onclick = oneAtATime(() =>
    api(
      `tables/${room.code}/game`,
      { game: game.name, decks: chosen, after_game: toLobby && room.game_number },
      "PUT",
    )
      .then(() => dialog.close())
      .catch(toast),
  );
  const arrange = () => {
    dialog.close();
    toLobby?.();
  };
  const dialog = sheet(
    msg("What shall we play?"),
    mount(h("div.contents"), tiles),
    toLobby && h("button.button.quiet", { onclick: arrange }, msg("Change the players or rules")),
    h(
      "button.button.primary.big.choose-this",
      { onclick },
      toLobby ? msg("Play") : msg("Choose this"),
    ),
  );
}

export const changeGame = oneAtATime(chooseNext);
