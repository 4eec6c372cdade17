// What a running clock needs between the session's steps: flag falls, and a regular save.

import { checkFlag } from "./play.js";

/** @import { Session } from "./session.js" */

const TICK_INTERVAL = 100;

/** Other tabs read the stored times, and a phone may end a tab without notice. */
const SAVE_INTERVAL = 500;

/**
 * @param {Session} session
 * @param {() => void} onTick
 */
export function startTicker(session, onTick) {
  let lastSave = 0;
  setInterval(() => {
    onTick();
    const [now, running] = [performance.now(), session.clock?.running];
    if (!running) return;
    if (now - lastSave >= SAVE_INTERVAL) {
      lastSave = now;
      session.save();
    }
    // The engine's time is judged when it answers, because its server may be down.
    if (session.isEngineToAct || session.timesLeft(now)?.[running] !== 0) return;
    session.change(() => checkFlag(session));
  }, TICK_INTERVAL);
}
