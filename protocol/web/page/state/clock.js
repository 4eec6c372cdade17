// A game clock. Times are in milliseconds.

import { mainLine } from "./tree.js";

/** @import { ClockState, Color, GameRecord, Times } from "./types.js" */

/** @param {GameRecord} record The clocks at the end of its game, unless they had not yet started. */
export const timesOf = (record) =>
  record.ending?.times ?? mainLine(record).findLast(({ times }) => times)?.times;

export class Clock {
  #state;
  #onFlag;
  #since = 0;
  #alarm = 0;
  /** @type {Color | null} */
  running = null;

  /**
   * @param {ClockState} state
   * @param {(color: Color) => void} onFlag
   */
  constructor(state, onFlag) {
    this.#state = structuredClone(state);
    this.#onFlag = onFlag;
  }

  /** @param {Color} color */
  remaining(color) {
    const used = color === this.running ? performance.now() - this.#since : 0;
    return Math.max(0, Math.round(this.#state.remaining[color] - used));
  }

  /** @returns {ClockState} */
  state() {
    return {
      ...this.#state,
      remaining: { white: this.remaining("white"), black: this.remaining("black") },
    };
  }

  /** @param {Color | null} color Whose time runs from now on. */
  run(color) {
    this.#state = this.state();
    this.#since = performance.now();
    this.running = color;
    clearTimeout(this.#alarm);
    if (color) this.#alarm = setTimeout(() => this.#onFlag(color), this.remaining(color));
  }

  /** @param {Times} [remaining] Stops the clock there, or else at the initial times. */
  set(remaining) {
    this.run(null);
    const { initial } = this.#state;
    this.#state.remaining = { white: initial, black: initial, ...remaining };
  }

  /**
   * @param {Color} actor
   * @param {boolean} earnsIncrement
   */
  timesAfter(actor, earnsIncrement) {
    const { remaining, increment } = this.state();
    if (earnsIncrement) remaining[actor] += increment;
    return remaining;
  }
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  /** @param {number} count */
  const padded = (count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${head}:${padded(seconds)}${tenths}`;
}
