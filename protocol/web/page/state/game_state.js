// The page's state, and what follows from it. Nothing here has a side effect: Session changes the
// state, and the views draw it.

import { opposite } from "../views/rules_text.js";
import { hasClockStarted, timesLeft, toClockState } from "../record/clock.js";
import { NO_HISTORY } from "../record/history.js";
import { gameAt, nodeOf, ROOT } from "../record/tree.js";

/** @import { Clock } from "../record/clock.js" */
/** @import { Action, Exercise, Position, SavedGame } from "./types.js" */

export class GameState {
  /** Its `clock` is the one that the game was opened with. `clockState` has the current times. */
  savedGame = /** @type {SavedGame} */ ({});
  /** The id of the node on the board. */
  cursor = ROOT;
  /** The position on the board. */
  shown = /** @type {Position} */ ({});
  /** The position at the end of the main line. */
  live = /** @type {Position} */ ({});
  history = NO_HISTORY;
  /** @type {Clock | null} */
  clock = null;
  /** @type {Exercise | null} */
  exercise = null;
  /** @type {Action | null} A move that waits for confirmation. */
  proposal = null;
  /** @type {"outage" | "elsewhere" | null} The server is down, or another tab plays this game. */
  halt = null;
  /** Whether Hand over has been pressed since the last action. */
  isHandedOver = false;
  /** Whether the last change was a human's move. Undo then reverses it with the engine's reply. */
  awaitsReply = false;

  get record() {
    return this.savedGame.record;
  }

  get node() {
    return nodeOf(this.record, this.cursor);
  }

  get shownGame() {
    return gameAt(this.record, this.cursor);
  }

  get ending() {
    return this.record.ending ?? this.live.ending;
  }

  get isAtEnd() {
    return this.cursor === this.record.last;
  }

  /** Whether an action in the position shown continues the game. Elsewhere it starts a variation. */
  get isAtLivePosition() {
    return this.isAtEnd && !this.ending;
  }

  get isRunning() {
    return !(this.ending || this.savedGame.isPaused || this.halt || this.exercise);
  }

  get isEngineToAct() {
    return !this.ending && this.savedGame.engines.includes(this.live.actor);
  }

  /** In a game of two people: whether a choice is sealed and "Hand over" is not yet pressed. */
  get isHandOverDue() {
    const isForTwo = this.savedGame.engines.length === 0 && !this.exercise;
    const isSealed = Boolean(nodeOf(this.record, this.record.last).isSealed);
    return isForTwo && isSealed && !this.ending && !this.isHandedOver;
  }

  /** Whether the Hand over button is shown. */
  get awaitsHandOver() {
    return this.isHandOverDue && this.isAtEnd;
  }

  /** The side of the human who holds the screen. */
  get userSide() {
    const { engines } = this.savedGame;
    if (engines.length > 0) return opposite(engines[0]);
    return this.isHandOverDue ? opposite(this.live.actor) : this.live.actor;
  }

  /** The side whose clock should be running, if any. */
  get sideOnClock() {
    const isTicking = this.isRunning && !this.isHandOverDue && hasClockStarted(this.record);
    return isTicking ? this.live.actor : null;
  }

  /** What the user may do in the position shown. */
  get actions() {
    const isBarred = this.exercise
      ? !this.isAtEnd || !["open", "missed"].includes(this.exercise.stage)
      : this.isAtLivePosition
        ? this.isEngineToAct || this.awaitsHandOver
        : this.node.isSealed;
    return isBarred ? [] : this.shown.actions;
  }

  /** @param {number} now From `performance.now()`. Null for an untimed game. */
  timesLeft(now) {
    return this.clock && timesLeft(this.record, this.clock, now);
  }

  /** @param {number} now */
  clockState(now) {
    return this.clock && toClockState(this.record, this.clock, now);
  }
}
