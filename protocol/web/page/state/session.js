// Changes the page's state one step at a time. After each step it sets the clock, stores the game
// and has the page redrawn. play.js and editing.js have the steps that change a record.

import { messageOf, toast } from "../views/dom.js";
import * as api from "./api.js";
import { fromClockState, mergeTimes, resetToRecord, runFor } from "../record/clock.js";
import { GameState } from "./game_state.js";
import { pushHistory } from "../record/history.js";
import { restoreOpenGame, toOpenGame } from "./open_game.js";
import { playAction } from "./play.js";
import { positionAt } from "./positions.js";
import { countResult, markUnrated } from "../rating/rated_games.js";
import { isOnMainLine } from "../record/tree.js";

/** @import { Autosave } from "../storage/autosave.js" */
/** @import { OpenGame } from "./open_game.js" */
/** @import { Help } from "../storage/storage.js" */
/** @import { Exercise, GameRecord, SavedGame } from "./types.js" */

export class Session extends GameState {
  #queue = Promise.resolve();
  /** @type {Autosave | null} Null during an exercise. */
  #autosave = null;
  /** @type {OpenGame | null} The game to return to after an exercise. */
  #suspended = null;
  /** @type {Partial<Pick<Session, "savedGame" | "clock">>} As they were at the last save. */
  #saved = {};

  onChange = () => {};

  get gameId() {
    return this.#autosave?.id;
  }

  /**
   * Runs a step after all earlier ones. Rejects if the step fails.
   * @param {() => unknown} step
   */
  run(step) {
    const done = this.#queue
      .then(() => this.syncClock())
      .then(step)
      .catch((error) => {
        if (error instanceof api.EngineUnreachable) this.halt = "outage";
        throw error;
      })
      .finally(() => this.record && this.#finishStep());
    this.#queue = done.then(
      () => {},
      () => {},
    );
    return done;
  }

  /**
   * Like `run`, but shows a failure to the user.
   * @param {() => unknown} step
   */
  change(step) {
    this.run(step).catch(
      (error) => error instanceof api.EngineUnreachable || toast(messageOf(error)),
    );
  }

  /** @param {OpenGame} game Rejects, and keeps the old game, if the server refuses it. */
  open(game) {
    return this.run(async () => {
      const previous = this.#autosave ?? this.#suspended?.autosave;
      await this.#load(game);
      if (previous?.id !== this.gameId) previous?.removeIfBlank();
      this.exercise = this.#suspended = null;
    });
  }

