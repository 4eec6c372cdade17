// The review of a game: has the engine annotate it, and sums up what it says of each side.

import * as api from "../state/api.js";
import { byId, capitalised, fill, html, onClick, percent } from "../views/dom.js";
import { newScore, mergeReview } from "../state/edits.js";
import { COLORS } from "../views/rules_text.js";
import { retry } from "./retry.js";
import { mainLine } from "../state/tree.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, GameRecord } from "../state/types.js" */

const GRADES = [
  ["Inaccuracy", "?!"],
  ["Mistake", "?"],
  ["Blunder", "??"],
];

/** @type {(record: GameRecord, color: Color) => string | undefined} */
const accuracyOf = ({ tags }, color) =>
  tags.find(([name]) => name === `${capitalised(color)}Accuracy`)?.[1];

/** @type {(record: GameRecord, color: Color) => import("../state/types.js").TreeNode[]} */
const mistakesOf = (record, color) =>
  mainLine(record).filter(({ verdict, ply }) => verdict && ply.actor === color);

/**
 * @param {Session} session
 * @param {Color} color
 */
function summary(session, color) {
  const accuracy = Number(accuracyOf(session.record, color));
  const mistakes = mistakesOf(session.record, color);
  const counts = GRADES.map(([grade, sign]) => {
    const count = mistakes.filter(({ verdict }) => verdict?.grade === grade).length;
    return html(`span.${grade.toLowerCase()}`, { title: grade }, `${count} ${sign}`);
  });
  const attributes = {
    "data-key": color,
    "aria-label": `Retry ${capitalised(color)}’s mistakes`,
    disabled: mistakes.length === 0,
    click: () => retry(session, session.record, mistakesOf(session.record, color)),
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
    const { record, gameId, exercise } = session;
    if (this.#running && this.#running.gameId !== gameId) this.#running.work.abort();
    const hasMoves = mainLine(record).some(({ ply }) => ply.phase === "move");
    byId("review").toggleAttribute("disabled", !hasMoves || exercise !== null);
    byId("review").textContent = this.#running ? `Stop · ${percent(this.#running.done)}` : "Review";
    const isReviewed = COLORS.some((color) => accuracyOf(record, color));
    fill(byId("summaries"), ...(isReviewed ? COLORS.map((color) => summary(session, color)) : []));
  }

  async #run() {
    const session = this.#session;
    const line = mainLine(session.record).filter(({ isSealed }) => !isSealed);
    const running = { gameId: session.gameId, work: new AbortController(), done: 0 };
    const { signal } = running.work;
    this.#running = running;
    this.update();
    try {
      const added = line.map((node) => ({ ...node, lead: undefined }));
      const { score: record } = await api.review(
        newScore(session.record.start, added),
        signal,
        (news) => {
          running.done = news.done ?? 1;
          this.update();
        },
      );
      session.edit((now) =>
        session.gameId === running.gameId ? mergeReview(now, line, record) : now,
      );
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#running = null;
      this.update();
    }
  }
}
