// What the browser keeps: each game under a key of its own, the solved puzzles, and for each tab
// its place.

/** @import { packed } from "./history.js" */
/** @import { Sitting } from "./types.js" */

/** @typedef {{setUp: string, result: string, moves: number, opening: string}} Summary */

/**
 * @typedef {object} StoredGame
 * @property {string} id
 * @property {string} revision New with each change of the score, and each pause.
 * @property {number} changed When the score last changed.
 * @property {Summary} summary
 * @property {Sitting} sitting
 */

/** @typedef {{id: string, revision: string, cursor: number}} Place */

const GAME = { prefix: "riposte-game:", version: 2 };
const PLACE = { key: "riposte-place", version: 1 };
const UNDO = { key: "riposte-undo", version: 1 };
const SOLVED = { key: "riposte-solved", version: 1 };

/** Even to name a store throws where the browser forbids them. */
export const forAllTabs = () => localStorage;
export const forThisTab = () => sessionStorage;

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

/** @type {(id: string) => StoredGame | null} */
export const readGame = (id) => read(forAllTabs, gameSlot(id));

/** @param {StoredGame} game */
export const writeGame = (game) => write(forAllTabs, gameSlot(game.id), game);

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
export function watchGames(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(GAME.prefix)) listener(key.slice(GAME.prefix.length));
  });
}

/** @type {() => Place | null} */
export const readPlace = () => read(forThisTab, PLACE);

/** @param {Place} place */
export const writePlace = (place) => write(forThisTab, PLACE, place);

/** @type {() => {revision: string, pack: ReturnType<typeof packed>} | null} */
export const readUndo = () => read(forThisTab, UNDO);

/** @type {(revision: string, pack: ReturnType<typeof packed>) => boolean} */
export const writeUndo = (revision, pack) => write(forThisTab, UNDO, { revision, pack });

/** @type {() => string[]} Their FENs. */
export const solvedPuzzles = () => read(forAllTabs, SOLVED)?.fens ?? [];

/** @param {string} fen */
export const markSolved = (fen) =>
  write(forAllTabs, SOLVED, { fens: [...new Set([...solvedPuzzles(), fen])] });
