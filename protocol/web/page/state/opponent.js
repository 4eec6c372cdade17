// Asks the engine for its actions, and polls a server that is down.

import { sleep } from "../views/dom.js";
import * as api from "./api.js";
import { fromClockState } from "../record/clock.js";
import { playInGame } from "./play.js";
import { gameAt, nodeOf } from "../record/tree.js";

/** @import { Session } from "./session.js" */
/** @import { Position } from "./types.js" */

// The shortest delay before the engine's action is shown, so that the user can follow the game.
export const MIN_MOVE_DELAY = 350;
const DELAY_AFTER_DUEL = 1400;
const RETRY_INTERVAL = 1000;

export class Opponent {
  #session;
  /** @type {Position | null} */
  #searchedPosition = null;
  #search = new AbortController();
  #isRetrying = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Call it whenever the session has changed. */
  update() {
    const session = this.#session;
    if (session.halt === "outage" && !this.#isRetrying) this.#retry();
    const due = session.isEngineToAct && session.isRunning ? session.live : null;
    if (due === this.#searchedPosition) return;
    this.#searchedPosition = due;
    this.#search.abort();
    this.#search = new AbortController();
    if (due) this.#think(this.#search.signal);
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    const session = this.#session;
    const { record, live, savedGame } = session;
    const clock = session.clockState(performance.now());
    const delay = nodeOf(record, record.last).ply?.reveal ? DELAY_AFTER_DUEL : MIN_MOVE_DELAY;
    const maxDelay = (clock?.remaining[live.actor] ?? Infinity) / 200;
    const decision = api.decide(gameAt(record, record.last), savedGame.level, clock, signal);
    await Promise.allSettled([decision, sleep(Math.min(delay, maxDelay))]);
    session.change(async () => {
      if (signal.aborted) return;
      try {
        await playInGame(session, (await decision).token);
      } catch (error) {
        // The engine is not charged for the time that a failed request took.
        session.clock = clock && fromClockState(record, clock);
        if (!(error instanceof api.EngineUnreachable)) session.configure({ isPaused: true });
        throw error;
      }
    });
  }

  async #retry() {
    const session = this.#session;
    this.#isRetrying = true;
    await sleep(RETRY_INTERVAL);
    const isBack = await api.variants().then(Boolean, () => false);
    this.#isRetrying = false;
    session.change(() => isBack && session.halt === "outage" && (session.halt = null));
  }
}
