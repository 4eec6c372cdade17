// Which games count for the user's rating, and the rating that follows from them.
//
// A rated game gets one stored result: its score, or the first help that the user had in it. That is
// never replaced, so no reload, undo or second tab can count a game twice. The rating itself is not
// stored, so two tabs cannot overwrite each other's update.

import { listResults, readResult, writeResult } from "../storage/storage.js";
import { INITIAL_RATING, ratingAfter } from "./glicko.js";

/** @import { SavedGame } from "../state/types.js" */
/** @import { Help, RatedResult } from "../storage/storage.js" */
/** @import { Rating } from "./glicko.js" */

/** @typedef {Rating & {result?: RatedResult}} RatingPoint A rating, and the result that led to it. */

/** @type {(variant: string) => RatedResult[]} Oldest first. */
const resultsOf = (variant) =>
  listResults()
    .filter((result) => "score" in result)
    .filter((result) => result.variant === variant)
    .sort((one, other) => one.time - other.time || one.id.localeCompare(other.id));

/**
 * The initial rating, and then the rating after each game.
 * @param {string} variant
 */
export function ratingHistory(variant) {
  /** @type {RatingPoint[]} */
  const history = [INITIAL_RATING];
  for (const result of resultsOf(variant)) {
    const rating = ratingAfter(history[history.length - 1], result.opponent, result.score);
    history.push({ ...rating, result });
  }
  return history;
}

/** @type {(variant: string) => Rating} */
export const currentRating = (variant) => ratingHistory(variant).at(-1) ?? INITIAL_RATING;

/** @type {(game: SavedGame) => boolean} Whether its result is still to be counted. */
export const isStillRated = ({ resultId }) => resultId !== null && readResult(resultId) === null;

/**
 * Returns whether the game was rated until now.
 * @param {SavedGame} game
 * @param {Help} help
 */
export function markUnrated(game, help) {
  if (!game.resultId || !isStillRated(game)) return false;
  writeResult({ id: game.resultId, help });
  return true;
}

/** @type {(game: SavedGame, result: string) => number} The user's score, from a result such as "1-0". */
export function userScore({ engines }, result) {
  const whites = { "1-0": 1, "0-1": 0 }[result] ?? 0.5;
  return engines.includes("white") ? 1 - whites : whites;
}

/**
 * Does nothing if the game is unrated or has been counted.
 * @param {SavedGame} game
 * @param {string} result
 */
export function countResult(game, result) {
  const { resultId: id, engineRating: opponent, record } = game;
  if (!id || opponent === null || !isStillRated(game)) return;
  const { variant } = record.start;
  // The order must hold even if the computer's clock has been set back.
  const time = Math.max(Date.now(), (resultsOf(variant).at(-1)?.time ?? 0) + 1);
  writeResult({ id, variant, time, opponent, score: userScore(game, result) });
}
