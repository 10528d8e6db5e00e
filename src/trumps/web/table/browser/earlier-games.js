// A table's finished games: each one's result, review, replay and record.

import { liveSheet, sheet } from "../../../ui/browser/dialogs.js";
import { address, h, icon } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { render } from "../../../ui/browser/patch.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
/** @import { Game, Result } from "../../../ui/browser/types.js" */
import { api, fetchDeck } from "../../shared/browser/api.js";
import { minutesAndSeconds } from "../../shared/browser/clock.js";
import { button } from "../../shared/browser/fields.js";
import { loadStyle } from "../../shared/browser/stage/stage.js";
import { gamePicture } from "./change-game.js";
import { loadFinale, showEnding } from "./ending.js";
import { code } from "./state.js";

/**
 * @param {number} [before]
 * @returns {Promise<[Result, Game][]>} The latest few, newest first.
 */
export async function fetchResults(before) {
  /** @type {[Result[], Game[]]} */
  const [results, games] = await Promise.all([
    api(`tables/${code}/games${before ? `?before=${before}` : ""}`),
    api("games"),
  ]);
  return results.flatMap((result) => {
    const game = games.find((each) => each.name === result.game);
    return game ? [[result, game]] : [];
  });
}

/**
 * @param {Result} result
 * @param {Game} game
 * @param {number} seat
 */
async function showReview({ number, decks: keys, seats }, game, seat) {
  const folder = address(`static/games/${game.drawing}/browser`);
  const [{ drawReview }, review, decks] = await Promise.all([
    import(`${folder}/review.js`),
    api(`tables/${code}/games/${number}/review?seat=${seat}`),
    Promise.all(keys.map(fetchDeck)),
    loadStyle(`${folder}/table.css`),
  ]);
  const { name, you } = seats[seat];
  const title = you ? msg("How it went for you") : msg("How it went for {name}", { name });
  sheet(title, drawReview(review, decks, seats));
}

const review = oneAtATime(showReview);

/**
 * @param {Result} result
 * @param {Game} game
 */
export function lookingBack(result, game) {
  const { number, seats } = result;
  const mine = [...seats.keys()].filter((seat) => seats[seat].mine);
  const reviewed = !game.has_coach || !result.ending ? [] : mine.length ? mine : [0];
  /** @type {(href: string, label: string, download?: boolean) => HTMLElement} */
  const link = (href, label, download) => h("a.button.small", { href, download }, label);
  return [
    ...reviewed.map((seat) => {
      const { name } = seats[seat];
      const label = reviewed.length > 1 ? msg("How {name} did", { name }) : msg("How it went");
      return button(label, () => review(result, game, seat), "small");
    }),
    link(`replay?table=${code}&game=${number}&seat=${mine[0] ?? 0}`, msg("Look back")),
    link(`api/tables/${code}/games/${number}/record`, msg("Save the record"), true),
  ];
}

/** @param {Result} result */
export function timeTaken({ seconds }) {
  return seconds !== null && h("small", msg("Time: {time}", { time: minutesAndSeconds(seconds) }));
}

const showResult = oneAtATime(async (/** @type {Result} */ result, /** @type {Game} */ game) => {
  const { number, ending, seats } = result;
  const buttons = () => h("div.row", lookingBack(result, game));
  if (!ending)
    return sheet(titleOf(number, game), h("p", msg("The host ended this game early.")), buttons());
  await loadFinale(game);
  showEnding(ending, seats, game, () => [timeTaken(result), buttons()]);
});

/** @type {(number: number, game: Game) => string} */
const titleOf = (number, game) => msg("Game {number}: {game}", { number, game: game.title });

/** @param {[Result, Game]} played */
function resultRow([result, game]) {
  const headline = result.ending?.headline ?? msg("Ended early");
  const about = [h("strong", titleOf(result.number, game)), h("small", headline)];
  const row = [gamePicture(game), h("span.who", about), icon("next")];
  return h("li", h("button.player", { onclick: () => showResult(result, game) }, row));
}

export const showEarlierGames = oneAtATime(async () => {
  /** @type {[Result, Game][]} */
  const played = [];
  /** @type {number | undefined} */
  let oldest;
  const load = oneAtATime(async () => {
    const older = await fetchResults(oldest);
    played.push(...older);
    oldest = older.at(-1)?.[0].number ?? 1;
    render();
  });
  const view = () => [
    h("ul.players.tiles", played.map(resultRow)),
    oldest !== 1 && button(msg("Show older games"), load),
  ];
  await load();
  liveSheet(msg("Earlier games"), view);
});
