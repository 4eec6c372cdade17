// Retry: a second try at each mistake that a review has marked, graded as the review grades moves.

import * as api from "../state/api.js";
import { updateNode, movesUpTo } from "../record/edits.js";
import { isFinished, playInExercise, exerciseGame } from "./exercises.js";
import { actionText, moveNumber, plyText } from "../views/rules_text.js";

/** @import { Session } from "../state/session.js" */
/** @import { Exercise, GameRecord, TreeNode } from "../state/types.js" */

/** @param {string} grade */
const withArticle = (grade) => `${grade === "Inaccuracy" ? "an" : "a"} ${grade.toLowerCase()}`;

/**
 * @param {Session} session
 * @param {GameRecord} record
 * @param {TreeNode[]} mistakes
 * @param {number} index
 */
export function retry(session, record, mistakes, index = 0) {
  const { parent, ply, token: played, verdict } = mistakes[index];
  if (!verdict) return;
  /** @type {Exercise} */
  const exercise = {
    title: `Mistake ${index + 1} of ${mistakes.length}`,
    message: `${moveNumber(ply, true)}${plyText(ply)} was ${withArticle(verdict.grade)}. Find better.`,
    stage: "open",
    next: mistakes[index + 1] ? () => retry(session, record, mistakes, index + 1) : null,

    async attempt(token) {
      const text = actionText(token, session.live);
      const best = actionText(verdict.better, session.live);
      const known = new Map([
        [verdict.better, null],
        [played, verdict.grade],
      ]);
      const grade = known.has(token)
        ? known.get(token)
        : (await api.judge(session.shownGame, token)).grade;
      if (grade) {
        Object.assign(this, {
          stage: "missed",
          message: `${text} is ${withArticle(grade)}. Try again.`,
        });
        return;
      }
      const message = text === best ? `${text} is best.` : `${text} is good, as is ${best}.`;
      Object.assign(this, { stage: "solved", message });
      await playInExercise(session, token);
    },

    async showSolution() {
      if (isFinished(this)) return;
      const message = `${actionText(verdict.better, session.live)} was best.`;
      Object.assign(this, { stage: "shown", message });
      await playInExercise(session, verdict.better);
    },
  };
  const line = { ...movesUpTo(record, parent), names: record.names };
  // The bid was made without seeing the opponent's, so that stays sealed here too.
  const start = ply.phase === "answer" ? updateNode(line, line.last, { isSealed: true }) : line;
  session.startExercise(exercise, exerciseGame(start, ply.actor));
}
