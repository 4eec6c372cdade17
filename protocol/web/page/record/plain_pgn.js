// Writes a game as PGN without the engine, for a game whose variant the board no longer has.
//
// SAN and move numbers need the rules, so the moves are written as tokens, such as "e2e4". Riposte
// reads those wherever it has the variant.

import { childrenOf, mainLine, nodeOf, ROOT, siblingsOf } from "./tree.js";

/** @import { GameRecord, Remarks, TreeNode } from "../state/types.js" */

/** @param {number} milliseconds Gives "[%clk 0:04:58.250]". */
function clockCommand(milliseconds) {
  const hours = Math.floor(milliseconds / 3_600_000);
  return `[%clk ${hours}${new Date(milliseconds).toISOString().slice(-11, -1)}]`;
}

/** @param {Remarks} remarks */
function remarkWords({ glyphs = [], comment, clock } = {}) {
  const text = [clock !== undefined && clockCommand(clock), comment].filter(Boolean).join(" ");
  // At the start of a line, "[" would begin a tag and "%" an escaped line.
  const safe = text
    .replaceAll("{", "(")
    .replaceAll("}", ")")
    .replace(/\n(?=[[%])/g, "\n ");
  return [...glyphs.map((glyph) => `$${glyph}`), ...(safe ? [`{${safe}}`] : [])];
}

/** @type {(node: TreeNode) => string[]} */
const nodeWords = (node) => [...remarkWords(node.lead), node.token, ...remarkWords(node)];

/** @type {(record: GameRecord, first: TreeNode) => TreeNode[]} */
function lineFrom(record, first) {
  const line = [];
  for (let node = first; node; node = childrenOf(record, node.id)[0]) line.push(node);
  return line;
}

/** @type {(record: GameRecord, line: TreeNode[]) => string[]} Each node with its alternatives. */
const lineWords = (record, line) =>
  line.flatMap((node) => [
    ...nodeWords(node),
    ...siblingsOf(record, node.id).flatMap((other) =>
      other === node ? [] : variation(record, other),
    ),
  ]);

/** @type {(record: GameRecord, first: TreeNode) => string} */
function variation(record, first) {
  const rest = lineWords(record, lineFrom(record, first).slice(1));
  return `(${[...nodeWords(first), ...rest].join(" ")})`;
}

/**
 * The main line, then the lines that go on after it. It has the forms that the engine writes: see
 * api/game_record.hpp.
 * @param {GameRecord} record
 */
function moveWords(record) {
  const main = lineWords(record, mainLine(record));
  const after = childrenOf(record, record.last);
  if (after.length === 0) return main;
  if (record.last === ROOT)
    return [after[0].token, ...after.map((node) => variation(record, node))];
  const repeated = nodeOf(record, record.last).token;
  return [...main, `(${[repeated, ...lineWords(record, lineFrom(record, after[0]))].join(" ")})`];
}

/**
 * @param {GameRecord} record
 * @param {string} result
 */
export function plainPgn(record, result) {
  const { start, names, ending } = record;
  const tags = new Map(
    [
      ...["Event", "Site", "Date", "Round"].map((name) => [
        name,
        name === "Date" ? "????.??.??" : "?",
      ]),
      ["White", names.white],
      ["Black", names.black],
      ["Result", result],
      ["Variant", start.variant],
      ["Chess960", start.chess960 ? "1" : ""],
      ["CheckForfeitsGate", start.checkForfeitsGate ? "1" : ""],
      ["SetUp", start.fen ? "1" : ""],
      ["FEN", start.fen ?? ""],
      ["Termination", ending?.reason ?? ""],
      ["EmptyMainLine", record.last === ROOT && record.nodes.length > 1 ? "1" : ""],
      ...record.tags,
    ].map(([name, value]) => [name, value.replace(/["\\]/g, "\\$&").replace(/\s/g, " ")]),
  );
  const header = [...tags].map(([name, value]) => (value ? `[${name} "${value}"]\n` : ""));
  const words = [...remarkWords(nodeOf(record, ROOT)), ...moveWords(record), result];
  return `${header.join("")}\n${words.join(" ")}\n\n`;
}
