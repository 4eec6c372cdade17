// Review: has the engine annotate the game, and shows each side's accuracy and mistakes.

import * as api from "../state/api.js";
import { withoutSealed } from "../record/edits.js";
import { mainLine, matchPath, pathTo, ROOT } from "../record/tree.js";
import { withOldReviewCompleted } from "../storage/migration.js";
import { byId, capitalised, fill, html, onClick, percent, toast } from "../views/dom.js";
import { COLORS } from "../views/rules_text.js";
import { retry } from "./retry.js";
import { mergeReview } from "./review_merge.js";

/** @import { ReviewResult } from "./review_merge.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Color, GameRecord, TreeNode } from "../state/types.js" */

const GRADES = [
  ["Inaccuracy", "?!"],
  ["Mistake", "?"],
  ["Blunder", "??"],
];

/** @type {(record: GameRecord, color: Color) => string | undefined} */
const accuracyOf = ({ tags }, color) =>
  tags.find(([name]) => name === `${capitalised(color)}Accuracy`)?.[1];

/** @type {(record: GameRecord, color: Color) => TreeNode[]} */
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
    if (this.#running && this.#running.gameId !== gameId) {
      this.#running.work.abort();
      this.#running = null;
      toast("The review has stopped, because its game has left the board.");
    }
    const hasMoves = mainLine(record).some(({ ply }) => ply.phase === "move");
    byId("review").toggleAttribute("disabled", !hasMoves || exercise !== null);
    byId("review").textContent = this.#running ? `Stop · ${percent(this.#running.done)}` : "Review";
    const isReviewed = COLORS.some((color) => accuracyOf(record, color));
    fill(byId("summaries"), ...(isReviewed ? COLORS.map((color) => summary(session, color)) : []));
  }

  async #run() {
    const session = this.#session;
    const asked = withoutSealed(session.record);
    const running = { gameId: session.gameId, work: new AbortController(), done: 0 };
    const { signal } = running.work;
    this.#running = running;
    session.noteHelp("review");
    this.update();
    try {
      /** @type {{record: GameRecord, removed?: ReviewResult["removed"]}} */
      const answer = await api.review(withOldReviewCompleted(asked), signal, (news) => {
        running.done = news.done ?? 1;
        this.update();
      });
      const review = { asked, annotated: answer.record, removed: answer.removed ?? [] };
      session.change(() => session.gameId === running.gameId && this.#apply(review));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (this.#running === running) this.#running = null;
      this.update();
    }
  }

  /** @param {ReviewResult} review */
  async #apply(review) {
    const session = this.#session;
    const { record, isSameGame } = mergeReview(session.record, review);
    // The cursor may be in a variation that the review has replaced.
    const nearest = matchPath(record, pathTo(session.record, session.cursor)).at(-1)?.id ?? ROOT;
    if (record !== session.record)
      await session.commit(record, session.isAtEnd ? record.last : nearest);
    if (isSameGame) return;
    toast(
      "The game changed during the review, so it is only partly marked. " +
        "Press Review again for the rest, and for the accuracy.",
    );
  }
}
