// The Hint button: shows the engine's choice in the position on the board.

import * as api from "../state/api.js";
import { arrowFor } from "../views/board.js";
import { byId, messageOf, percent } from "../views/dom.js";
import { actionText } from "../views/rules_text.js";

/** @import { Session } from "../state/session.js" */
/** @import { Position, Report } from "../state/types.js" */
/** @import { Board } from "../views/board.js" */

/** A choice that is less likely than this would be shown as 0%. */
const MIN_PROBABILITY = 0.005;

let request = new AbortController();

/**
 * The best action, or for a sealed choice the probability of each action.
 * @param {Report} report
 * @param {Position} position
 */
function hintText({ best, odds }, position) {
  const mix = odds[0]?.chances
    .filter(({ probability }) => probability >= MIN_PROBABILITY)
    .map(({ token, probability }) => `${actionText(token, position)} ${percent(probability)}`);
  return best ? `Hint: ${mix?.join(", ") ?? actionText(best.token, position)}` : "";
}

/**
 * While the engine is unavailable, shows the cause and keeps trying.
 * @param {Session} session
 * @param {Board} board
 */
export async function showHint(session, board) {
  const { shown: position, shownGame } = session;
  request.abort();
  const { signal } = (request = new AbortController());
  const isWanted = () => !signal.aborted && session.shown === position;
  /** @param {unknown} error */
  const showError = (error) => isWanted() && (byId("advice").textContent = `${messageOf(error)}.`);

  byId("advice").textContent = "Thinking…";
  try {
    const report = await api.retrying(() => api.hint(shownGame), isWanted, showError);
    if (!isWanted()) return;
    session.noteHelp("hint");
    byId("advice").textContent = hintText(report, position);
    board.setArrows("hint", arrowFor(report.best, "hint"));
  } catch (error) {
    showError(error);
  }
}
