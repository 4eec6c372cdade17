// Merges a finished review into the game, which may have changed while the review ran.

import { addVariation, updateNode, childWith, deleteFrom, isAccuracyTag } from "../record/edits.js";
import { childrenOf, isOnMainLine, lineEnd, mainLine, matchPath } from "../record/tree.js";
import { pathTo, siblingsOf } from "../record/tree.js";

/** @import { GameRecord, TreeNode } from "../state/types.js" */

/**
 * @typedef {object} ReviewResult
 * @property {GameRecord} asked The record that was sent for review.
 * @property {GameRecord} annotated The engine's version of it.
 * @property {{index: number, token: string}[]} removed The variations of an earlier review that
 *     this one replaces. Each is an alternative to the main line action at `index`.
 */

/** @type {(node: TreeNode) => string} */
const annotationText = ({ comment, glyphs, lead }) => JSON.stringify([comment, glyphs, lead]);

/** @type {(record: GameRecord, top: TreeNode) => string} Equal for equal subtrees. */
function subtreeText(record, top) {
  const nodes = [top];
  for (const node of nodes) nodes.push(...childrenOf(record, node.id));
  return nodes.map((node) => node.token + annotationText(node)).join();
}

/**
 * Deletes an earlier review's variation, unless the user has since edited or promoted it.
 * @type {(record: GameRecord, now: TreeNode | undefined, asked: GameRecord,
 *     old: TreeNode | undefined) => GameRecord}
 */
function withoutOutdated(record, now, asked, old) {
  if (!now || !old || isOnMainLine(record, now.id)) return record;
  return subtreeText(record, now) === subtreeText(asked, old) ? deleteFrom(record, now.id) : record;
}

/**
 * Adds the comments, glyphs and better lines to the reviewed moves that the record still has. An
 * annotation that was edited meanwhile stays. The accuracy tags are added only if the main line is
 * still the reviewed one, which `isSameGame` tells.
 * @param {GameRecord} record
 * @param {ReviewResult} review
 */
export function mergeReview(record, { asked, annotated, removed }) {
  const [askedLine, annotatedLine] = [mainLine(asked), mainLine(annotated)];
  const matched = matchPath(record, askedLine);
  let merged = record;
  matched.forEach((node, index) => {
    const [old, { id, comment, glyphs, verdict }] = [askedLine[index], annotatedLine[index]];
    const isUnedited = annotationText(node) === annotationText(old);
    merged = updateNode(merged, node.id, isUnedited ? { comment, glyphs, verdict } : { verdict });
    for (const { token } of removed.filter(
      (line) => line.index === index && line.token !== old.token,
    )) {
      const outdated = childWith(merged, node.parent, token);
      merged = withoutOutdated(merged, outdated, asked, childWith(asked, old.parent, token));
    }
    const better = siblingsOf(annotated, id).find(({ token }) => token === verdict?.better);
    if (!better || childWith(merged, node.parent, better.token)) return;
    const line = pathTo(annotated, lineEnd(annotated, better.id)).slice(index);
    merged = addVariation(merged, node.parent, line);
  });

  const played = mainLine(record).filter(({ isSealed }) => !isSealed);
  const isSameGame =
    played.length === askedLine.length && played.at(-1) === matched[played.length - 1];
  if (!isSameGame) return { record: merged, isSameGame };
  const others = record.tags.filter((tag) => !isAccuracyTag(tag));
  return {
    record: { ...merged, tags: [...others, ...annotated.tags.filter(isAccuracyTag)] },
    isSameGame,
  };
}
