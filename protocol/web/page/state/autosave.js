// A tab's hold on one stored game. It never writes over what another tab has played since.

import { capitalised, toast } from "../views/dom.js";
import { packed } from "./history.js";
import { newId } from "./ids.js";
import { ARMIES, COLORS, lineText } from "../views/rules_text.js";
import { readGame, removeGame, writeGame, writePlace, writeUndo } from "./storage.js";
import { mainLine, withoutPlies } from "./tree.js";

/** @import { History } from "./history.js" */
/** @import { StoredGame, Summary } from "./storage.js" */
/** @import { Position, Score, Sitting } from "./types.js" */

const OPENING_PLIES = 6;

/** @type {(score: Score) => boolean} */
export const isBlank = ({ nodes, start, ending }) =>
  nodes.length === 1 && start.fen === null && !ending && !nodes[0].comment;

/**
 * What tells a game from others in the list.
 * @param {Score} score
 * @param {Position} live
 * @returns {Summary}
 */
export function summaryOf(score, { armies, fairies, layout, phase, ending }) {
  const moves = mainLine(score).flatMap(({ ply }) => (ply.phase === "move" ? [ply] : []));
  const pair = layout === "musketeer" && phase !== "pick" ? fairies : [];
  return {
    setUp: armies
      ? COLORS.map((color) => ARMIES[armies[color]].title).join(" against ")
      : pair.map(({ kind }) => capitalised(kind)).join(" and "),
    result: (score.ending ?? ending)?.result ?? "",
    moves: Math.ceil(moves.length / 2),
    opening: lineText(moves.slice(0, OPENING_PLIES)),
  };
}

export class Keeper {
  /** @type {Score | null} The one that is stored. */
  #score;
  #revision;
  #hasWarned = false;

  /**
   * @param {Score | null} score It is not stored again until it changes.
   * @param {StoredGame} [stored]
   */
  constructor(score, stored) {
    this.#score = score;
    this.id = stored?.id ?? newId();
    this.#revision = stored?.revision ?? "";
  }

  /** The stored game, if another tab has changed it. */
  newer() {
    const stored = readGame(this.id);
    return stored && stored.revision !== this.#revision ? stored : null;
  }

  /**
   * @param {Sitting} sitting
   * @param {Position} live The end of its game.
   */
  store(sitting, live) {
    const { score } = sitting;
    const old = readGame(this.id);
    const isChanged = score !== this.#score;
    if (!isChanged && old?.revision !== this.#revision) return;
    if (old && old.revision !== this.#revision) {
      this.id = newId();
      toast("Another tab has played on in this game. Both versions are kept, under Games.");
    }
    // A pause must stop the clocks of other tabs too.
    const isNews = isChanged || sitting.isPaused !== old?.sitting.isPaused;
    const revision = isNews ? newId() : this.#revision;
    const isStored = writeGame({
      id: this.id,
      revision,
      changed: isChanged || !old ? Date.now() : old.changed,
      summary: summaryOf(score, live),
      sitting: { ...sitting, score: withoutPlies(score) },
    });
    if (isStored) [this.#score, this.#revision] = [score, revision];
    else if (!this.#hasWarned)
      toast("The browser has no room for this game. Save it, or delete some under Games.");
    this.#hasWarned = !isStored;
  }

  /** @param {number} cursor */
  storePlace(cursor) {
    writePlace({ id: this.id, revision: this.#revision, cursor });
  }

  /** @param {History} history */
  storeHistory(history) {
    writeUndo(this.#revision, packed(history));
  }

  /** A game in which nothing was played leaves no trace. */
  release() {
    const stored = readGame(this.id);
    if (stored && isBlank(stored.sitting.score)) removeGame(this.id);
  }
}
