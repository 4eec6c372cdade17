// Queries on the move tree of a game record.

/** @import { Game, Ply, GameRecord, Start, TreeNode } from "../state/types.js" */

export const ROOT = 0;

/** @typedef {{nodes: Map<number, TreeNode>, children: Map<number, TreeNode[]>}} Index */

/** @type {WeakMap<TreeNode[], Index>} */
const indexes = new WeakMap();

/** @param {GameRecord} record */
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

/** @type {(record: GameRecord, id: number) => boolean} */
export const hasNode = (record, id) => indexOf(record).nodes.has(id);

/** @type {(record: GameRecord, id: number) => TreeNode} */
export const nodeOf = (record, id) => /** @type {TreeNode} */ (indexOf(record).nodes.get(id));

/** @type {(record: GameRecord, id: number) => TreeNode[]} The one on the main line is first. */
export const childrenOf = (record, id) => indexOf(record).children.get(id) ?? [];

/** @type {(record: GameRecord, id: number) => TreeNode[]} Includes the node itself. */
export const siblingsOf = (record, id) => childrenOf(record, nodeOf(record, id).parent);

/**
 * The nodes from the start to this one, without the root.
 * @param {GameRecord} record
 * @param {number} id
 */
export function pathTo(record, id) {
  const path = [];
  for (let node = nodeOf(record, id); node.id !== ROOT; node = nodeOf(record, node.parent))
    path.push(node);
  return path.reverse();
}

/** @param {GameRecord} record */
export const mainLine = (record) => pathTo(record, record.last);

/** @type {(record: GameRecord, id: number) => boolean} */
export const isOnMainLine = (record, id) =>
  id === ROOT || mainLine(record).some((node) => node.id === id);

/**
 * The last node of the line through a node.
 * @param {GameRecord} record
 * @param {number} id
 */
export function lineEnd(record, id) {
  while (id !== record.last && childrenOf(record, id).length > 0) id = childrenOf(record, id)[0].id;
  return id;
}

/**
 * The nodes that play the same actions as a path of another version of the record. The result is
 * shorter than the path if the record no longer has all of it.
 * @param {GameRecord} record
 * @param {TreeNode[]} path
 */
export function matchPath(record, path) {
  /** @type {TreeNode[]} */
  const matched = [];
  for (const { id, token } of path) {
    const children = childrenOf(record, matched.at(-1)?.id ?? ROOT);
    const candidates = children.filter((child) => child.token === token && !child.isSealed);
    if (candidates.length === 0) break;
    matched.push(candidates.find((child) => child.id === id) ?? candidates[0]);
  }
  return matched;
}

/** @type {(record: GameRecord, id: number) => Game} */
export const gameAt = (record, id) => ({
  ...record.start,
  tokens: pathTo(record, id).map(({ token }) => token),
});

/**
 * A cache key for the position after a node. It stays the same through every edit of the record.
 * @type {(record: GameRecord, id: number) => Ply | Start}
 */
export const positionKey = (record, id) => nodeOf(record, id).ply ?? record.start;

/**
 * The record as it is stored and sent. The server can work the plies out again.
 * @param {GameRecord} record
 * @returns {any}
 */
export const withoutPlies = (record) => ({
  ...record,
  nodes: record.nodes.map((node) => ({ ...node, ply: undefined })),
});
