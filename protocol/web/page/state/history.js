// Undo and redo. Scores share their nodes, so keeping many is cheap.

/** @import { Score, TreeNode } from "./types.js" */
/** @typedef {{score: Score, cursor: number}} Moment */
/** @typedef {{past: Moment[], future: Moment[]}} History The nearest of each is last. */

const MOST_STEPS = 100;

/** @type {History} */
export const NO_HISTORY = { past: [], future: [] };

/** @type {(history: History, before: Moment) => History} */
export const recorded = ({ past }, before) => ({
  past: [...past, before].slice(-MOST_STEPS),
  future: [],
});

/**
 * The nearest moment on one side, and the history as seen from there.
 * @param {History} history
 * @param {"past" | "future"} side
 * @param {Moment} now
 */
export function travelled(history, side, now) {
  const other = side === "past" ? "future" : "past";
  return {
    moment: history[side].at(-1),
    history: { ...history, [side]: history[side].slice(0, -1), [other]: [...history[other], now] },
  };
}

/**
 * @param {History} history
 * @param {(node: any) => any} convert
 * @returns {History}
 */
function mapNodes({ past, future }, convert) {
  /** @param {Moment} moment */
  const map = ({ score, cursor }) => ({
    score: { ...score, nodes: score.nodes.map(convert) },
    cursor,
  });
  return { past: past.map(map), future: future.map(map) };
}

/** @param {History} history For JSON, which would write a shared node again and again. */
export function packed(history) {
  /** @type {Map<TreeNode, number>} */
  const places = new Map();
  const moments = mapNodes(history, (node) => {
    if (!places.has(node)) places.set(node, places.size);
    return places.get(node);
  });
  return { moments, nodes: [...places.keys()] };
}

/** @param {ReturnType<typeof packed>} pack */
export const unpacked = ({ moments, nodes }) => mapNodes(moments, (place) => nodes[place]);
