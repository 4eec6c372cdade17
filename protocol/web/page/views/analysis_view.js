// Draws the analysis: the evaluation bar, the best lines, the odds of a sealed choice, the graph.

import { arrowFor } from "./board.js";
import { byId, capitalised, fill, html, onClick, percent, svg } from "./dom.js";
import { actionText, lineText } from "./rules_text.js";
import { nodeOf, pathTo } from "../record/tree.js";

/** @import { Analysis } from "../state/analysis.js" */
/** @import { Board } from "./board.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Evaluation, Position, Report } from "../state/types.js" */

/** @param {Evaluation} evaluation */
function scoreText({ centipawns, mateIn, isDrawn, expected }) {
  if (isDrawn) return "Draw";
  if (mateIn === 0) return expected > 0.5 ? "1–0" : "0–1";
  if (mateIn !== null) return `#${mateIn < 0 ? "−" : ""}${Math.abs(mateIn)}`;
  return `${centipawns < 0 ? "−" : "+"}${(Math.abs(centipawns) / 100).toFixed(2)}`;
}

/**
 * @param {Report["odds"][number]} odds
 * @param {Position} position
 */
function oddsRow({ color, chances }, position) {
  const bars = chances.map(({ token, probability }) => {
    const bar = html(
      "div.chance",
      {},
      html("span", {}, capitalised(actionText(token, position))),
      html("b", {}, percent(probability)),
    );
    bar.style.setProperty("--share", percent(probability));
    return bar;
  });
  return html("div.odds", {}, html("span", {}, capitalised(color)), html("div", {}, ...bars));
}

/**
 * @param {Analysis} analysis
 * @param {Session} session
 * @param {Board} board
 */
export function drawAnalysis(analysis, session, board) {
  const { report, isOn, error } = analysis;
  document.body.classList.toggle("analysing", isOn);
  byId("analyse").ariaChecked = String(isOn);
  byId("score").textContent = report ? scoreText(report.evaluation) : "";
  byId("effort").textContent = !isOn
    ? "Off"
    : report?.depth
      ? `Depth ${report.depth} · ${Math.round(report.nodesPerSecond / 1000).toLocaleString("en")}k/s`
      : "";
  if (report) byId("eval-bar").style.setProperty("--white", `${report.evaluation.expected * 100}%`);

  const lines = report && report.odds.length === 0 ? report.lines : [];
  const rows = lines.map(({ evaluation, first, plies }, rank) =>
    html(
      "button.line",
      { "data-key": rank, "data-move": first.token, click: () => session.play(first.token) },
      html("b", {}, scoreText(evaluation)),
      lineText(plies),
    ),
  );
  const odds = report?.odds.map((each) => oddsRow(each, session.shown)) ?? [];
  // The engine varies its army on purpose, so those odds are not an equilibrium.
  const title = session.shown.duel ? "Equilibrium odds" : "How the engine would pick";
  fill(
    byId("lines"),
    error !== "" && html("p.error", { role: "alert" }, error),
    odds.length > 0 && html("h3", {}, title),
    ...odds,
    ...rows,
  );
  board.setArrows(
    "analysis",
    lines.flatMap(({ first }, rank) => arrowFor(first, rank ? "other" : "best")).reverse(),
  );
  if (isOn) drawGraph(analysis.graph(), pathTo(session.record, session.cursor).length);
}

/**
 * @param {ReturnType<Analysis["graph"]>} points
 * @param {number} plyCount The number of plies before the position shown.
 */
function drawGraph(points, plyCount) {
  /** @type {(index: number) => number} */
  const xOf = (index) => (100 * index) / Math.max(1, points.length - 1);
  const known = points.flatMap(({ evaluation }, index) =>
    evaluation ? [[xOf(index), 98 - 96 * evaluation.expected]] : [],
  );
  const now = xOf(
    Math.max(
      0,
      points.findLastIndex(({ count }) => count <= plyCount),
    ),
  );
  const area = known.length > 1 && [
    [known[0][0], 100],
    ...known,
    [known[known.length - 1][0], 100],
  ];
  fill(
    byId("graph"),
    area && svg("polygon", { points: area.join(" ") }),
    svg("path", { class: "level", d: "M0 50H100" }),
    svg("path", { class: "now", d: `M${now} 0V100` }),
  );
}

/**
 * Connects the switch and the graph. A click on the graph goes to that position.
 * @param {Analysis} analysis
 * @param {Session} session
 */
export function connectAnalysis(analysis, session) {
  onClick("analyse", () => {
    analysis.isSwitchedOn = !analysis.isSwitchedOn;
    analysis.update();
  });
  byId("graph").addEventListener("pointerdown", ({ clientX }) => {
    const { left, width } = byId("graph").getBoundingClientRect();
    const points = analysis.graph();
    const point = points[Math.round(((clientX - left) / width) * (points.length - 1))];
    if (point) session.go((record) => nodeOf(record, point.id)?.id);
  });
}
