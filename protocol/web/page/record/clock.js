// The game clock, as pure functions. Times are in milliseconds.
//
// The record holds the times after each action. A Clock adds only what has been spent since the
// last one, so a take-back or an undo needs no bookkeeping.

import { mainLine } from "./tree.js";

/** @import { ClockState, Color, Ending, GameRecord, Position, Times } from "../state/types.js" */

/**
 * @typedef {object} Clock
 * @property {number} initial
 * @property {number} increment
 * @property {Times} spent From the end of the record up to `since`.
 * @property {Color | null} running
 * @property {number} since When the running side's clock was started.
 */

const NOTHING_SPENT = { white: 0, black: 0 };

/** @type {(time: (color: Color) => number) => Times} */
const forBoth = (time) => ({ white: time("white"), black: time("black") });

/** @type {(record: GameRecord, initial: number) => Times} The times at the end of the record. */
const recordedTimes = (record, initial) =>
  record.ending?.times ??
  mainLine(record).findLast(({ times }) => times)?.times ??
  forBoth(() => initial);

/** @type {(clock: Clock, now: number) => Times} */
const spentAt = ({ spent, running, since }, now) =>
  forBoth((color) => spent[color] + (color === running ? now - since : 0));

/** @type {(record: GameRecord) => boolean} The clocks start after the first move on the board. */
export const hasClockStarted = (record) => mainLine(record).some(({ ply }) => ply.phase === "move");

/** @type {(record: GameRecord, clock: Clock, now: number) => Times} */
export function timesLeft(record, clock, now) {
  const [recorded, spent] = [recordedTimes(record, clock.initial), spentAt(clock, now)];
  return forBoth((color) => Math.max(0, Math.round(recorded[color] - spent[color])));
}

/** @type {(clock: Clock, color: Color | null, now: number) => Clock} Null stops both clocks. */
export const runFor = (clock, color, now) =>
  color === clock.running
    ? clock
    : { ...clock, spent: spentAt(clock, now), running: color, since: now };

/** @type {(clock: Clock) => Clock} A stopped clock that shows the record's times. */
export const resetToRecord = (clock) => ({ ...clock, spent: NOTHING_SPENT, running: null });

/**
 * The times to record with the next action. Every move but the first earns the increment, whether
 * or not the clock was running. Set-up choices, duels and king-turns earn none.
 * @param {GameRecord} record
 * @param {Clock} clock
 * @param {Pick<Position, "actor" | "phase">} position
 * @param {number} now
 */
export function timesAfterAction(record, clock, { actor, phase }, now) {
  const times = timesLeft(record, clock, now);
  if (phase === "move" && hasClockStarted(record)) times[actor] += clock.increment;
  return times;
}

/** @type {(record: GameRecord, clock: Clock, now: number) => ClockState} As it is stored and sent. */
export const toClockState = (record, clock, now) => ({
  initial: clock.initial,
  increment: clock.increment,
  remaining: timesLeft(record, clock, now),
});

/** @type {(record: GameRecord, state: ClockState) => Clock} The clock is stopped. */
export function fromClockState(record, { initial, increment, remaining }) {
  const recorded = recordedTimes(record, initial);
  const spent = forBoth((color) => recorded[color] - remaining[color]);
  return { initial, increment, spent, running: null, since: 0 };
}

/**
 * Takes in the times that another tab has for the same record. Time that either tab has seen pass
 * is spent.
 * @type {(record: GameRecord, clock: Clock, remaining: Times, now: number) => Clock}
 */
export function mergeTimes(record, clock, remaining, now) {
  const ours = spentAt(clock, now);
  const theirs = fromClockState(record, { ...clock, remaining }).spent;
  return { ...clock, spent: forBoth((color) => Math.max(ours[color], theirs[color])), since: now };
}

/**
 * A flag fall loses, but is a draw if the opponent could not win by any sequence of legal moves.
 * @type {(flagged: Color, position: Pick<Position, "canWin">) => Ending}
 */
export function flagEnding(flagged, { canWin }) {
  const [result, isWinnable] = flagged === "white" ? ["0-1", canWin.black] : ["1-0", canWin.white];
  return { result: isWinnable ? result : "1/2-1/2", reason: "time forfeit" };
}

/**
 * Gives "1:04:58", "4:58" or, below ten seconds, "0:09.7".
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  /** @param {number} count */
  const padded = (count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${head}:${padded(seconds)}${tenths}`;
}
