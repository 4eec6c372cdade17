// What is said of a move: glyphs, and comments with their commands such as [%eval 0.31].

import { clockText } from "./clock.js";

/** @import { Remarks } from "./types.js" */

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

/** @param {Remarks} remarks */
export const glyphText = ({ glyphs = [] }) =>
  glyphs
    .map(
      (number) =>
        MOVE_GLYPHS.find(({ glyph }) => glyph === number)?.sign ??
        ` ${POSITION_GLYPHS.find(({ glyph }) => glyph === number)?.sign ?? `$${number}`}`,
    )
    .join("");

/** @param {Remarks} remarks The comment without its commands. */
export const proseOf = ({ comment = "" }) => comment.replace(COMMAND, "").trim();

/** @type {(remarks: Remarks, prose: string) => string} A new comment, with the old commands. */
export const reworded = ({ comment = "" }, prose) =>
  [...(comment.match(COMMAND) ?? []), prose.trim()].join(" ").trim();

/** @param {Remarks} remarks The score and the time that a record gives, for a reader. */
export function figuresOf({ comment = "", clock }) {
  const commands = new Map([...comment.matchAll(COMMAND)].map(([, name, text]) => [name, text]));
  const score = commands.get("eval")?.split(",")[0].replace(/^\d/, "+$&").replace("-", "−");
  const time = clock === undefined ? commands.get("clk")?.replace(/^0:0?/, "") : clockText(clock);
  return [score, time].filter(Boolean).join(" · ");
}
