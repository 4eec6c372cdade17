// Mark Glickman's Glicko rating system, with each game as a rating period of its own. The engine's
// rating is taken as exact.

/** @typedef {{rating: number, deviation: number}} Rating */

/** @type {Rating} Most users are new to these games. The large deviation lets a few games decide. */
export const INITIAL_RATING = { rating: 1200, deviation: 500 };

/** Glicko's c: the deviation that is added before each game, since a player's strength drifts. */
const DRIFT = 20;
const PROVISIONAL_DEVIATION = 150;
const Q = Math.LN10 / 400;

/** @param {Rating} rating */
export const isProvisional = ({ deviation }) => deviation > PROVISIONAL_DEVIATION;

/**
 * @param {Rating} before
 * @param {number} opponent The opponent's rating.
 * @param {number} score 0, 0.5 or 1.
 * @returns {Rating}
 */
export function ratingAfter({ rating, deviation }, opponent, score) {
  const expected = 1 / (1 + Math.exp(Q * (opponent - rating)));
  const variance = 1 / (1 / (deviation ** 2 + DRIFT ** 2) + Q ** 2 * expected * (1 - expected));
  return { rating: rating + Q * variance * (score - expected), deviation: Math.sqrt(variance) };
}
