// Keeps the engine studying the position shown, and in between the rest of the game for the graph.

import * as api from "./api.js";
import { messageOf, toast } from "./dom.js";

/** @import { Session } from "./session.js" */
/** @import { Evaluation, Game, Report } from "./types.js" */

// Milliseconds. Each search starts from what the last one left in the hash table.
const FIRST_LOOKS = [100, 400];
const GRAPH_LOOK = 50;
const DEEP_LOOKS = [1500, 5000];
const LINES = 3;

/** @type {(game: Game, count: number) => string} */
const keyOf = ({ variant, fen, tokens }, count) =>
  [variant, fen, ...tokens.slice(0, count)].join(" ");

export class Analysis {
  #session;
  /** Names the work in hand; any other is stale. */
  #task = { key: "" };
  /** @type {Map<string, Evaluation>} */
  #evaluations = new Map();
  isOn = false;
  /** @type {Report | null} Of the position shown. */
  report = null;
  onChange = () => {};

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Call it when the position shown or `isOn` may have changed. */
  update() {
    const { line, cursor } = this.#session;
    const key = this.isOn ? keyOf(line, cursor) : "";
    if (key !== this.#task.key) {
      this.#task = { key };
      this.report = null;
      if (this.isOn) this.#study(this.#task).catch((error) => toast(messageOf(error)));
    }
    this.onChange();
  }

  /** A point for each position in which a move was due, and one for the last. */
  graph() {
    const { line, shown } = this.#session;
    const counts = shown.plies.flatMap(({ phase }, count) => (phase === "move" ? [count] : []));
    return [...counts, shown.plies.length].map((count) => ({
      count,
      evaluation: this.#evaluations.get(keyOf(line, count)),
    }));
  }

  /** @param {{key: string}} task */
  async #study(task) {
    const { line, cursor } = this.#session;
    const unknown = this.graph().filter(({ count, evaluation }) => !evaluation && count !== cursor);
    const looks = [
      ...FIRST_LOOKS.map((time) => ({ count: cursor, time })),
      ...unknown.map(({ count }) => ({ count, time: GRAPH_LOOK })),
      ...DEEP_LOOKS.map((time) => ({ count: cursor, time })),
    ];
    for (const { count, time } of looks) {
      const game = { ...line, tokens: line.tokens.slice(0, count) };
      const report = await api.analyse(game, time, count === cursor ? LINES : 1);
      if (task !== this.#task) return;
      this.#evaluations.set(keyOf(line, count), report.evaluation);
      if (count === cursor) this.report = report;
      this.onChange();
    }
  }
}
