// A cache of the position at each node of a record. The server works them out.

import * as api from "./api.js";
import { gameAt, positionKey } from "../record/tree.js";

/** @import { Position, GameRecord } from "./types.js" */

/** @type {WeakMap<object, Position>} */
const cache = new WeakMap();

/**
 * @param {GameRecord} record
 * @param {number} id
 */
export async function positionAt(record, id) {
  const key = positionKey(record, id);
  const position = cache.get(key) ?? (await api.snapshot(gameAt(record, id))).position;
  cache.set(key, position);
  return position;
}

/**
 * The position and the ply that an action at a node leads to.
 * @param {GameRecord} record
 * @param {number} id
 * @param {string} token
 */
export async function tryAction(record, id, token) {
  const game = gameAt(record, id);
  const { position, ply } = await api.snapshot({ ...game, tokens: [...game.tokens, token] });
  cache.set(ply, position);
  return { position, ply };
}

/**
 * Adds the plies, which are not stored.
 * @param {GameRecord} stored
 * @returns {Promise<GameRecord>}
 */
export async function withPlies(stored) {
  const { plies } = await api.plies(stored);
  return { ...stored, nodes: stored.nodes.map((node, index) => ({ ...node, ply: plies[index] })) };
}
