// A tab's hold on one stored game. It never writes over what another tab has played since.

import { capitalised, toast } from "../views/dom.js";
import { packHistory } from "./history.js";
import { newId } from "./ids.js";
import { ARMIES, COLORS, lineText } from "../views/rules_text.js";
import { readGame, removeGame, writeGame, writePlace, writeUndo } from "./storage.js";
import { mainLine, withoutPlies } from "./tree.js";

/** @import { History } from "./history.js" */
/** @import { StorageEntry, Summary } from "./storage.js" */
/** @import { Position, GameRecord, SavedGame } from "./types.js" */

const OPENING_PLIES = 6;

/** @type {(record: GameRecord) => boolean} */
export const isBlank = ({ nodes, start, ending }) =>
  nodes.length === 1 && start.fen === null && !ending && !nodes[0].comment;

/**
 * What tells a game from others in the list.
 * @param {GameRecord} record
 * @param {Position} live
 * @returns {Summary}
 */
export function summaryOf(record, { armies, fairies, layout, phase, ending }) {
  const moves = mainLine(record).flatMap(({ ply }) => (ply.phase === "move" ? [ply] : []));
  const pair = layout === "musketeer" && phase !== "pick" ? fairies : [];
  return {
    setUp: armies
      ? COLORS.map((color) => ARMIES[armies[color]].title).join(" against ")
      : pair.map(({ kind }) => capitalised(kind)).join(" and "),
    result: (record.ending ?? ending)?.result ?? "",
    moves: Math.ceil(moves.length / 2),
    opening: lineText(moves.slice(0, OPENING_PLIES)),
  };
}

export class Autosave {
  /** @type {GameRecord | null} The one that is stored. */
  #record;
  #revision;
  #hasWarned = false;

  /**
   * @param {GameRecord | null} record It is not stored again until it changes.
   * @param {StorageEntry} [stored]
   */
  constructor(record, stored) {
    this.#record = record;
    this.id = stored?.id ?? newId();
    this.#revision = stored?.revision ?? "";
  }

  /** The stored game, if another tab has changed it. */
  newer() {
    const stored = readGame(this.id);
    return stored && stored.revision !== this.#revision ? stored : null;
  }

  /**
   * @param {SavedGame} savedGame
   * @param {Position} live The end of its game.
   */
  store(savedGame, live) {
    const { record } = savedGame;
    const old = readGame(this.id);
    const isChanged = record !== this.#record;
    if (!isChanged && old?.revision !== this.#revision) return;
    if (old && old.revision !== this.#revision) {
      this.id = newId();
      toast("Another tab has played on in this game. Both versions are kept, under Games.");
    }
    // A pause must stop the clocks of other tabs too.
    const isNews = isChanged || savedGame.isPaused !== old?.savedGame.isPaused;
    const revision = isNews ? newId() : this.#revision;
    const isStored = writeGame({
      id: this.id,
      revision,
      changed: isChanged || !old ? Date.now() : old.changed,
      summary: summaryOf(record, live),
      savedGame: { ...savedGame, record: withoutPlies(record) },
    });
    if (isStored) [this.#record, this.#revision] = [record, revision];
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
    writeUndo(this.#revision, packHistory(history));
  }

  /** A game in which nothing was played leaves no trace. */
  release() {
    const stored = readGame(this.id);
    if (stored && isBlank(stored.savedGame.record)) removeGame(this.id);
  }
}
