// Asks the server, which knows the rules and keeps no game: every request carries its own.

/** @import { ClockState, Game, Report, Score, Snapshot } from "./types.js" */

/** Lets the server drop this tab's stale searches without disturbing another's. */
const client = crypto.randomUUID();

/** The server understood the request and would not have it. */
export class Refusal extends Error {}

/**
 * @param {string} route
 * @param {Blob | object} request
 * @returns {Promise<any>}
 */
async function post(route, request) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const response = await fetch(`/api/${route}`, { method: "POST", body }).catch(() => {
    throw new Error("the engine does not answer. Is “riposte play” still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  const answer = await response.json();
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}

/** @type {(game: Game, ply: number) => Promise<Snapshot>} */
export const snapshot = (game, ply) => post("snapshot", { game, ply });

/**
 * The engine's action, which is "army?" or "bid?" where the other side must answer it unseen.
 * @type {(game: Game, level: number, clock: ClockState | null) => Promise<{token: string}>}
 */
export const decide = (game, level, clock) => post("decide", { client, game, level, clock });

/**
 * Trades the answer to the engine's sealed choice for that choice.
 * @type {(game: Game, level: number, answer: string) => Promise<{token: string}>}
 */
export const reveal = (game, level, answer) => post("reveal", { client, game, level, answer });

/** @type {(game: Game, milliseconds: number, lines: number) => Promise<Report>} */
export const analyse = (game, milliseconds, lines) =>
  post("analyse", { client, game, milliseconds, lines });

/** @type {(game: Game) => Promise<Report>} */
export const hint = (game) => post("hint", { client, game });

/** @type {(score: Score) => Promise<{pgn: string}>} */
export const save = (score) => post("save", score);

/**
 * Reads a FEN, or one game of a PGN. `variant` is for a FEN that does not show its own.
 * @type {(file: Blob, index: number | undefined, variant: string) =>
 *     Promise<{score: Score, notes: string[]} | {titles: string[]}>}
 */
export const load = (file, index, variant) =>
  post(`load?variant=${variant}${index === undefined ? "" : `&index=${index}`}`, file.slice());
