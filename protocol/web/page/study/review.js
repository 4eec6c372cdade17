// The review of a game: has the engine annotate it, and sums up what it says of each side.

import * as api from "../state/api.js";
import { byId, capitalised, fill, html, onClick, percent } from "../views/dom.js";
import { newScore, reviewed } from "../state/edits.js";
import { COLORS } from "../views/rules_text.js";
import { retry } from "./retry.js";
import { mainLine } from "../state/tree.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, Score } from "../state/types.js" */

const GRADES = [
  ["Inaccuracy", "?!"],
  ["Mistake", "?"],
  ["Blunder", "??"],
];

/** @type {(score: Score, color: Color) => string | undefined} */
const accuracyOf = ({ tags }, color) =>
  tags.find(([name]) => name === `${capitalised(color)}Accuracy`)?.[1];

/** @type {(score: Score, color: Color) => import("../state/types.js").TreeNode[]} */
const mistakesOf = (score, color) =>
  mainLine(score).filter(({ verdict, ply }) => verdict && ply.actor === color);

/**
 * @param {Session} session
 * @param {Color} color
 */
function summary(session, color) {
  const accuracy = Number(accuracyOf(session.score, color));
  const mistakes = mistakesOf(session.score, color);
  const counts = GRADES.map(([grade, sign]) => {
    const count = mistakes.filter(({ verdict }) => verdict?.grade === grade).length;
    return html(`span.${grade.toLowerCase()}`, { title: grade }, `${count} ${sign}`);
  });
  const attributes = {
    "data-key": color,
    "aria-label": `Retry ${capitalised(color)}’s mistakes`,
    disabled: mistakes.length === 0,
    click: () => retry(session, session.score, mistakesOf(session.score, color)),
  };
  return html(
    `div.summary.${color}`,
    {},
    html("span", {}, capitalised(color)),
    html("b", {}, Number.isNaN(accuracy) ? "" : `${Math.round(accuracy)}% accuracy`),
    ...counts,
    html("button.button", attributes, "Retry"),
  );
}

export class Review {
  #session;
  /** @type {{gameId: string | undefined, work: AbortController, done: number} | null} */
  #running = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    onClick("review", () => (this.#running ? this.#running.work.abort() : this.#run()));
  }

  /** Call it whenever the session has changed. */
  update() {
    const session = this.#session;
    const { score, gameId, exercise } = session;
    if (this.#running && this.#running.gameId !== gameId) this.#running.work.abort();
    const hasMoves = mainLine(score).some(({ ply }) => ply.phase === "move");
    byId("review").toggleAttribute("disabled", !hasMoves || exercise !== null);
    byId("review").textContent = this.#running ? `Stop · ${percent(this.#running.done)}` : "Review";
    const isReviewed = COLORS.some((color) => accuracyOf(score, color));
    fill(byId("summaries"), ...(isReviewed ? COLORS.map((color) => summary(session, color)) : []));
  }

  async #run() {
    const session = this.#session;
    const line = mainLine(session.score).filter(({ isSealed }) => !isSealed);
    const running = { gameId: session.gameId, work: new AbortController(), done: 0 };
    const { signal } = running.work;
    this.#running = running;
    this.update();
    try {
      const shoots = line.map((node) => ({ ...node, lead: undefined }));
      const { score } = await api.review(newScore(session.score.start, shoots), signal, (news) => {
        running.done = news.done ?? 1;
        this.update();
      });
      session.edit((now) => (session.gameId === running.gameId ? reviewed(now, line, score) : now));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#running = null;
      this.update();
    }
  }
}
