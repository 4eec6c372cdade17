// Stores the game on the board as it changes. It never overwrites another tab's changes.

import { capitalised, toast } from "../views/dom.js";
import { ARMIES, COLORS, lineText } from "../views/rules_text.js";
import { packHistory } from "../record/history.js";
import { newId } from "../state/random.js";
import { readGame, readStoredGame, removeGame, unsavedGames } from "./storage.js";
import { writeGame, writePlace, writeUndo } from "./storage.js";
import { mainLine, withoutPlies } from "../record/tree.js";

/** @import { History } from "../record/history.js" */
/** @import { StorageEntry, Summary } from "./storage.js" */
/** @import { Color, GameRecord, Position, SavedGame, Times } from "../state/types.js" */

const OPENING_PLIES = 6;

/** @type {(record: GameRecord) => boolean} Whether nothing has been played or written in it. */
export const isBlank = ({ nodes, start, ending }) =>
  nodes.length === 1 && start.fen === null && !ending && !nodes[0].comment;

/**
 * What the list of games shows of one.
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

/** @type {(one: unknown, other: unknown) => boolean} */
const isSameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether storing a game would overwrite what another tab has made of it.
 * @param {StorageEntry} entry Its revision is the one that this tab last read or wrote.
 * @param {StorageEntry | null} stored
 */
const conflicts = (entry, stored) =>
  stored !== null &&
  stored.revision !== entry.revision &&
  !isSameJson(stored.savedGame.record, entry.savedGame.record);

/** Call it when there may be room again for the games that could not be stored. */
export function storeUnsavedGames() {
  for (const entry of unsavedGames.values()) {
    if (conflicts(entry, readStoredGame(entry.id))) continue;
    if (writeGame({ ...entry, revision: newId() })) unsavedGames.delete(entry.id);
  }
}

export class Autosave {
  /** @type {GameRecord | null} The record that is stored. */
  #record;
  #revision;
  /** @type {Set<string>} The revisions that this tab has replaced. */
  #replaced = new Set();
  /** @type {Times | undefined} The stored times, as this tab last read or wrote them. */
  #times;
  /** @type {Color | undefined} This tab's orientation, as it was when last read or written. */
  #bottom;
  /** Whether the last save found no room. */
  hasFailed;

  /**
   * @param {GameRecord | null} record It is not stored again until it changes.
   * @param {StorageEntry} [entry]
   */
  constructor(record, entry) {
    this.id = entry?.id ?? newId();
    this.hasFailed = unsavedGames.has(this.id);
    this.#record = this.hasFailed ? null : record;
    this.#revision = entry?.revision ?? "";
    this.#times = entry?.savedGame.clock?.remaining;
    this.#bottom = entry?.savedGame.bottom;
  }

  /**
   * Whether another tab has put back a version that this one has replaced. The store has no lock,
   * so a tab may save its clock just before it learns of a move.
   */
  get isOverwritten() {
    return this.#replaced.has(readStoredGame(this.id)?.revision ?? "");
  }

  /** The stored game, if another tab has changed it and this one has nothing unsaved. */
  newerVersion() {
    const stored = readStoredGame(this.id);
    const isOther = stored && stored.revision !== this.#revision;
    return isOther && !this.hasFailed && !this.#replaced.has(stored.revision) ? stored : null;
  }

  /**
   * The times that another tab has stored for this record since the last call, or null.
   * @param {GameRecord} record
   */
  timesFromOtherTab(record) {
    const stored = record === this.#record ? readStoredGame(this.id) : null;
    const times = stored?.revision === this.#revision && stored.savedGame.clock?.remaining;
    if (!times || isSameJson(times, this.#times)) return null;
    return (this.#times = times);
  }

  /**
   * @param {SavedGame} savedGame
   * @param {Position} live The position at the end of its main line.
   */
  save(savedGame, live) {
    const { record } = savedGame;
    const found = readStoredGame(this.id);
    const isOverwritten = found !== null && this.#replaced.has(found.revision);
    const stored = isOverwritten ? null : found;
    const isChanged = record !== this.#record || this.hasFailed || isOverwritten;
    if (!isChanged && stored?.revision !== this.#revision) return;

    // Only a flip in this tab replaces the stored orientation, which may be another tab's flip.
    const { bottom } = found && savedGame.bottom === this.#bottom ? found.savedGame : savedGame;
    const entry = {
      id: this.id,
      revision: this.#revision,
      changed: isChanged || !stored ? Date.now() : stored.changed,
      summary: summaryOf(record, live),
      savedGame: { ...savedGame, bottom, record: withoutPlies(record) },
    };
    unsavedGames.delete(this.id);
    if (conflicts(entry, stored)) {
      entry.id = this.id = newId();
      toast("Another tab has played on in this game. Both versions are kept, under Games.");
    }
    // A pause gets a new revision too, so that other tabs stop their clocks.
    const isNewRevision = isChanged || savedGame.isPaused !== stored?.savedGame.isPaused;
    const revision = isNewRevision ? newId() : this.#revision;
    const isStored = writeGame({ ...entry, revision });
    if (isStored) {
      if (isNewRevision && this.#revision) this.#replaced.add(this.#revision);
      [this.#record, this.#revision, this.#times] = [record, revision, savedGame.clock?.remaining];
      this.#bottom = savedGame.bottom;
    } else {
      unsavedGames.set(this.id, entry);
      if (!this.hasFailed)
        toast("The browser has no room for this game. Save it, or delete some under Games.");
    }
    this.hasFailed = !isStored;
  }

  /** @param {number} cursor */
  savePlace(cursor) {
    writePlace({ id: this.id, revision: this.#revision, cursor });
  }

  /**
   * @param {History} history
   * @param {number} cursor
   */
  saveHistory(history, cursor) {
    if (history.past.length + history.future.length === 0) return;
    writeUndo(this.id, { revision: this.#revision, cursor, pack: packHistory(history) });
  }

  /** Call it when the game leaves the board. */
  removeIfBlank() {
    const entry = readGame(this.id);
    if (entry && isBlank(entry.savedGame.record)) removeGame(this.id);
  }
}
