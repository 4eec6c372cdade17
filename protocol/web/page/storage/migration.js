// Converts what earlier releases stored: games of format 1, which had one line of tokens and a copy
// for each tab, and reviews without [%riposte] commands.

import * as api from "../state/api.js";
import { summaryOf } from "./autosave.js";
import { isAccuracyTag } from "../record/edits.js";
import { mainLine } from "../record/tree.js";
import { newId } from "../state/random.js";
import { fromFormat1 } from "./old_formats.js";
import { withPlies } from "../state/positions.js";
import { localStore, sessionStore, listGames, read, writeGame, writePlace } from "./storage.js";

/** @import { GameRecord } from "../state/types.js" */

const FORMAT_1 = { key: "riposte-game", version: 1 };

/** An old copy is removed only once the new one is stored. */
export async function migrate() {
  for (const store of [localStore, sessionStore]) {
    const first = read(store, FORMAT_1)?.sitting;
    if (!first?.game?.tokens) continue;
    const { position } = await api.snapshot(first.game);
    const savedGame = fromFormat1(first, position.answersSealed);
    const summary = summaryOf(await withPlies(savedGame.record), position);
    const text = JSON.stringify(savedGame.record);
    const isTabCopy = store === sessionStore;
    const duplicate = listGames().find((game) => JSON.stringify(game.savedGame.record) === text);
    const id = newId();
    // The copy for all tabs is the latest of any.
    const changed = Date.now() - (isTabCopy ? 60_000 : 0);
    const game = duplicate ?? { id, revision: id, changed, summary, savedGame };
    if (!writeGame(game)) continue;
    if (isTabCopy)
      writePlace({ id: game.id, revision: game.revision, cursor: savedGame.record.last });
    store().removeItem(FORMAT_1.key);
  }
}

/**
 * The record to send for a review. Release 0.1.0 did not mark what its review wrote. The engine
 * recognises such a review by an accuracy tag and a score on every move, and then replaces it. A
 * game that was played on has neither, so this adds placeholders, which the engine removes too.
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
export function withOldReviewCompleted(record) {
  const line = mainLine(record);
  const isMarked = line.some(({ comment }) => comment?.includes("[%riposte "));
  const isReviewed = line.some(
    ({ verdict, comment = "" }) => verdict || /\[%eval .*\] Odds: .*%\./.test(comment),
  );
  if (isMarked || !isReviewed || record.tags.some(isAccuracyTag)) return record;
  const unscored = new Set(line.filter(({ comment }) => !comment?.includes("[%eval ")));
  const nodes = record.nodes.map((node) =>
    unscored.has(node) ? { ...node, comment: `${node.comment ?? ""} [%eval 0.00]`.trim() } : node,
  );
  return { ...record, nodes, tags: [...record.tags, ["WhiteAccuracy", "0.0"]] };
}
