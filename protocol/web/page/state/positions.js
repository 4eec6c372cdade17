// The position at each node of a record, asked of the server once.

import * as api from "./api.js";
import { gameAt, positionKey } from "./tree.js";

/** @import { Position, GameRecord } from "./types.js" */

/** @type {WeakMap<object, Position>} */
const known = new WeakMap();

/**
 * @param {GameRecord} record
 * @param {number} id
 */
export async function positionAt(record, id) {
  const key = positionKey(record, id);
  const position = known.get(key) ?? (await api.snapshot(gameAt(record, id))).position;
  known.set(key, position);
  return position;
}

/**
 * What comes of an action at a node.
 * @param {GameRecord} record
 * @param {number} id
 * @param {string} token
 */
export async function tryAction(record, id, token) {
  const game = gameAt(record, id);
  const { position, ply } = await api.snapshot({ ...game, tokens: [...game.tokens, token] });
  known.set(ply, position);
  return { position, ply };
}

/**
 * @param {GameRecord} stored
 * @returns {Promise<GameRecord>}
 */
export async function withPlies(stored) {
  const { plies } = await api.plies(stored);
  return { ...stored, nodes: stored.nodes.map((node, index) => ({ ...node, ply: plies[index] })) };
}
