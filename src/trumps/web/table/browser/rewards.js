// What a game has earned, for its result: stars, new cards for the album, and the next rung.

/** @import { Climb, TableProgress } from "../../../ui/browser/server.js" */
/** @import { Room, Update } from "../../../ui/browser/types.js" */
import { cardArt } from "../../../ui/browser/card.js";
import { toast } from "../../../ui/browser/dialogs.js";
import { avatar, h, picture } from "../../../ui/browser/dom.js";
import { msg, plural } from "../../../ui/browser/messages.js";
import { kept } from "../../../ui/browser/patch.js";
import { api, fetchDeck, leaveFor } from "../../shared/browser/api.js";
import { changePlayers, playRung } from "../../shared/browser/players.js";
import { code, state } from "./state.js";

const CARDS_SHOWN = 4;

let asked = "";
let lastEnded = 0;

/**
 * Fetch the players' progress if it may have changed, and say whether that was done.
 * @param {Room} room
 * @param {Update} [update] As it arrives, so that the rewards are here before the result is.
 */
export async function followProgress(room, update) {
  if (update?.ending) lastEnded = update.game_number;
  const people = room.seats.filter((seat) => !seat.bot).map((seat) => [seat.name, seat.player]);
  const asking = JSON.stringify([room.game_number, lastEnded, people]);
  if (asking === asked || !room.seats.some((seat) => seat.mine)) return false;
  asked = asking;
  /** @type {TableProgress | null} */
  const known = await api(`tables/${code}/progress`).catch(() => null);
  const wanted = known?.rewards.length ? room.decks : [];
  const decks = await Promise.all(wanted.map(fetchDeck)).catch(() => []);
  if (asking !== asked) return false;
  if (!known) asked = "";
  state.progress = known && { ...known, room, decks };
  return true;
}

/** @param {number} game Its number. */
export function rewardPanels(game) {
  if (game !== lastEnded || !state.progress) return [];
  const { rewards, room, decks } = state.progress;
  return rewards.flatMap(({ seat, player, cards, won, stars, climb }) => {
    const [{ name, you }, count] = [room.seats[seat], cards.length];
    const words = you
      ? plural("{count} new card for your album", "{count} new cards for your album", count)
      : plural("{count} new card for {name}", "{count} new cards for {name}", count, { name });
    const stickers = cards
      .slice(0, CARDS_SHOWN)
      .map(([deck, card], nth) =>
        kept([deck, card], () => h("span", { "--nth": nth }, cardArt(decks[deck], card))),
      );
    const openAlbum = async () => {
      await changePlayers(`/${player}/pick`, {});
      await leaveFor("album");
    };
    const onclick = () => openAlbum().catch(toast);
    const fan = h("span.new-stickers", { "aria-hidden": "true" }, stickers);
    return [
      climb && (won && !stars ? stoppedEarly() : starsWon(stars, climb)),
      cards.length > 0 &&
        decks.length > 0 &&
        h("button.new-cards.panel.line", { onclick }, fan, words),
    ];
  });
}

const stoppedEarly = () => h("p", msg("This game was stopped early. Play to the end for stars."));

/**
 * @param {number} stars
 * @param {Climb} climb
 */
function starsWon(stars, { goals }) {
  const row = goals.map((_, nth) => {
    const star = picture("star");
    star.classList.toggle("unearned", nth >= stars);
    star.style.setProperty("--nth", String(nth));
    return star;
  });
  const label = plural("{count} star", "{count} stars", stars);
  return h(
    "div.stars-won",
    h("span.stars", { role: "img", "aria-label": label }, row),
    goals[stars] && h("small", msg("Next star: {goal}", { goal: goals[stars] })),
  );
}

/**
 * The result's main button, if the game has beaten a rung.
 * @param {Room} room
 */
export function nextRung(room) {
  if (state.progress?.game_number !== room.game_number || room.queue.length) return null;
  const [reward] = state.progress.rewards;
  if (!reward?.climb || !reward.stars || !room.seats[reward.seat]?.you) return null;
  const { key: deck, next } = reward.climb;
  if (next.stars) {
    const href = `ladder?deck=${encodeURIComponent(deck)}`;
    return h("a.button.primary.big", { href }, picture("trophy"), msg("You are the champion!"));
  }
  const onclick = () => playRung({ player: reward.player, deck, rung: next.number }).catch(toast);
  return h(
    "button.button.primary.big",
    { onclick, "data-key": msg("Rematch") },
    avatar(next.avatar),
    msg("Next up: {name}", { name: next.name }),
  );
}
