// Analyses the position shown, and evaluates the other positions of its line for the graph.

import * as api from "./api.js";
import { isStillRated } from "../rating/rated_games.js";
import { messageOf } from "../views/dom.js";
import { gameAt, lineEnd, pathTo, positionKey } from "../record/tree.js";

/** @import { Session } from "./session.js" */
/** @import { Evaluation, Position, Report } from "./types.js" */

// Milliseconds. Each search reuses the transposition table of the one before.
const QUICK_SEARCHES = [100, 400];
const GRAPH_SEARCH = 50;
const DEEP_SEARCHES = [1500, 5000];
const LINES = 3;

export class Analysis {
  #session;
  /** @type {Position | null} */
  #position = null;
  #abortController = new AbortController();
  /** @type {string | null} That of the game at the last update. */
  #resultId = null;
  /** @type {WeakMap<object, Evaluation>} */
  #evaluations = new WeakMap();
  isSwitchedOn = false;
  /** @type {Report | null} The latest result for the position shown. */
  report = null;
  /** Why the last search failed, or empty. */
  error = "";
  onChange = () => {};

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** It is off during an exercise, whose solution it would reveal. */
  get isOn() {
    return this.isSwitchedOn && !this.#session.exercise;
  }

  /** Call it when the position shown or `isSwitchedOn` may have changed. */
  update() {
    const { shown, halt, savedGame } = this.#session;
    // A switch that was left on must not spoil the next rated game.
    if (savedGame.resultId !== this.#resultId && isStillRated(savedGame)) this.isSwitchedOn = false;
    this.#resultId = savedGame.resultId;
    if (this.isOn) this.#session.noteHelp("analysis");
    const due = this.isOn && halt !== "outage" ? shown : null;
    if (due !== this.#position) {
      this.#position = due;
      this.report = null;
      this.error = "";
      this.#abortController.abort();
      const { signal } = (this.#abortController = new AbortController());
      if (due) this.#analyse(signal).catch((error) => signal.aborted || this.#showError(error));
    }
    this.onChange();
  }

  /** A point for the position before each move of the line, and one for its last position. */
  graph() {
    const { record, cursor } = this.#session;
    const end = lineEnd(record, cursor);
    const line = pathTo(record, end);
    const points = line.flatMap(({ parent, ply }, count) =>
      ply.phase === "move" ? [{ id: parent, count }] : [],
    );
    return [...points, { id: end, count: line.length }].map((point) => ({
      ...point,
      evaluation: this.#evaluations.get(positionKey(record, point.id)),
    }));
  }

  /** @param {unknown} error */
  #showError(error) {
    this.error = `${messageOf(error)}.`;
    this.onChange();
  }

  /** @param {AbortSignal} signal */
  async #analyse(signal) {
    const { record, cursor } = this.#session;
    const unknown = this.graph().filter(({ id, evaluation }) => !evaluation && id !== cursor);
    const searches = [
      ...QUICK_SEARCHES.map((time) => ({ id: cursor, time })),
      ...unknown.map(({ id }) => ({ id, time: GRAPH_SEARCH })),
      ...DEEP_SEARCHES.map((time) => ({ id: cursor, time })),
    ];
    for (const { id, time } of searches) {
      const report = await api.retrying(
        () => api.analyse(gameAt(record, id), time, id === cursor ? LINES : 1, signal),
        () => !signal.aborted,
        (error) => this.#showError(error),
      );
      if (signal.aborted) return;
      this.error = "";
      this.#evaluations.set(positionKey(record, id), report.evaluation);
      if (id === cursor) this.report = report;
      this.onChange();
    }
  }
}
