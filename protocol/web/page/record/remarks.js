// A move's annotations: glyphs, comment text, and embedded commands such as [%eval 0.31].

import { clockText } from "./clock.js";
import { mainLine } from "./tree.js";

/** @import { GameRecord, Remarks, TreeNode } from "../state/types.js" */

/** @typedef {{glyph: number, sign: string, words: string}[]} Glyphs */

/** @type {Glyphs} */
export const MOVE_GLYPHS = [
  { glyph: 3, sign: "!!", words: "Brilliant" },
  { glyph: 1, sign: "!", words: "Good" },
  { glyph: 5, sign: "!?", words: "Interesting" },
  { glyph: 6, sign: "?!", words: "Dubious" },
  { glyph: 2, sign: "?", words: "Mistake" },
  { glyph: 4, sign: "??", words: "Blunder" },
];

/** @type {Glyphs} */
export const POSITION_GLYPHS = [
  { glyph: 18, sign: "+−", words: "White is winning" },
  { glyph: 16, sign: "±", words: "White is better" },
  { glyph: 14, sign: "+=", words: "White is slightly better" },
  { glyph: 10, sign: "=", words: "Equal" },
  { glyph: 13, sign: "∞", words: "Unclear" },
  { glyph: 15, sign: "=+", words: "Black is slightly better" },
  { glyph: 17, sign: "∓", words: "Black is better" },
  { glyph: 19, sign: "−+", words: "Black is winning" },
];

const COMMAND = /\[%(\w+) ([^\]]*)\]/g;

// A comment in a match's PGN starts with one of these two notes. Commands may come before it.
const BOOK_NOTE = /^(?:\[%[^\]]*\]\s*)*(book)(?=,|$|\s+\[%),?/;
/** The mover's score, the depth and the time, as in "-0.26/4 0.004s". */
const SCORE_NOTE = /^(?:\[%[^\]]*\]\s*)*(([+-]?)(\d+\.\d\d|M\d+)\/\d+(?: [\d.]+s)?)(?=,|$|\s),?/;

/** @type {WeakMap<GameRecord, Set<Remarks>>} */
const bookMoveCache = new WeakMap();

/**
 * The opening moves that a match took from its book. A person may write "book" too, so it is a note
 * only from the first move on, in a game with engine scores.
 * @param {GameRecord} record
 */
function bookMoves(record) {
  const known = bookMoveCache.get(record);
  if (known) return known;
  const line = mainLine(record);
  const isMatchGame = line.some(({ comment = "" }) => SCORE_NOTE.test(comment));
  const count = isMatchGame ? line.findIndex(({ comment = "" }) => !BOOK_NOTE.test(comment)) : 0;
  const moves = new Set(/** @type {Remarks[]} */ (line.slice(0, count)));
  bookMoveCache.set(record, moves);
  return moves;
}

/** @type {(record: GameRecord, remarks: Remarks) => RegExp} The note that its comment may have. */
const notePattern = (record, remarks) => (bookMoves(record).has(remarks) ? BOOK_NOTE : SCORE_NOTE);

/** @param {Remarks} remarks */
export const glyphText = ({ glyphs = [] }) =>
  glyphs
    .map(
      (number) =>
        MOVE_GLYPHS.find(({ glyph }) => glyph === number)?.sign ??
        ` ${POSITION_GLYPHS.find(({ glyph }) => glyph === number)?.sign ?? `$${number}`}`,
    )
    .join("");

/**
 * The comment as a reader should see it, without commands or a match's score.
 * @param {GameRecord} record
 * @param {Remarks} remarks
 */
export const proseOf = (record, remarks) =>
  (remarks.comment ?? "")
    .replace(notePattern(record, remarks), "")
    .replace(COMMAND, "")
    .replace(/ {2,}/g, " ")
    .trim();

/**
 * Replaces the text of a comment, and keeps what `proseOf` leaves out.
 * @param {GameRecord} record
 * @param {Remarks} remarks
 * @param {string} prose
 */
export function reworded(record, remarks, prose) {
  const { comment = "" } = remarks;
  const commands = comment.match(COMMAND) ?? [];
  const note = comment.match(notePattern(record, remarks))?.[1];
  const parts = note
    ? [[note, prose.trim()].filter(Boolean).join(", "), ...commands]
    : [...commands, prose.trim()];
  return parts.join(" ").trim();
}

/**
 * "book", or a match's score in the form of [%eval], which is from White's side.
 * @param {GameRecord} record
 * @param {Partial<TreeNode>} node
 */
function matchScore(record, node) {
  const [, note, sign, size] = node.comment?.match(notePattern(record, node)) ?? [];
  if (!size) return note;
  const isNegative = (sign === "-") !== (node.ply?.actor === "black") && /[1-9]/.test(size);
  return size.replace(/^M?/, (mate) => (mate ? "#" : "") + (isNegative ? "-" : ""));
}

/**
 * The recorded score and clock time, formatted for display.
 * @param {GameRecord} record
 * @param {Partial<TreeNode>} node
 */
export function figuresOf(record, node) {
  const { comment = "", clock } = node;
  const commands = new Map([...comment.matchAll(COMMAND)].map(([, name, text]) => [name, text]));
  const score = commands.get("eval")?.split(",")[0] ?? matchScore(record, node);
  const time = clock === undefined ? commands.get("clk")?.replace(/^0:0?/, "") : clockText(clock);
  return [score?.replace(/^\d/, "+$&").replace("-", "−"), time].filter(Boolean).join(" · ");
}
