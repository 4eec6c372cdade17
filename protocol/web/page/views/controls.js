// The buttons around the move list.

import { deleteMove, promote, takeBack, undoOrRedo } from "../state/editing.js";
import { takeBackPoint } from "../record/edits.js";
import { resign } from "../state/play.js";
import { childrenOf, isOnMainLine, lineEnd, nodeOf, ROOT } from "../record/tree.js";
import { showHint } from "../study/hint.js";
import { byId, capitalised, onClick } from "./dom.js";
import { opposite } from "./rules_text.js";

/** @import { Board } from "./board.js" */
/** @import { Session } from "../state/session.js" */

/** @param {Session} session The first click arms the button, and the second resigns. */
function pressResign(session) {
  const loser = session.userSide;
  if (!byId("resign").classList.toggle("armed")) session.change(() => resign(session, loser));
}

/**
 * @param {Session} session
 * @param {Board} board
 */
export function connectControls(session, board) {
  const handlers = {
    first: () => session.go(() => ROOT),
    previous: () => session.go((record, cursor) => Math.max(ROOT, nodeOf(record, cursor).parent)),
    next: () => session.go((record, cursor) => childrenOf(record, cursor)[0]?.id),
    last: () => session.go(lineEnd),
    undo: () => session.change(() => undoOrRedo(session, "past")),
    redo: () => session.change(() => undoOrRedo(session, "future")),
    promote: () => session.change(() => promote(session)),
    delete: () => session.change(() => deleteMove(session)),
    flip: () => session.configure({ bottom: opposite(session.savedGame.bottom) }),
    hint: () => showHint(session, board),
    "take-back": () => session.change(() => takeBack(session)),
    resign: () => pressResign(session),
  };
  for (const [id, handler] of Object.entries(handlers)) onClick(id, handler);
  byId("resign").addEventListener("blur", () => byId("resign").classList.remove("armed"));
}

/** @param {Session} session Between two humans, the button names the one who would resign. */
function drawResignLabel({ savedGame, ending, exercise, userSide }) {
  const isForTwo = savedGame.engines.length === 0 && !ending && !exercise;
  const label = isForTwo ? `${capitalised(userSide)} resigns` : "Resign";
  if (label === byId("resign-label").textContent) return;
  byId("resign-label").textContent = label;
  byId("resign").classList.remove("armed");
  byId("resign").classList.toggle("named", isForTwo);
}

/** @param {Session} session */
export function drawControls(session) {
  const { record, cursor, history, exercise, savedGame } = session;
  const isAtStart = cursor === ROOT;
  const disabled = {
    first: isAtStart,
    previous: isAtStart,
    next: childrenOf(record, cursor).length === 0,
    last: lineEnd(record, cursor) === cursor,
    undo: history.past.length === 0,
    redo: history.future.length === 0,
    "open-comment": exercise || session.node.isSealed,
    promote: isOnMainLine(record, cursor),
    delete: exercise || isAtStart,
    hint: exercise || session.actions.length === 0 || session.shown.ending,
    "take-back": exercise || !takeBackPoint(record, cursor, savedGame.engines),
    resign: exercise || session.ending || savedGame.engines.length === 2,
    analyse: exercise,
  };
  for (const [id, isDisabled] of Object.entries(disabled))
    byId(id).toggleAttribute("disabled", Boolean(isDisabled));
  drawResignLabel(session);
}
