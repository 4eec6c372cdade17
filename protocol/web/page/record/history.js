// The undo and redo stacks. Records share their nodes, so keeping many is cheap.

/** @import { GameRecord, TreeNode } from "../state/types.js" */
/** @typedef {{record: GameRecord, cursor: number}} UndoStep */
/** @typedef {{past: UndoStep[], future: UndoStep[]}} History The nearest step of each is last. */

/**
 * A history for JSON. Each record has indexes into `nodes`, so that a shared node is written once.
 * @typedef {{steps: History, nodes: TreeNode[]}} PackedHistory
 */

const MAX_STEPS = 100;

/** @type {History} */
export const NO_HISTORY = { past: [], future: [] };

/** @type {(history: History, before: UndoStep) => History} */
export const pushHistory = ({ past }, before) => ({
  past: [...past, before].slice(-MAX_STEPS),
  future: [],
});

/**
 * The nearest step in one direction, and the history after going there.
 * @param {History} history
 * @param {"past" | "future"} direction
 * @param {UndoStep} now
 */
export function stepHistory(history, direction, now) {
  const other = direction === "past" ? "future" : "past";
  return {
    step: history[direction].at(-1),
    history: {
      ...history,
      [direction]: history[direction].slice(0, -1),
      [other]: [...history[other], now],
    },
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

/** @type {(history: History) => PackedHistory} */
export function packHistory(history) {
  /** @type {Map<TreeNode, number>} */
  const indexes = new Map();
  const steps = mapNodes(history, (node) => {
    if (!indexes.has(node)) indexes.set(node, indexes.size);
    return indexes.get(node);
  });
  return { steps, nodes: [...indexes.keys()] };
}

/** @param {PackedHistory} pack */
export const unpackHistory = ({ steps, nodes }) => mapNodes(steps, (index) => nodes[index]);
