// The changes that can be made to a score. Each returns a new one.

import { opensTurn } from "../views/rules_text.js";
import { childrenOf, isInGame, lineEnd, mainLine, nodeOf, pathTo } from "./tree.js";
import { ROOT, siblingsOf } from "./tree.js";

/** @import { Color, Score, Start, TreeNode } from "./types.js" */
/** @typedef {Omit<TreeNode, "id" | "parent">} Shoot A node that has no place in a tree yet. */

/** @type {(tag: string[]) => boolean} */
const isAccuracy = ([name]) => name === "WhiteAccuracy" || name === "BlackAccuracy";

/** @param {Score} score */
const freshId = ({ nodes }) => nodes.reduce((most, { id }) => Math.max(most, id), ROOT) + 1;

/**
 * A game of one line.
 * @param {Start} start
 * @param {Shoot[]} line
 * @returns {Score}
 */
export function newScore(start, line = []) {
  const root = /** @type {TreeNode} */ ({ id: ROOT, parent: -1, token: "" });
  return {
    start,
    nodes: [root, ...line.map((shoot, parent) => ({ ...shoot, id: parent + 1, parent }))],
    last: line.length,
    names: { white: "?", black: "?" },
    tags: [],
    ending: null,
  };
}

/** @type {(score: Score, id: number) => Score} The way to a node, with nothing said of it. */
export const bareLine = (score, id) =>
  newScore(
    score.start,
    pathTo(score, id).flatMap(({ token, ply, isSealed }) => (isSealed ? [] : [{ token, ply }])),
  );

/** @type {(score: Score, id: number, changes: Partial<TreeNode>) => Score} */
export const amended = (score, id, changes) => ({
  ...score,
  nodes: score.nodes.map((node) => (node.id === id ? { ...node, ...changes } : node)),
});

/** @type {(score: Score, last: number) => Score} What was said of the old game's end is void. */
const endingAt = (score, last) => ({
  ...score,
  last,
  ending: null,
  tags: score.tags.filter((tag) => !isAccuracy(tag)),
});

/** @type {(score: Score, id: number) => Score} */
function firstOfSiblings(score, id) {
  const [root, ...others] = score.nodes.filter((node) => node.id !== id);
  return { ...score, nodes: [root, nodeOf(score, id), ...others] };
}

/**
 * A sealed choice matches nothing, or trying each would find it out.
 * @type {(score: Score, parent: number, token: string) => TreeNode | undefined}
 */
export const childWith = (score, parent, token) =>
  childrenOf(score, parent).find((child) => child.token === token && !child.isSealed);

/**
 * Adds a side line. The nodes of the line are the last of the new score.
 * @param {Score} score
 * @param {number} parent
 * @param {Shoot[]} line
 * @returns {Score}
 */
export function branched(score, parent, line) {
  const first = freshId(score);
  const nodes = line.map((shoot, index) => ({
    ...shoot,
    id: first + index,
    parent: index === 0 ? parent : first + index - 1,
  }));
  return { ...score, nodes: [...score.nodes, ...nodes] };
}

/**
 * Goes on with the game, along a side line if that starts alike.
 * @param {Score} score
 * @param {Shoot} shoot
 */
export function extended(score, shoot) {
  const twin = shoot.isSealed ? undefined : childWith(score, score.last, shoot.token);
  const id = twin?.id ?? freshId(score);
  const grown = twin ? amended(score, id, shoot) : branched(score, score.last, [shoot]);
  return endingAt(siblingsOf(grown, id).length > 1 ? firstOfSiblings(grown, id) : grown, id);
}

/**
 * Deletes a node and all that follows it.
 * @param {Score} score
 * @param {number} id
 */
export function pruned(score, id) {
  const doomed = new Set([id]);
  for (const each of doomed) for (const child of childrenOf(score, each)) doomed.add(child.id);
  const rest = { ...score, nodes: score.nodes.filter((node) => !doomed.has(node.id)) };
  return doomed.has(score.last) ? endingAt(rest, nodeOf(score, id).parent) : rest;
}

/** @param {Score} score What may leave the page. */
export const withoutSealed = (score) =>
  score.nodes
    .filter(({ isSealed }) => isSealed)
    .reduce((rest, { id }) => ({ ...pruned(rest, id), ending: score.ending }), score);

/**
 * Moves the side line of a node up a level, which from the first level makes it the game.
 * @param {Score} score
 * @param {number} id
 */
export function promoted(score, id) {
  const fork = pathTo(score, id).findLast(
    (node) => node.parent === score.last || siblingsOf(score, node.id)[0] !== node,
  );
  if (!fork) return score;
  const reordered = firstOfSiblings(score, fork.id);
  return isInGame(score, fork.parent) ? endingAt(reordered, lineEnd(score, id)) : reordered;
}

/**
 * The first action that a take-back undoes. In a side line that is its last turn, and in the game
 * the last turn of a person.
 * @param {Score} score
 * @param {number} cursor
 * @param {Color[]} engines
 */
export function takeBackPoint(score, cursor, engines) {
  if (!isInGame(score, cursor)) {
    return pathTo(score, lineEnd(score, cursor)).findLast(
      ({ id, parent, ply }) =>
        opensTurn(ply.phase) || parent === score.last || siblingsOf(score, id).length > 1,
    );
  }
  const line = mainLine(score);
  const point = line.findLast(({ ply }) => !engines.includes(ply.actor) && opensTurn(ply.phase));
  // An army that has been seen is no secret, so both sides pick again.
  return point?.ply.phase === "army" ? line[0] : point;
}

/**
 * Moves of the game that lead to side lines stay, as a side line themselves.
 * @param {Score} score
 * @param {TreeNode} point
 */
export function takenBack(score, point) {
  if (!isInGame(score, point.id)) return pruned(score, point.id);
  const line = mainLine(score);
  const undone = line.slice(line.indexOf(point));
  const keptUpTo = undone.findLastIndex(
    ({ id }) => childrenOf(score, id).length > (id === score.last ? 0 : 1),
  );
  const firstGone = undone[keptUpTo + 1];
  return endingAt(firstGone ? pruned(score, firstGone.id) : score, point.parent);
}

/**
 * Takes over what a review says of the moves that are still there, and its better lines. A comment
 * that was edited meanwhile stays.
 * @param {Score} score
 * @param {TreeNode[]} asked The main line, as it was when the review began.
 * @param {Score} review
 */
export function reviewed(score, asked, review) {
  let result = score;
  mainLine(review).forEach(({ id, comment, glyphs, verdict }, index) => {
    const old = asked[index];
    const now = nodeOf(result, old.id);
    if (now?.ply !== old.ply) return;
    const isUntouched = now.comment === old.comment && now.glyphs === old.glyphs;
    result = amended(result, old.id, isUntouched ? { comment, glyphs, verdict } : { verdict });
    const better = siblingsOf(review, id)[1];
    if (better && !childWith(result, old.parent, better.token))
      result = branched(
        result,
        old.parent,
        pathTo(review, lineEnd(review, better.id)).slice(index),
      );
  });
  const tags = score.tags.filter((tag) => !isAccuracy(tag));
  return { ...result, tags: [...tags, ...review.tags.filter(isAccuracy)] };
}
