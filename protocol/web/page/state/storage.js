// What the browser keeps: each game under a key of its own, the solved puzzles, and for each tab
// its place.

/** @import { packHistory } from "./history.js" */
/** @import { SavedGame } from "./types.js" */

/** @typedef {{setUp: string, result: string, moves: number, opening: string}} Summary */

/**
 * @typedef {object} StorageEntry
 * @property {string} id
 * @property {string} revision New with each change of the record, and each pause.
 * @property {number} changed When the record last changed.
 * @property {Summary} summary
 * @property {SavedGame} savedGame
 */

/** @typedef {{id: string, revision: string, cursor: number}} Place */

const GAME = { prefix: "riposte-game:", version: 2 };
const PLACE = { key: "riposte-place", version: 1 };
const UNDO = { key: "riposte-undo", version: 2 };
const SOLVED = { key: "riposte-solved", version: 1 };

/** Even to name a store throws where the browser forbids them. */
export const localStore = () => localStorage;
export const sessionStore = () => sessionStorage;

/**
 * Null if there is nothing of that version.
 * @param {() => Storage} store
 * @param {{key: string, version: number}} slot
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
 * @param {{key: string, version: number}} slot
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

/** @param {string} id */
const gameSlot = (id) => ({ key: GAME.prefix + id, version: GAME.version });

/** @type {(id: string) => StorageEntry | null} */
export function readGame(id) {
  const stored = read(localStore, gameSlot(id));
  if (!stored?.sitting) return null;
  const { sitting, ...entry } = stored;
  const { score: record, ...settings } = sitting;
  return { ...entry, savedGame: { ...settings, record } };
}

/** @param {StorageEntry} entry */
export function writeGame({ savedGame: { record, ...settings }, ...entry }) {
  const sitting = { ...settings, score: record };
  return write(localStore, gameSlot(entry.id), { ...entry, sitting });
}

/** @param {string} id */
export const removeGame = (id) => localStorage.removeItem(gameSlot(id).key);

/** The last to have changed is first. */
export function listGames() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(GAME.prefix))
      .flatMap((key) => readGame(key.slice(GAME.prefix.length)) ?? [])
      .sort((one, other) => other.changed - one.changed);
  } catch {
    return [];
  }
}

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

/** @type {() => {revision: string, pack: ReturnType<typeof packHistory>} | null} */
export const readUndo = () => read(sessionStore, UNDO);

/** @type {(revision: string, pack: ReturnType<typeof packHistory>) => boolean} */
export const writeUndo = (revision, pack) => write(sessionStore, UNDO, { revision, pack });

/** @type {() => string[]} Their FENs. */
export const solvedPuzzles = () => read(localStore, SOLVED)?.fens ?? [];

/** @param {string} fen */
export const markSolved = (fen) =>
  write(localStore, SOLVED, { fens: [...new Set([...solvedPuzzles(), fen])] });
