// A move's annotations: glyphs, comment text, and embedded commands such as [%eval 0.31].

import { clockText } from "./clock.js";

/** @import { Remarks } from "../state/types.js" */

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

/**
 * The start of a comment in a match's PGN: "book", or the mover's score, the depth and the time, as
 * in "-0.26/4 0.004s". Commands may come before it.
 */
const MATCH_NOTE =
  /^(?:\[%[^\]]*\]\s*)*(book(?=,|$|\s+\[%)|([+-]?)(\d+\.\d\d|M\d+)\/\d+(?: [\d.]+s)?(?=,|$|\s)),?/;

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
 * @param {Remarks} remarks
 */
export const proseOf = ({ comment = "" }) =>
  comment.replace(MATCH_NOTE, "").replace(COMMAND, "").replace(/ {2,}/g, " ").trim();

/**
 * Replaces the text of a comment, and keeps what `proseOf` leaves out.
 * @param {Remarks} remarks
 * @param {string} prose
 */
export function reworded({ comment = "" }, prose) {
  const commands = comment.match(COMMAND) ?? [];
  const note = comment.match(MATCH_NOTE)?.[1];
  const parts = note
    ? [[note, prose.trim()].filter(Boolean).join(", "), ...commands]
    : [...commands, prose.trim()];
  return parts.join(" ").trim();
}

/**
 * A match's score in the form of [%eval], which is from White's side.
 * @param {string} comment
 * @param {string | undefined} actor
 */
function matchScore(comment, actor) {
  const [, note, sign, size] = comment.match(MATCH_NOTE) ?? [];
  if (!size) return note;
  const isNegative = (sign === "-") !== (actor === "black") && /[1-9]/.test(size);
  return size.replace(/^M?/, (mate) => (mate ? "#" : "") + (isNegative ? "-" : ""));
}

/**
 * The recorded score and clock time, formatted for display.
 * @param {Remarks & {ply?: {actor: string}}} node
 */
export function figuresOf({ comment = "", clock, ply }) {
  const commands = new Map([...comment.matchAll(COMMAND)].map(([, name, text]) => [name, text]));
  const score = commands.get("eval")?.split(",")[0] ?? matchScore(comment, ply?.actor);
  const time = clock === undefined ? commands.get("clk")?.replace(/^0:0?/, "") : clockText(clock);
  return [score?.replace(/^\d/, "+$&").replace("-", "−"), time].filter(Boolean).join(" · ");
}
