// Converts stored games of formats 1 and 2 to today's form.

import { newRecord } from "../record/edits.js";

/** @import { StorageEntry } from "./storage.js" */
/** @import { ClockState, Color, Ending, Game, GameRecord, SavedGame } from "../state/types.js" */

/**
 * What both formats store of the players and the board.
 * @typedef {object} OldSettings
 * @property {Color[]} engines
 * @property {number} level From 1 to 8.
 * @property {ClockState | null} clock
 * @property {Color} bottom
 * @property {boolean} [isPaused]
 */

/**
 * @typedef {object} Format1Record
 * @property {Game} game
 * @property {Record<Color, string>} names
 * @property {Record<number, string>} comments Keyed by the number of plies before them.
 * @property {string[][]} tags
 * @property {Ending | null} ending
 */

/** Levels 1 to 7 were Skill Level 0, 3, 6 and so on. Level 8 was full strength. */
const RATING_OF_LEVEL = [800, 1100, 1400, 1700, 2000, 2300, 2600];

/**
 * An old game is never rated, because its hints and take-backs were not recorded.
 * @type {(record: GameRecord, settings: OldSettings) => SavedGame}
 */
const toSavedGame = (record, { engines, level, clock, bottom, isPaused = false }) => ({
  record,
  engines,
  engineRating: RATING_OF_LEVEL[level - 1] ?? null,
  engineArmy: null,
  resultId: null,
  clock,
  bottom,
  isPaused,
});

/**
 * @param {Format1Record & OldSettings} first
 * @param {boolean} endsSealed
 */
export function fromFormat1(first, endsSealed) {
  const { game, names, comments, tags, ending, clock } = first;
  const { tokens, ...start } = game;
  // Earlier times were not kept, so a take-back leaves the clocks as they are.
  const times = clock?.remaining.white && clock.remaining.black ? clock.remaining : undefined;
  const record = newRecord(start, /** @type {any} */ (tokens.map((token) => ({ token }))));
  const nodes = record.nodes.map((node) => ({
    ...node,
    comment: comments[node.id],
    times,
    isSealed: (node.id === record.last && endsSealed) || undefined,
  }));
  return toSavedGame({ ...record, nodes, names, tags, ending }, first);
}

/**
 * @param {Omit<StorageEntry, "savedGame"> & {sitting: OldSettings & {score: GameRecord}}} second
 * @returns {StorageEntry}
 */
export const fromFormat2 = ({ sitting, ...entry }) => ({
  ...entry,
  savedGame: toSavedGame(sitting.score, sitting),
});
