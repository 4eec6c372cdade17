// A game clock. Times are in milliseconds.

/** @import { ClockState, Color } from "./types.js" */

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

  /** @param {Color} color */
  addIncrement(color) {
    this.#state.remaining[color] += this.#state.increment;
  }
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${tenths}`;
}
