// Keeps the game across a reload. A tab has its own; a new tab starts from the latest of any.

/** @import { Sitting } from "./types.js" */

const KEY = "riposte-game";
const VERSION = 1;

/** @param {Sitting} sitting */
export function store(sitting) {
  const text = JSON.stringify({ version: VERSION, sitting });
  try {
    sessionStorage.setItem(KEY, text);
    localStorage.setItem(KEY, text);
  } catch {
    // Storage is full or forbidden. The game goes on without it.
  }
}

/** @returns {Sitting | null} */
export function recall() {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "null");
    return stored?.version === VERSION ? stored.sitting : null;
  } catch {
    return null;
  }
}
