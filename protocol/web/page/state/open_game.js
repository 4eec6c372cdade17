// The ways in which a game comes to the board: new, or from the browser's store.

import { capitalised } from "../views/dom.js";
import { NO_HISTORY, unpacked } from "./history.js";
import { Keeper } from "./autosave.js";
import { COLORS, opposite } from "../views/rules_text.js";
import { withPlies } from "./positions.js";
import { readPlace, readUndo } from "./storage.js";
import { hasNode } from "./tree.js";

/** @import { History } from "./history.js" */
/** @import { StoredGame } from "./storage.js" */
/** @import { Color, Score, Sitting } from "./types.js" */

/**
 * All that a session needs to take up a game.
 * @typedef {{sitting: Sitting, cursor: number, history: History, keeper: Keeper | null}} Seating
 */

/** @typedef {{opponent: string, side: string, level: number, time: string}} Terms */

/** @type {(score: Score) => Sitting} An untimed game for two people. */
export const friendly = (score) => ({
  score,
  engines: [],
  level: 3,
  clock: null,
  bottom: "white",
  isPaused: false,
});

/**
 * @param {Score} score
 * @param {Terms} terms As the dialog for a new game has them.
 * @returns {Sitting}
 */
export function agreed(score, { opponent, side, level, time }) {
  const chosen =
    side === "random" ? COLORS[Math.floor(Math.random() * 2)] : /** @type {Color} */ (side);
  const bottom = opponent === "engine" ? chosen : "white";
  const engines = { engine: [opposite(bottom)], self: COLORS }[opponent] ?? [];
  /** @param {Color} color */
  const name = (color) => {
    if (engines.includes(color)) return `Riposte level ${level}`;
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
    score: { ...score, tags, names: { white: name("white"), black: name("black") } },
    engines,
    level,
    clock: time ? { initial, increment: seconds * 1000, remaining } : null,
    bottom,
    isPaused: false,
  };
}

/**
 * @param {Sitting} sitting
 * @param {Keeper | null} keeper Null for one that is never stored.
 * @returns {Seating}
 */
export const seated = (sitting, keeper = new Keeper(null)) => ({
  sitting,
  cursor: sitting.score.last,
  history: NO_HISTORY,
  keeper,
});

/**
 * With this tab's place in it and its undo, if it is as the tab left it.
 * @param {StoredGame} stored
 * @returns {Promise<Seating>}
 */
export async function reseated(stored) {
  const score = await withPlies(stored.sitting.score);
  const [place, undo] = [readPlace(), readUndo()];
  const hasPlace = place?.revision === stored.revision && hasNode(score, place.cursor);
  return {
    sitting: { ...stored.sitting, score },
    cursor: hasPlace ? place.cursor : score.last,
    history: undo?.revision === stored.revision ? unpacked(undo.pack) : NO_HISTORY,
    keeper: new Keeper(score, stored),
  };
}
