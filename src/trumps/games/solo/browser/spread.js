// How to lay a number of cards out in rows. Lengths are in rem.

const [NARROWEST, WIDEST] = [3.8, 13];
const [SLIM, SQUAT] = [0.62, 0.92];
/** What a place takes besides its card: the gaps, and its number. */
const [BESIDE, BELOW] = [0.4, 1.6];

/**
 * The largest cards that fit, with a liking for few rows. If none would be legible, it is `long`.
 * @param {number} count
 * @param {number} across
 * @param {number} down
 */
export function spread(count, across, down) {
  let best = { columns: 1, width: 0, height: 0, long: false };
  let bestWorth = 0;
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const room = down / rows - BELOW;
    const width = Math.min(across / columns - BESIDE, room * SQUAT, WIDEST);
    const height = Math.min(room, width / SLIM);
    const worth = (width * height) / rows ** 0.3;
    if (width < NARROWEST || worth <= bestWorth) continue;
    best = { columns, width, height, long: false };
    bestWorth = worth;
  }
  if (bestWorth) return best;
  const columns = Math.max(1, Math.floor(across / (NARROWEST + BESIDE)));
  const width = across / columns - BESIDE;
  return { columns, width, height: width / 0.7, long: true };
}
