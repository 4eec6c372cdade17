// Prepares a game for the board: a new one, or one from the browser's storage.

import { capitalised } from "../views/dom.js";
import { COLORS, opposite } from "../views/rules_text.js";
import { Autosave } from "../storage/autosave.js";
import { NO_HISTORY, unpackHistory } from "../record/history.js";
import { newId, randomItem } from "./random.js";
import { withPlies } from "./positions.js";
import { readPlace, readUndo } from "../storage/storage.js";
import { hasNode } from "../record/tree.js";

/** @import { History } from "../record/history.js" */
/** @import { StorageEntry } from "../storage/storage.js" */
/** @import { Color, GameRecord, SavedGame } from "./types.js" */

/**
 * A game with the tab's cursor, undo history and autosave.
 * @typedef {{savedGame: SavedGame, cursor: number, history: History, autosave: Autosave | null}} OpenGame
 */

/**
 * The choices of the New game dialog.
 * @typedef {object} GameSettings
 * @property {string} opponent
 * @property {string} side
 * @property {string} time
 * @property {SavedGame["engineRating"]} engineRating
 * @property {SavedGame["engineArmy"]} engineArmy
 * @property {boolean} isFromStart False for a game that continues the position on the board.
 */

/** @type {(record: GameRecord) => SavedGame} An untimed game for two people. */
export const twoPlayerGame = (record) => ({
  record,
  engines: [],
  engineRating: null,
  engineArmy: null,
  resultId: null,
  clock: null,
  bottom: "white",
  isPaused: false,
});

/**
 * @param {GameRecord} record
 * @param {GameSettings} settings
 * @returns {SavedGame}
 */
export function configuredGame(record, settings) {
  const { opponent, side, time, engineRating, engineArmy, isFromStart } = settings;
  const chosen = side === "random" ? randomItem(COLORS) : /** @type {Color} */ (side);
  const bottom = opponent === "engine" ? chosen : "white";
  const engines = { engine: [opposite(bottom)], self: COLORS }[opponent] ?? [];
  /** @param {Color} color */
  const name = (color) => {
    if (engines.includes(color)) return engineRating ? `Riposte ${engineRating}` : "Riposte";
    return engines.length > 0 ? "You" : capitalised(color);
  };
  const [minutes, seconds] = time.split("+").map(Number);
  const initial = minutes * 60_000;
  const remaining = { white: initial, black: initial };
  // Swedish writes the year first, as PGN does.
  const today = new Date().toLocaleDateString("sv").replaceAll("-", ".");
  const tags = [
    ["Date", today],
    ["TimeControl", time ? `${minutes * 60}+${seconds}` : "-"],
  ];
  return {
    record: { ...record, tags, names: { white: name("white"), black: name("black") } },
    engines,
    engineRating,
    engineArmy,
    resultId: engines.length === 1 && engineRating !== null && isFromStart ? newId() : null,
    clock: time ? { initial, increment: seconds * 1000, remaining } : null,
    bottom,
    isPaused: false,
  };
}

/**
 * @param {SavedGame} savedGame
 * @param {Autosave | null} autosave Null for a game that is never stored.
 * @returns {OpenGame}
 */
export const toOpenGame = (savedGame, autosave = new Autosave(null)) => ({
  savedGame,
  cursor: savedGame.record.last,
  history: NO_HISTORY,
  autosave,
});

/**
 * Restores this tab's cursor and undo history too, unless another tab has changed the game.
 * @param {StorageEntry} stored
 * @returns {Promise<OpenGame>}
 */
export async function restoreOpenGame(stored) {
  const record = await withPlies(stored.savedGame.record);
  const undo = readUndo(stored.id);
  const place = [readPlace(), undo].find(
    (each) => each?.revision === stored.revision && hasNode(record, each.cursor),
  );
  return {
    savedGame: { ...stored.savedGame, record },
    cursor: place?.cursor ?? record.last,
    history: undo?.revision === stored.revision ? unpackHistory(undo.pack) : NO_HISTORY,
    autosave: new Autosave(record, stored),
  };
}
