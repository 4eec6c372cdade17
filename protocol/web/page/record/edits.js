// The edits of a game record, as pure functions. Each returns a new record.

import { startsTurn } from "../views/rules_text.js";
import { childrenOf, isOnMainLine, lineEnd, mainLine, nodeOf } from "./tree.js";
import { pathTo, ROOT, siblingsOf } from "./tree.js";

/** @import { Color, GameRecord, Start, TreeNode } from "../state/types.js" */
/** @typedef {Omit<TreeNode, "id" | "parent">} NewNode A node that is not yet in a tree. */

/** @type {(tag: string[]) => boolean} */
export const isAccuracyTag = ([name]) => /^(White|Black|Riposte)Accuracy$/.test(name);

/** @param {GameRecord} record */
const freshId = ({ nodes }) => nodes.reduce((most, { id }) => Math.max(most, id), ROOT) + 1;

/**
 * A record with no variations.
 * @param {Start} start
 * @param {NewNode[]} line
 * @returns {GameRecord}
 */
export function newRecord(start, line = []) {
  const root = /** @type {TreeNode} */ ({ id: ROOT, parent: -1, token: "" });
  return {
    start,
    nodes: [root, ...line.map((added, parent) => ({ ...added, id: parent + 1, parent }))],
    last: line.length,
    names: { white: "?", black: "?" },
    tags: [],
    ending: null,
  };
}

/** @type {(record: GameRecord, id: number) => GameRecord} The moves up to a node, without annotations or a sealed choice. */
export const movesUpTo = (record, id) =>
  newRecord(
    record.start,
    pathTo(record, id).flatMap(({ token, ply, isSealed }) => (isSealed ? [] : [{ token, ply }])),
  );

/** @type {(record: GameRecord, id: number, changes: Partial<TreeNode>) => GameRecord} */
export const updateNode = (record, id, changes) => ({
  ...record,
  nodes: record.nodes.map((node) => (node.id === id ? { ...node, ...changes } : node)),
});

/** @type {(record: GameRecord, last: number) => GameRecord} The old result and accuracy tags no longer apply. */
const withLastNode = (record, last) => ({
  ...record,
  last,
  ending: null,
  tags: record.tags.filter((tag) => !isAccuracyTag(tag)),
});

/** @type {(record: GameRecord, id: number) => GameRecord} */
function makeFirstChild(record, id) {
  const [root, ...others] = record.nodes.filter((node) => node.id !== id);
  return { ...record, nodes: [root, nodeOf(record, id), ...others] };
}

/**
 * A sealed choice matches no token, or trying each token would reveal it.
 * @type {(record: GameRecord, parent: number, token: string) => TreeNode | undefined}
 */
export const childWith = (record, parent, token) =>
  childrenOf(record, parent).find((child) => child.token === token && !child.isSealed);

/**
 * The variation's nodes are the last ones of the new record.
 * @param {GameRecord} record
 * @param {number} parent
 * @param {NewNode[]} line
 * @returns {GameRecord}
 */
export function addVariation(record, parent, line) {
  const first = freshId(record);
  const nodes = line.map((added, index) => ({
    ...added,
    id: first + index,
    parent: index === 0 ? parent : first + index - 1,
  }));
  return { ...record, nodes: [...record.nodes, ...nodes] };
}

/**
 * Adds an action to the main line. If a variation starts with that action, its node is reused.
 * @param {GameRecord} record
 * @param {NewNode} added
 */
export function extendMainLine(record, added) {
  const existing = added.isSealed ? undefined : childWith(record, record.last, added.token);
  const id = existing?.id ?? freshId(record);
  const grown = existing
    ? updateNode(record, id, added)
    : addVariation(record, record.last, [added]);
  return withLastNode(siblingsOf(grown, id).length > 1 ? makeFirstChild(grown, id) : grown, id);
}

/**
 * Deletes a node and all that follows it.
 * @param {GameRecord} record
 * @param {number} id
 */
export function deleteFrom(record, id) {
  const deleted = new Set([id]);
  for (const each of deleted) for (const child of childrenOf(record, each)) deleted.add(child.id);
  const rest = { ...record, nodes: record.nodes.filter((node) => !deleted.has(node.id)) };
  return deleted.has(record.last) ? withLastNode(rest, nodeOf(record, id).parent) : rest;
}

/** @param {GameRecord} record The record as it may be saved or shared. */
export const withoutSealed = (record) =>
  record.nodes
    .filter(({ isSealed }) => isSealed)
    .reduce((rest, { id }) => ({ ...deleteFrom(rest, id), ending: record.ending }), record);

/**
 * Moves a node's variation up one level. From the first level it becomes the main line.
 * @param {GameRecord} record
 * @param {number} id
 */
export function promoteVariation(record, id) {
  const fork = pathTo(record, id).findLast(
    (node) => node.parent === record.last || siblingsOf(record, node.id)[0] !== node,
  );
  if (!fork) return record;
  const reordered = makeFirstChild(record, fork.id);
  return isOnMainLine(record, fork.parent)
    ? withLastNode(reordered, lineEnd(record, id))
    : reordered;
}

/**
 * The first action that a take-back undoes. That is the start of a variation's last turn, or on the
 * main line the start of a human's last turn.
 * @param {GameRecord} record
 * @param {number} cursor
 * @param {Color[]} engines
 */
export function takeBackPoint(record, cursor, engines) {
  if (!isOnMainLine(record, cursor)) {
    return pathTo(record, lineEnd(record, cursor)).findLast(
      ({ id, parent, ply }) =>
        startsTurn(ply.phase) || parent === record.last || siblingsOf(record, id).length > 1,
    );
  }
  const line = mainLine(record);
  const point = line.findLast(({ ply }) => !engines.includes(ply.actor) && startsTurn(ply.phase));
  // An army that has been seen is no secret, so both sides pick again.
  return point?.ply.phase === "army" ? line[0] : point;
}

/**
 * Undone moves that lead to variations stay, as a variation themselves.
 * @param {GameRecord} record
 * @param {TreeNode} point
 */
export function takeBackTo(record, point) {
  if (!isOnMainLine(record, point.id)) return deleteFrom(record, point.id);
  const line = mainLine(record);
  const undone = line.slice(line.indexOf(point));
  const keptUpTo = undone.findLastIndex(
    ({ id }) => childrenOf(record, id).length > (id === record.last ? 0 : 1),
  );
  const firstGone = undone[keptUpTo + 1];
  return withLastNode(firstGone ? deleteFrom(record, firstGone.id) : record, point.parent);
}

/**
 * Seals the army or bid that the game now ends with. The engine's is forgotten, and will be drawn
 * again. If the choice has variations that depend on it, they stay under an unsealed copy.
 * @param {GameRecord} record
 * @param {Color[]} engines
 */
export function sealLast(record, engines) {
  const { id, parent, token, ply, times, clock, isSealed, comment } = nodeOf(record, record.last);
  if (isSealed) return record;
  const isEngine = engines.includes(ply.actor);
  const hidden = ply.phase === "army" ? "army?" : "bid?";
  const choice = isEngine ? { token: hidden, ply: { ...ply, san: hidden } } : { token, ply };
  const needsCopy = childrenOf(record, id).length > 0 || (isEngine && comment);
  if (!needsCopy) return updateNode(record, id, { ...choice, isSealed: true });
  return extendMainLine({ ...record, last: parent }, { ...choice, times, clock, isSealed: true });
}
