// What the browser stores. For all tabs: each game and each rated result under its own key, and the
// solved puzzles. For one tab: its current game and move, and its undo history of each game.

import { fromFormat2 } from "./old_formats.js";

/** @import { PackedHistory } from "../record/history.js" */
/** @import { SavedGame } from "../state/types.js" */

/** @typedef {{setUp: string, result: string, moves: number, opening: string}} Summary */

/**
 * @typedef {object} StorageEntry
 * @property {string} id
 * @property {string} revision New with each change of the record, and with each pause.
 * @property {number} changed When the record last changed.
 * @property {Summary} summary
 * @property {SavedGame} savedGame
 */

/** @typedef {"hint" | "take-back" | "analysis" | "review"} Help */

/**
 * @typedef {object} RatedResult
 * @property {string} id The game's `resultId`.
 * @property {string} variant
 * @property {number} time When the game ended. Results are applied in this order.
 * @property {number} opponent The engine's rating.
 * @property {number} score The user's: 0, 0.5 or 1.
 */

/** @typedef {RatedResult | {id: string, help: Help}} StoredResult With help, it does not count. */

/** @typedef {{key: string, version: number}} Slot */
/** @typedef {{id: string, revision: string, cursor: number}} Place */
/** @typedef {{revision: string, cursor: number, pack: PackedHistory}} StoredUndo */

const GAME = { prefix: "riposte-game:", version: 3 };
const RESULT = { prefix: "riposte-result:", version: 1 };
const UNDO = { prefix: "riposte-undo:", version: 1 };
const PLACE = { key: "riposte-place", version: 1 };
const SOLVED = { key: "riposte-solved", version: 1 };
const NOTICE_DISMISSED = { key: "riposte-storage-notice", version: 1 };

/**
 * Games that the browser had no room for. They can be listed, reopened and exported until the tab
 * closes. The revision of each is that of its older version in the store.
 * @type {Map<string, StorageEntry>}
 */
export const unsavedGames = new Map();

/** @type {Map<string, StoredResult>} Likewise for results. */
const unsavedResults = new Map();

// These are functions because merely reading `localStorage` throws where the browser forbids it.
export const localStore = () => localStorage;
export const sessionStore = () => sessionStorage;

/**
 * Null if there is nothing of that version.
 * @param {() => Storage} store
 * @param {Slot} slot
 */
export function read(store, { key, version }) {
  try {
    const stored = JSON.parse(store().getItem(key) ?? "null");
    return stored?.version === version ? stored : null;
  } catch {
    return null;
  }
}

/**
 * False if the store is full or forbidden.
 * @param {() => Storage} store
 * @param {Slot} slot
 * @param {object} value
 */
function write(store, { key, version }, value) {
  try {
    store().setItem(key, JSON.stringify({ ...value, version }));
    return true;
  } catch {
    return false;
  }
}

/** @type {(store: () => Storage, prefix: string) => string[]} What follows the prefix in each key. */
function idsIn(store, prefix) {
  try {
    const keys = Object.keys(store()).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** @type {(kind: {prefix: string, version: number}, id: string) => Slot} */
const slotOf = ({ prefix, version }, id) => ({ key: prefix + id, version });

/** @type {(id: string) => StorageEntry | null} The version that other tabs see. */
export function readStoredGame(id) {
  const slot = slotOf(GAME, id);
  const stored = read(localStore, slot);
  if (stored?.savedGame) return stored;
  const older = read(localStore, { ...slot, version: 2 });
  return older?.sitting ? fromFormat2(older) : null;
}

/** @type {(id: string) => StorageEntry | null} This tab's latest version. */
export const readGame = (id) => unsavedGames.get(id) ?? readStoredGame(id);

/**
 * Returns false if there is no room.
 * @param {StorageEntry} entry
 */
export const writeGame = (entry) => write(localStore, slotOf(GAME, entry.id), entry);

/** @param {string} id */
export function removeGame(id) {
  unsavedGames.delete(id);
  if (readStoredGame(id)) localStorage.removeItem(slotOf(GAME, id).key);
}

/** The most recently changed is first. */
export const listGames = () =>
  [...new Set([...idsIn(localStore, GAME.prefix), ...unsavedGames.keys()])]
    .flatMap((id) => readGame(id) ?? [])
    .sort((one, other) => other.changed - one.changed);

/** @type {(kind: {prefix: string}, listener: (id: string) => void) => void} */
function onStored({ prefix }, listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) listener(key.slice(prefix.length));
  });
}

/** @param {(id: string) => void} listener Called when another tab stores a game. */
export const onGameStored = (listener) => onStored(GAME, listener);

/** @param {() => void} listener Called when another tab stores a result. */
export const onResultStored = (listener) => onStored(RESULT, listener);

/** @type {(id: string) => StoredResult | null} */
export const readResult = (id) =>
  read(localStore, slotOf(RESULT, id)) ?? unsavedResults.get(id) ?? null;

/** @param {StoredResult} result */
export function writeResult(result) {
  if (write(localStore, slotOf(RESULT, result.id), result)) unsavedResults.delete(result.id);
  else unsavedResults.set(result.id, result);
}

/** Call it when there may be room again. */
export const storeUnsavedResults = () => unsavedResults.forEach((result) => writeResult(result));

export const listResults = () =>
  [...new Set([...idsIn(localStore, RESULT.prefix), ...unsavedResults.keys()])].flatMap(
    (id) => readResult(id) ?? [],
  );

/** @type {() => Place | null} */
export const readPlace = () => read(sessionStore, PLACE);

/** @param {Place} place */
export const writePlace = (place) => write(sessionStore, PLACE, place);

/** @type {(id: string) => StoredUndo | null} */
export const readUndo = (id) => read(sessionStore, slotOf(UNDO, id));

/**
 * If there is no room, the histories of other games give way.
 * @param {string} id
 * @param {StoredUndo} undo
 */
export function writeUndo(id, undo) {
  const others = idsIn(sessionStore, UNDO.prefix);
  while (!write(sessionStore, slotOf(UNDO, id), undo) && others.length > 0)
    sessionStorage.removeItem(UNDO.prefix + others.pop());
}

/** @type {() => string[]} Their FENs. */
export const solvedPuzzles = () => read(localStore, SOLVED)?.fens ?? [];

/** @param {string} fen */
export const markSolved = (fen) =>
  write(localStore, SOLVED, { fens: [...new Set([...solvedPuzzles(), fen])] });

export const isStorageNoticeDismissed = () => read(localStore, NOTICE_DISMISSED) !== null;

export const dismissStorageNotice = () => write(localStore, NOTICE_DISMISSED, {});
