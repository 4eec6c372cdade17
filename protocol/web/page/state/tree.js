// Questions about the tree of a score.

/** @import { Game, Ply, Score, Start, TreeNode } from "./types.js" */

export const ROOT = 0;

/** @typedef {{nodes: Map<number, TreeNode>, children: Map<number, TreeNode[]>}} Index */

/** @type {WeakMap<TreeNode[], Index>} */
const indexes = new WeakMap();

/** @param {Score} score */
function indexOf({ nodes }) {
  const known = indexes.get(nodes);
  if (known) return known;
  /** @type {Index} */
  const index = {
    nodes: new Map(nodes.map((node) => [node.id, node])),
    children: new Map(nodes.map(({ id }) => [id, []])),
  };
  for (const node of nodes) index.children.get(node.parent)?.push(node);
  indexes.set(nodes, index);
  return index;
}

/** @type {(score: Score, id: number) => boolean} */
export const hasNode = (score, id) => indexOf(score).nodes.has(id);

/** @type {(score: Score, id: number) => TreeNode} */
export const nodeOf = (score, id) => /** @type {TreeNode} */ (indexOf(score).nodes.get(id));

/** @type {(score: Score, id: number) => TreeNode[]} One that goes on with the game is first. */
export const childrenOf = (score, id) => indexOf(score).children.get(id) ?? [];

/** @type {(score: Score, id: number) => TreeNode[]} The node is among them. */
export const siblingsOf = (score, id) => childrenOf(score, nodeOf(score, id).parent);

/**
 * The nodes that lead to one, without the root.
 * @param {Score} score
 * @param {number} id
 */
export function pathTo(score, id) {
  const path = [];
  for (let node = nodeOf(score, id); node.id !== ROOT; node = nodeOf(score, node.parent))
    path.push(node);
  return path.reverse();
}

/** @param {Score} score */
export const mainLine = (score) => pathTo(score, score.last);

/** @type {(score: Score, id: number) => boolean} */
export const isInGame = (score, id) =>
  id === ROOT || mainLine(score).some((node) => node.id === id);

/**
 * Where the line through a node ends.
 * @param {Score} score
 * @param {number} id
 */
export function lineEnd(score, id) {
  while (id !== score.last && childrenOf(score, id).length > 0) id = childrenOf(score, id)[0].id;
  return id;
}

/** @type {(score: Score, id: number) => Game} */
export const gameAt = (score, id) => ({
  ...score.start,
  tokens: pathTo(score, id).map(({ token }) => token),
});

/**
 * Stands for the position after a node, and stays the same through every edit of the score.
 * @type {(score: Score, id: number) => Ply | Start}
 */
export const positionKey = (score, id) => nodeOf(score, id).ply ?? score.start;

/**
 * What is stored and sent. The server works the plies out again.
 * @param {Score} score
 * @returns {any}
 */
export const withoutPlies = (score) => ({
  ...score,
  nodes: score.nodes.map((node) => ({ ...node, ply: undefined })),
});
