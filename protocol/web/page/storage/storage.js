// What the browser stores. For all tabs: each game under its own key, and the solved puzzles. For
// one tab: its current game and move, and its undo history of each game.

/** @import { PackedHistory } from "../record/history.js" */
/** @import { SavedGame } from "../state/types.js" */

/** @typedef {{setUp: string, result: string, moves: number, opening: string}} Summary */

/**
 * @typedef {object} StorageEntry
 * @property {string} id
 * @property {string} revision New with each change of the record, and with each pause.
 * @property {number} changed When the record last changed.
 * @property {Summary} summary
 * @property {SavedGame} savedGame Format 2 calls it "sitting", and its record "score".
 */

/** @typedef {{key: string, version: number}} Slot */
/** @typedef {{id: string, revision: string, cursor: number}} Place */
/** @typedef {{revision: string, cursor: number, pack: PackedHistory}} StoredUndo */

const GAME = { prefix: "riposte-game:", version: 2 };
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
  const stored = read(localStore, slotOf(GAME, id));
  if (!stored?.sitting) return null;
  const { sitting, ...entry } = stored;
  const { score: record, ...settings } = sitting;
  return { ...entry, savedGame: { ...settings, record } };
}

/** @type {(id: string) => StorageEntry | null} This tab's latest version. */
export const readGame = (id) => unsavedGames.get(id) ?? readStoredGame(id);

/**
 * Returns false if there is no room.
 * @param {StorageEntry} entry
 */
export function writeGame({ savedGame: { record, ...settings }, ...entry }) {
  const sitting = { ...settings, score: record };
  return write(localStore, slotOf(GAME, entry.id), { ...entry, sitting });
}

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

/** @param {(id: string) => void} listener Called when another tab stores a game. */
export function onGameStored(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(GAME.prefix)) listener(key.slice(GAME.prefix.length));
  });
}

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