  /** Loads another tab's changes to this game, if any, and then halts play in this tab. */
  catchUp() {
    this.syncClock();
    if (this.#autosave?.isOverwritten) this.save();
    if (!this.#autosave?.newerVersion()) return;
    this.change(async () => {
      const newer = this.#autosave?.newerVersion();
      if (!newer) return;
      await this.#load(await restoreOpenGame(newer));
      this.halt = "elsewhere";
    });
  }

  /** Merges the time spent in another tab into this tab's clock. */
  syncClock() {
    const remaining = this.clock && this.#autosave?.timesFromOtherTab(this.record);
    if (!this.clock || !remaining) return;
    this.clock = mergeTimes(this.record, this.clock, remaining, performance.now());
  }

  /**
   * Suspends the game and puts an exercise on the board.
   * @param {Exercise} exercise
   * @param {SavedGame} savedGame The exercise's own game, which is never stored.
   */
  startExercise(exercise, savedGame) {
    this.change(async () => {
      const { cursor, history } = this;
      const current = { savedGame: this.#timedGame(), cursor, history, autosave: this.#autosave };
      await this.#load(toOpenGame(savedGame, null));
      this.#suspended ??= current;
      this.exercise = exercise;
    });
  }

  stopExercise() {
    this.change(async () => {
      if (this.#suspended) await this.#load(this.#suspended);
      this.exercise = this.#suspended = null;
      this.catchUp();
    });
  }

  /**
   * @param {string} token An action of the position shown. It is dropped if that changes first.
   * @param {boolean} [needsConfirmation] By default, only if it destroys the actor's own pieces.
   */
  play(token, needsConfirmation) {
    const { shown } = this;
    this.change(() => shown === this.shown && playAction(this, token, needsConfirmation));
  }

  cancelProposal() {
    if (this.proposal) this.change(() => (this.proposal = null));
  }

  handOver() {
    this.change(() => (this.isHandedOver ||= this.awaitsHandOver));
  }

  /** @param {(record: GameRecord, cursor: number) => number | undefined} destination */
  go(destination) {
    this.change(() => this.show(this.record, destination(this.record, this.cursor) ?? this.cursor));
  }

  /** @param {Partial<Pick<SavedGame, "bottom" | "isPaused">>} settings */
  configure(settings) {
    this.change(() => (this.savedGame = { ...this.savedGame, ...settings }));
  }

  resume() {
    this.change(() => {
      this.halt = null;
      this.savedGame = { ...this.savedGame, isPaused: false };
    });
  }

  /** @param {Help} help The user has had it, so a game in progress is no longer rated. */
  noteHelp(help) {
    // An empty step redraws the page.
    if (markUnrated(this.savedGame, help)) this.change(() => {});
  }

  /** Stores the game with its current times. */
  save() {
    this.syncClock();
    this.#autosave?.save(this.#timedGame(), this.live);
    this.#saved = { savedGame: this.savedGame, clock: this.clock };
  }

  /** Also stores the undo history, which is too large to store after every step. */
  saveAll() {
    this.save();
    this.#autosave?.saveHistory(this.history, this.cursor);
  }

  /**
   * Within a step: sets the record and the cursor, once the server has accepted them.
   * @param {GameRecord} record
   * @param {number} cursor
   */
  async show(record, cursor) {
    const [live, shown] = [await positionAt(record, record.last), await positionAt(record, cursor)];
    const old = this.record;
    const hasNewEnd = record.last !== old.last || record.ending?.reason !== old.ending?.reason;
    if (record !== old) {
      // Undo, Delete and Promote can take a move back too.
      if (!isOnMainLine(record, old.last)) this.noteHelp("take-back");
      this.savedGame = { ...this.savedGame, record };
      this.halt = null;
    }
    if (hasNewEnd) {
      this.clock &&= resetToRecord(this.clock);
      this.isHandedOver = false;
    }
    if (hasNewEnd || shown !== this.shown) this.proposal = null;
    Object.assign(this, { cursor, live, shown });
  }

  /**
   * Within a step: like `show`, but it can be undone.
   * @param {GameRecord} record
   * @param {number} cursor
   * @param {boolean} joinsPrevious Whether one undo reverses this change and the one before it.
   */
  async commit(record, cursor, joinsPrevious = false) {
    const before = { record: this.record, cursor: this.cursor };
    await this.show(record, cursor);
    this.history = joinsPrevious
      ? { ...this.history, future: [] }
      : pushHistory(this.history, before);
    this.awaitsReply = false;
  }

  #timedGame() {
    return { ...this.savedGame, clock: this.clockState(performance.now()) };
  }

  /** @param {OpenGame} game */
  async #load({ savedGame, cursor, history, autosave }) {
    const { record } = savedGame;
    const [live, shown] = [await positionAt(record, record.last), await positionAt(record, cursor)];
    this.saveAll();
    this.#autosave = autosave;
    const clock = savedGame.clock && fromClockState(record, savedGame.clock);
    Object.assign(this, { savedGame, cursor, history, live, shown, clock });
    Object.assign(this, { proposal: null, halt: null, isHandedOver: false, awaitsReply: false });
  }

  #finishStep() {
    this.clock &&= runFor(this.clock, this.sideOnClock, performance.now());
    const hasChanged = this.savedGame !== this.#saved.savedGame || this.clock !== this.#saved.clock;
    if (hasChanged || this.#autosave?.hasFailed) this.save();
    this.#autosave?.savePlace(this.cursor);
    if (this.ending) countResult(this.savedGame, this.ending.result);
    this.onChange();
  }
}
