// What puzzles and Retry share: a temporary game that takes the place of the user's own.

import { extendMainLine } from "../record/edits.js";
import { tryAction } from "../state/positions.js";
import { twoPlayerGame } from "../state/open_game.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, Exercise, GameRecord, SavedGame } from "../state/types.js" */

/** @type {(record: GameRecord, solver: Color) => SavedGame} */
export const exerciseGame = (record, solver) => ({ ...twoPlayerGame(record), bottom: solver });

/** @param {Exercise} exercise */
export const isFinished = ({ stage }) => stage === "solved" || stage === "shown";

/**
 * Plays an action. Call it only inside a step of `Session.change`.
 * @param {Session} session
 * @param {string} token
 */
export async function playInExercise(session, token) {
  const { ply } = await tryAction(session.record, session.record.last, token);
  const record = extendMainLine(session.record, { token, ply });
  await session.show(record, record.last);
  session.onChange();
}
