// Makes the engine take its turns, and waits for a server that is down.

import * as api from "./api.js";
import { sleep } from "../views/dom.js";
import { gameAt, nodeOf } from "./tree.js";

/** @import { Session } from "./session.js" */
/** @import { Position } from "./types.js" */

// The least time that the engine seems to take, so that the eye can follow.
export const PACE = 350;
const PACE_AFTER_DUEL = 1400;
const RETRY_INTERVAL = 1000;

export class Opponent {
  #session;
  /** @type {Position | null} */
  #thinkingAbout = null;
  #thought = new AbortController();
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
    if (due === this.#thinkingAbout) return;
    this.#thinkingAbout = due;
    this.#thought.abort();
    this.#thought = new AbortController();
    if (due) this.#think(this.#thought.signal);
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    const session = this.#session;
    const { record, live, savedGame } = session;
    const clock = session.clock?.state() ?? null;
    const pace = nodeOf(record, record.last).ply?.reveal ? PACE_AFTER_DUEL : PACE;
    const affordable = (clock?.remaining[live.actor] ?? Infinity) / 200;
    const decision = api.decide(gameAt(record, record.last), savedGame.level, clock, signal);
    await Promise.allSettled([decision, sleep(Math.min(pace, affordable))]);
    session.change(async () => {
      if (signal.aborted) return;
      try {
        await session.extend((await decision).token);
      } catch (error) {
        // The time that a failure took is not the engine's.
        session.clock?.set(clock?.remaining);
        if (!(error instanceof api.Outage)) session.arrange({ isPaused: true });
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
