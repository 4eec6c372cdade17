// What puzzles and second tries share: a board of their own, on which moves are played out.

import { extended } from "../state/edits.js";
import { tryAction } from "../state/positions.js";
import { friendly } from "../state/open_game.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, Score, Sitting } from "../state/types.js" */

/** @type {(score: Score, solver: Color) => Sitting} */
export const practiceBoard = (score, solver) => ({ ...friendly(score), bottom: solver });

/**
 * For a step of `Session.change`.
 * @param {Session} session
 * @param {string} token
 */
export async function playOut(session, token) {
  const { ply } = await tryAction(session.score, session.score.last, token);
  const score = extended(session.score, { token, ply });
  await session.show(score, score.last);
  session.onChange();
}
