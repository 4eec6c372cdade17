// Undo and redo. Scores share their nodes, so keeping many is cheap.

/** @import { GameRecord, TreeNode } from "./types.js" */
/** @typedef {{record: GameRecord, cursor: number}} UndoStep */
/** @typedef {{past: UndoStep[], future: UndoStep[]}} History The nearest of each is last. */

const MAX_STEPS = 100;

/** @type {History} */
export const NO_HISTORY = { past: [], future: [] };

/** @type {(history: History, before: UndoStep) => History} */
export const pushHistory = ({ past }, before) => ({
  past: [...past, before].slice(-MAX_STEPS),
  future: [],
});

/**
 * The nearest step on one side, and the history as seen from there.
 * @param {History} history
 * @param {"past" | "future"} side
 * @param {UndoStep} now
 */
export function stepHistory(history, side, now) {
  const other = side === "past" ? "future" : "past";
  return {
    step: history[side].at(-1),
    history: { ...history, [side]: history[side].slice(0, -1), [other]: [...history[other], now] },
  };
}

/**
 * @param {History} history
 * @param {(node: any) => any} convert
 * @returns {History}
 */
function mapNodes({ past, future }, convert) {
  /** @param {UndoStep} step */
  const map = ({ record, cursor }) => ({
    record: { ...record, nodes: record.nodes.map(convert) },
    cursor,
  });
  return { past: past.map(map), future: future.map(map) };
}

/** @param {History} history For JSON, which would write a shared node again and again. */
export function packHistory(history) {
  /** @type {Map<TreeNode, number>} */
  const places = new Map();
  const moments = mapNodes(history, (node) => {
    if (!places.has(node)) places.set(node, places.size);
    return places.get(node);
  });
  return { moments, nodes: [...places.keys()] };
}

/** @param {ReturnType<typeof packHistory>} pack */
export const unpackHistory = ({ moments, nodes }) => mapNodes(moments, (place) => nodes[place]);
