// The steps that edit a game: delete, promote, take back, undo and redo. Each runs within a step of
// the session.

import { pluralize, toast } from "../views/dom.js";
import { moveNumber, plyText } from "../views/rules_text.js";
import {
  deleteFrom,
  promoteVariation,
  sealLast,
  takeBackPoint,
  takeBackTo,
} from "../record/edits.js";
import { stepHistory } from "../record/history.js";
import { positionAt } from "./positions.js";
import { proseOf } from "../record/remarks.js";
import { childrenOf, hasNode, isOnMainLine, pathTo, ROOT } from "../record/tree.js";

/** @import { Session } from "./session.js" */
/** @import { GameRecord } from "./types.js" */

/**
 * What the user is told of an edit that costs comments or the result. Otherwise it is empty.
 * @param {GameRecord} before
 * @param {GameRecord} after
 * @param {boolean} losesResult
 */
function lossNotice(before, after, losesResult) {
  const removed = before.nodes.filter(({ id }) => !hasNode(after, id));
  const comments = removed
    .flatMap((node) => [node, node.lead ?? {}])
    .filter((remarks) => proseOf(before, remarks)).length;
  if (comments === 0 && !losesResult) return "";
  const first = removed.find(({ parent }) => hasNode(after, parent));
  const parts = [
    first &&
      (first.isSealed ? "a sealed choice" : moveNumber(first.ply, true) + plyText(first.ply)),
    removed.length > 1 && "what followed it",
    comments > 0 && pluralize(comments, "comment"),
  ].filter((part) => typeof part === "string");
  const sentences = [
    first && `Removed: ${new Intl.ListFormat("en-GB").format(parts)}.`,
    losesResult && "The game now ends elsewhere, so its result is gone.",
    "Undo brings it back.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Every edit of the tree ends here. So each says what it costs, and none leaves the game at an
 * unanswered army or bid that is not sealed.
 * @param {Session} session
 * @param {GameRecord} edited
 * @param {number} [wantedCursor] By default, the nearest remaining node on the way to the cursor.
 */
async function commitEdit(session, edited, wantedCursor) {
  const { record: before, ending, savedGame } = session;
  if (edited === before) return;
  const remaining = pathTo(before, session.cursor).findLast(({ id }) => hasNode(edited, id));
  const cursor = wantedCursor ?? remaining?.id ?? ROOT;
  const hasNewEnd = edited.last !== before.last;
  const needsSeal = hasNewEnd && (await positionAt(edited, edited.last)).answersSealed;
  const record = needsSeal ? sealLast(edited, savedGame.engines) : edited;
  await session.commit(record, cursor === edited.last ? record.last : cursor);

  const notice = lossNotice(before, edited, ending !== null && hasNewEnd);
  if (notice) toast(notice);
}

/** @param {Session} session Deletes the move shown and all that follows it. */
export async function deleteMove(session) {
  const { record, cursor } = session;
  if (cursor === ROOT || session.exercise) return;
  const rest = deleteFrom(record, cursor);
  // If the whole main line goes, the first variation takes its place, as it would in a PGN.
  const isEmptied = rest.last === ROOT && record.last !== ROOT;
  const successor = isEmptied && childrenOf(rest, ROOT)[0];
  await commitEdit(session, successor ? promoteVariation(rest, successor.id) : rest);
}

/** @param {Session} session */
export async function promote(session) {
  if (session.exercise) return;
  await commitEdit(session, promoteVariation(session.record, session.cursor));
}

/** @param {Session} session Undo reverses it, and so does redo, since it is itself a kind of undo. */
export async function takeBack(session) {
  const { record, cursor, history } = session;
  const point = takeBackPoint(record, cursor, session.savedGame.engines);
  if (!point || session.exercise) return;
  const shorter = takeBackTo(record, point);
  await commitEdit(session, shorter, isOnMainLine(record, cursor) ? shorter.last : undefined);
  session.history = { ...session.history, future: [...history.future, { record, cursor }] };
}

/**
 * @param {Session} session
 * @param {"past" | "future"} direction Undo, or redo.
 */
export async function undoOrRedo(session, direction) {
  const { record, cursor } = session;
  const { step, history } = stepHistory(session.history, direction, { record, cursor });
  if (!step) return;
  await session.show(step.record, step.cursor);
  session.history = history;
  session.awaitsReply = false;
  // The engine's next move would leave nothing to redo.
  if (session.isEngineToAct && history.future.length > 0)
    session.savedGame = { ...session.savedGame, isPaused: true };
}
