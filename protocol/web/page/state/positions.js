// The position at each node of a score, asked of the server once.

import * as api from "./api.js";
import { gameAt, positionKey } from "./tree.js";

/** @import { Position, Score } from "./types.js" */

/** @type {WeakMap<object, Position>} */
const known = new WeakMap();

/**
 * @param {Score} score
 * @param {number} id
 */
export async function positionAt(score, id) {
  const key = positionKey(score, id);
  const position = known.get(key) ?? (await api.snapshot(gameAt(score, id))).position;
  known.set(key, position);
  return position;
}

/**
 * What comes of an action at a node.
 * @param {Score} score
 * @param {number} id
 * @param {string} token
 */
export async function tryAction(score, id, token) {
  const game = gameAt(score, id);
  const { position, ply } = await api.snapshot({ ...game, tokens: [...game.tokens, token] });
  known.set(ply, position);
  return { position, ply };
}

/**
 * @param {Score} stored
 * @returns {Promise<Score>}
 */
export async function withPlies(stored) {
  const { plies } = await api.plies(stored);
  return { ...stored, nodes: stored.nodes.map((node, index) => ({ ...node, ply: plies[index] })) };
}
