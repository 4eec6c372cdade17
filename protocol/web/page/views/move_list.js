// The move list. The main line is a table with a whole turn in each cell: the move, its duels and
// its king-turn. Comments and variations go between the rows.

import { figuresOf, glyphText, proseOf } from "../record/remarks.js";
import { childrenOf, mainLine, nodeOf, ROOT, siblingsOf } from "../record/tree.js";
import { byId, fill, html } from "./dom.js";
import { isSetupPhase, moveNumber, startsTurn, plyText } from "./rules_text.js";

/** @import { Session } from "../state/session.js" */
/** @import { Remarks, GameRecord, TreeNode } from "../state/types.js" */

/** @type {GameRecord | null} The list is rebuilt only when the record changes. */
let drawnRecord = null;

/** @type {(node: TreeNode) => Partial<TreeNode>} Annotations could give a sealed choice away. */
const visible = (node) => (node.isSealed ? {} : node);

/**
 * @param {GameRecord} record
 * @param {TreeNode} node
 * @param {string} number
 */
function plyButton(record, node, number = "") {
  const { ply, isSealed } = node;
  const remarks = visible(node);
  const refuses = ply.phase === "pick" && ply.kind === nodeOf(record, node.parent).ply?.kind;
  const sealed = ply.phase === "army" ? "sealed army" : "sealed bid";
  const text = isSealed ? sealed : refuses ? "refuses" : plyText(ply);
  return html(
    `button.ply.${startsTurn(ply.phase) ? "" : "minor"}.${remarks.verdict?.grade.toLowerCase() ?? ""}`,
    { "data-key": node.id, tabindex: -1, title: figuresOf(record, remarks) || null },
    number + text + glyphText(remarks),
  );
}

/**
 * @param {GameRecord} record
 * @param {Remarks} [remarks]
 */
function comments(record, remarks = {}) {
  const prose = proseOf(record, remarks);
  return prose ? [html("span.comment", {}, prose)] : [];
}

/**
 * @param {GameRecord} record
 * @param {TreeNode} first
 * @returns {HTMLElement}
 */
function variation(record, first) {
  const line = html("div.variation");
  let isInterrupted = true;
  for (let node = first; node; node = childrenOf(record, node.id)[0]) {
    const others = node === first ? [] : siblingsOf(record, node.id).slice(1);
    const after = [
      ...comments(record, visible(node)),
      ...others.map((other) => variation(record, other)),
    ];
    const button = plyButton(record, node, moveNumber(node.ply, isInterrupted));
    line.append(...comments(record, visible(node).lead), button, ...after);
    isInterrupted = after.length > 0 || node.ply.phase !== "move";
  }
  return line;
}

/** @param {GameRecord} record */
function table(record) {
  /** @type {HTMLElement[]} */
  const parts = [];
  /** @type {{white: HTMLElement, black: HTMLElement} | null} */
  let row = null;
  let cell = html("div");
  let asides = comments(record, nodeOf(record, ROOT));
  const addAsides = () => {
    if (asides.length === 0) return;
    parts.push(html("div.asides", {}, ...asides));
    [asides, row] = [[], null];
  };
  for (const node of mainLine(record)) {
    const { phase, actor, number } = node.ply;
    if (startsTurn(phase) || node.parent === ROOT) {
      asides.push(...comments(record, visible(node).lead));
      addAsides();
      if (actor === "white" || !row) {
        row = { white: html("div.turn"), black: html("div.turn") };
        const label = html("div.number", {}, isSetupPhase(phase) ? phase : String(number));
        parts.push(label, row.white, row.black);
      }
      cell = row[actor];
    }
    const figures = phase === "move" && figuresOf(record, node);
    cell.append(plyButton(record, node), ...(figures ? [html("small", {}, figures)] : []));
    const others = siblingsOf(record, node.id).slice(1);
    asides.push(
      ...comments(record, visible(node)),
      ...others.map((other) => variation(record, other)),
    );
  }
  asides.push(...childrenOf(record, record.last).map((node) => variation(record, node)));
  addAsides();
  return parts;
}

/** @param {Session} session */
export function drawMoveList({ record, cursor }) {
  const list = byId("moves");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (record !== drawnRecord) fill(list, ...table(record));
  drawnRecord = record;
  list.querySelector(`[data-key="${cursor}"]`)?.setAttribute("aria-current", "step");
}

export function scrollToCurrentMove() {
  const list = byId("moves");
  const current = list.querySelector("[aria-current]");
  list.scrollTop =
    current instanceof HTMLElement
      ? current.offsetTop + (current.offsetHeight - list.clientHeight) / 2
      : 0;
}

/** @param {Session} session */
export function connectMoveList(session) {
  byId("moves").addEventListener("click", ({ target }) => {
    const id = target instanceof HTMLElement && target.dataset.key;
    if (id) session.go((record) => nodeOf(record, Number(id))?.id);
  });
  new ResizeObserver(scrollToCurrentMove).observe(byId("moves"));
}
