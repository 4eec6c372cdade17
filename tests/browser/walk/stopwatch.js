// What a game's clocks should show, by the rules in the manual. It shares no code with the page.

/** @typedef {{white: number, black: number}} Times */

/** @param {{phase: string}[]} line */
const hasMove = (line) => line.some(({ phase }) => phase === "move");

/** @param {any} seen The side whose clock should run in that tab, if any. */
export function sideOnClock({ clock, line, actor, shown, isOver, isFollowing, isHandOverDue }) {
  const isStopped = isOver || shown.isPaused || isFollowing || isHandOverDue;
  return clock && hasMove(line) && !isStopped ? actor : null;
}

/** @param {any} seen Changes whenever the game's main line or its ending does. */
const endOf = ({ shown: { record } }) => `${record.last} ${record.ending?.reason}`;

export class Stopwatch {
  /** @type {Times} */
  left;
  #end;
  #length;

  /** @param {any} seen A new game. */
  constructor(seen) {
    this.left = { white: seen.clock.initial, black: seen.clock.initial };
    [this.#end, this.#length] = [endOf(seen), seen.line.length];
  }

  /** @type {(side: "white" | "black", milliseconds: number) => void} */
  charge(side, milliseconds) {
    this.left[side] = Math.max(0, this.left[side] - milliseconds);
  }

  /**
   * @param {any} seen The game after a step.
   * @param {boolean} isEdit An edit sets the clocks to the times at the record's new end. The walk
   *     has checked those when they were recorded.
   */
  follow(seen, isEdit) {
    if (endOf(seen) === this.#end) return;
    const { line, clock, shown } = seen;
    if (isEdit) {
      const { nodes, ending } = shown.record;
      const times = shown.mainLine.map((id) => nodes.find((node) => node.id === id).times);
      const initial = { white: clock.initial, black: clock.initial };
      this.left = { ...(ending?.times ?? times.findLast(Boolean) ?? initial) };
    } else if (line.length > this.#length) {
      const { actor, phase } = line.at(-1);
      if (phase === "move" && hasMove(line.slice(0, -1))) this.left[actor] += clock.increment;
    }
    [this.#end, this.#length] = [endOf(seen), line.length];
  }
}
