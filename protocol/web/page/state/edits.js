// The changes that can be made to a record. Each returns a new one.

import { opensTurn } from "../views/rules_text.js";
import { childrenOf, isOnMainLine, lineEnd, mainLine, nodeOf, pathTo } from "./tree.js";
import { ROOT, siblingsOf } from "./tree.js";

/** @import { Color, GameRecord, Start, TreeNode } from "./types.js" */
/** @typedef {Omit<TreeNode, "id" | "parent">} NewNode A node that has no place in a tree yet. */

/** @type {(tag: string[]) => boolean} */
const isAccuracy = ([name]) => name === "WhiteAccuracy" || name === "BlackAccuracy";

/** @param {GameRecord} record */
const freshId = ({ nodes }) => nodes.reduce((most, { id }) => Math.max(most, id), ROOT) + 1;

/**
 * A game of one line.
 * @param {Start} start
 * @param {NewNode[]} line
 * @returns {GameRecord}
 */
export function newScore(start, line = []) {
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

/** @type {(record: GameRecord, id: number) => GameRecord} The way to a node, with nothing said of it. */
export const bareLine = (record, id) =>
  newScore(
    record.start,
    pathTo(record, id).flatMap(({ token, ply, isSealed }) => (isSealed ? [] : [{ token, ply }])),
  );

/** @type {(record: GameRecord, id: number, changes: Partial<TreeNode>) => GameRecord} */
export const amended = (record, id, changes) => ({
  ...record,
  nodes: record.nodes.map((node) => (node.id === id ? { ...node, ...changes } : node)),
});

/** @type {(record: GameRecord, last: number) => GameRecord} What was said of the old game's end is void. */
const endingAt = (record, last) => ({
  ...record,
  last,
  ending: null,
  tags: record.tags.filter((tag) => !isAccuracy(tag)),
});

/** @type {(record: GameRecord, id: number) => GameRecord} */
function firstOfSiblings(record, id) {
  const [root, ...others] = record.nodes.filter((node) => node.id !== id);
  return { ...record, nodes: [root, nodeOf(record, id), ...others] };
}

/**
 * A sealed choice matches nothing, or trying each would find it out.
 * @type {(record: GameRecord, parent: number, token: string) => TreeNode | undefined}
 */
export const childWith = (record, parent, token) =>
  childrenOf(record, parent).find((child) => child.token === token && !child.isSealed);

/**
 * Adds a side line. The nodes of the line are the last of the new record.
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
 * Goes on with the game, along a side line if that starts alike.
 * @param {GameRecord} record
 * @param {NewNode} added
 */
export function extended(record, added) {
  const twin = added.isSealed ? undefined : childWith(record, record.last, added.token);
  const id = twin?.id ?? freshId(record);
  const grown = twin ? amended(record, id, added) : addVariation(record, record.last, [added]);
  return endingAt(siblingsOf(grown, id).length > 1 ? firstOfSiblings(grown, id) : grown, id);
}

/**
 * Deletes a node and all that follows it.
 * @param {GameRecord} record
 * @param {number} id
 */
export function deleteFrom(record, id) {
  const doomed = new Set([id]);
  for (const each of doomed) for (const child of childrenOf(record, each)) doomed.add(child.id);
  const rest = { ...record, nodes: record.nodes.filter((node) => !doomed.has(node.id)) };
  return doomed.has(record.last) ? endingAt(rest, nodeOf(record, id).parent) : rest;
}

/** @param {GameRecord} record What may leave the page. */
export const withoutSealed = (record) =>
  record.nodes
    .filter(({ isSealed }) => isSealed)
    .reduce((rest, { id }) => ({ ...deleteFrom(rest, id), ending: record.ending }), record);

/**
 * Moves the side line of a node up a level, which from the first level makes it the game.
 * @param {GameRecord} record
 * @param {number} id
 */
export function promoteVariation(record, id) {
  const fork = pathTo(record, id).findLast(
    (node) => node.parent === record.last || siblingsOf(record, node.id)[0] !== node,
  );
  if (!fork) return record;
  const reordered = firstOfSiblings(record, fork.id);
  return isOnMainLine(record, fork.parent) ? endingAt(reordered, lineEnd(record, id)) : reordered;
}

/**
 * The first action that a take-back undoes. In a side line that is its last turn, and in the game
 * the last turn of a person.
 * @param {GameRecord} record
 * @param {number} cursor
 * @param {Color[]} engines
 */
export function takeBackPoint(record, cursor, engines) {
  if (!isOnMainLine(record, cursor)) {
    return pathTo(record, lineEnd(record, cursor)).findLast(
      ({ id, parent, ply }) =>
        opensTurn(ply.phase) || parent === record.last || siblingsOf(record, id).length > 1,
    );
  }
  const line = mainLine(record);
  const point = line.findLast(({ ply }) => !engines.includes(ply.actor) && opensTurn(ply.phase));
  // An army that has been seen is no secret, so both sides pick again.
  return point?.ply.phase === "army" ? line[0] : point;
}

/**
 * Moves of the game that lead to side lines stay, as a side line themselves.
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
  return endingAt(firstGone ? deleteFrom(record, firstGone.id) : record, point.parent);
}

/**
 * Takes over what a review says of the moves that are still there, and its better lines. A comment
 * that was edited meanwhile stays.
 * @param {GameRecord} record
 * @param {TreeNode[]} asked The main line, as it was when the review began.
 * @param {GameRecord} review
 */
export function mergeReview(record, asked, review) {
  let result = record;
  mainLine(review).forEach(({ id, comment, glyphs, verdict }, index) => {
    const old = asked[index];
    const now = nodeOf(result, old.id);
    if (now?.ply !== old.ply) return;
    const isUntouched = now.comment === old.comment && now.glyphs === old.glyphs;
    result = amended(result, old.id, isUntouched ? { comment, glyphs, verdict } : { verdict });
    const better = siblingsOf(review, id)[1];
    if (better && !childWith(result, old.parent, better.token))
      result = addVariation(
        result,
        old.parent,
        pathTo(review, lineEnd(review, better.id)).slice(index),
      );
  });
  const tags = record.tags.filter((tag) => !isAccuracy(tag));
  return { ...result, tags: [...tags, ...review.tags.filter(isAccuracy)] };
}
