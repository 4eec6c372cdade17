// Asks the engine for its actions, and polls a server that is down.

import { sleep } from "../views/dom.js";
import * as api from "./api.js";
import { fromClockState } from "../record/clock.js";
import { playInGame, presetArmy } from "./play.js";
import { gameAt, nodeOf } from "../record/tree.js";

/** @import { Session } from "./session.js" */
/** @import { Position } from "./types.js" */

// The shortest delay before the engine's action is shown, so that the user can follow the game.
export const MIN_MOVE_DELAY = 350;
const DELAY_AFTER_DUEL = 1400;
/** Without a clock, the engine takes up to this much longer over a move, as a person would. */
const MAX_HESITATION = 700;
const RETRY_INTERVAL = 1000;

/**
 * How long the engine seems to think at least, in milliseconds.
 * @param {Session} session
 */
function replyDelay(session) {
  const { record, live, savedGame } = session;
  const delay = nodeOf(record, record.last).ply?.reveal ? DELAY_AFTER_DUEL : MIN_MOVE_DELAY;
  const times = session.timesLeft(performance.now());
  if (times) return Math.min(delay, times[live.actor] / 200);
  const hesitates = savedGame.engines.length === 1 && live.phase === "move";
  return delay + (hesitates ? Math.random() * MAX_HESITATION : 0);
}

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
    const { record, savedGame } = session;
    const clock = session.clockState(performance.now());
    const army = presetArmy(session);
    const decision = army
      ? { token: army }
      : api.decide(gameAt(record, record.last), savedGame.engineRating, clock, signal);
    await Promise.allSettled([decision, sleep(replyDelay(session))]);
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
