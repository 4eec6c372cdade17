// The requests to the engine, which knows the rules. It stores no game, so each request has one.

import { newId } from "./random.js";
import { transport } from "../transport.js";
import { withoutPlies } from "../record/tree.js";
import { sleep } from "../views/dom.js";

/** @import { ClockState, Draft, Ending, Game, Ply, Position, Puzzle } from "./types.js" */
/** @import { Report, GameRecord, Start, Variant } from "./types.js" */

/** Each tab has engines of its own. */
const client = newId();

/** In milliseconds, and several times the engine's longest thinking time. */
const TIMEOUT = 20_000;
const RETRY_INTERVAL = 2000;

/** The engine rejected the request, and the message says why. */
export class RequestError extends Error {}

/** The engine lacks a file that may be available later. Only the static board has this case. */
export class MissingFile extends RequestError {}

/** The engine did not answer. */
export class EngineUnreachable extends Error {
  constructor() {
    super(`the engine does not answer. ${transport.outageAdvice}`);
  }
}

/**
 * @param {string} route
 * @param {Blob | object} request
 * @param {AbortSignal} [signal] Aborts the request and stops its search.
 * @param {(progress: any) => void} [onProgress]
 * @returns {Promise<any>}
 */
async function post(route, request, signal, onProgress) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const answer = await transport
    .exchange(route, body, signal, onProgress)
    .catch(() => Promise.reject(new EngineUnreachable()));
  if (answer.error) throw new (answer.isMissingFile ? MissingFile : RequestError)(answer.error);
  return answer;
}

/**
 * Repeats a request for as long as the server is down or a file is missing.
 * @template T
 * @param {() => Promise<T>} send
 * @param {() => boolean} isWanted Once this is false, the last error is thrown.
 * @param {(error: Error) => void} onDelay Receives the cause of each failed attempt.
 */
export async function retrying(send, isWanted, onDelay) {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof EngineUnreachable || error instanceof MissingFile) || !isWanted())
        throw error;
      onDelay(error);
      await sleep(RETRY_INTERVAL);
      if (!isWanted()) throw error;
    }
  }
}

/** For requests that are made while a clock runs. */
const withTimeout = () => AbortSignal.timeout(TIMEOUT);

/**
 * `errors` names the variant file's bad sections, and `notes` are about the whole file.
 * @type {() => Promise<{variants: Variant[], errors: string[], notes: string[]}>}
 */
export const variants = () => post("variants", {});

/** @type {(variant: string) => Promise<Start>} For a shuffled variant, with a random back rank. */
export const start = (variant) =>
  post("start", { variant, seed: Math.floor(Math.random() * 2 ** 31) });

/** @type {(variant: string) => Promise<{}>} Loads what a search of that game needs. */
export const prepare = (variant) => post("prepare", { variant });

/**
 * The last position, and the ply that led to it.
 * @type {(game: Game) => Promise<{position: Position, ply: Ply}>}
 */
export const snapshot = (game) => post("snapshot", { game }, withTimeout());

/** @type {(record: GameRecord) => Promise<{plies: Ply[]}>} One for each node. */
export const plies = (record) => post("plies", { record });

/**
 * The engine's action. A sealed choice is returned as "army?" or "bid?". A null rating is full strength.
 * @type {(game: Game, rating: number | null, clock: ClockState | null, signal: AbortSignal) =>
 *     Promise<{token: string}>}
 */
export const decide = (game, rating, clock, signal) =>
  post("decide", { client, game, rating, clock }, AbortSignal.any([signal, withTimeout()]));

/**
 * The engine's sealed choice, given the user's answer to it.
 * @type {(game: Game, rating: number | null, answer: string) => Promise<{token: string}>}
 */
export const reveal = (game, rating, answer) =>
  post("reveal", { client, game, rating, answer }, withTimeout());

/**
 * @type {(game: Game, milliseconds: number, lines: number, signal: AbortSignal) => Promise<Report>}
 */
export const analyse = (game, milliseconds, lines, signal) =>
  post("analyse", { client, game, milliseconds, lines }, signal);

/** @type {(game: Game) => Promise<Report>} */
export const hint = (game) => post("hint", { client, game });

/**
 * @type {(record: GameRecord, signal: AbortSignal,
 *     onProgress: (progress: {done?: number}) => void) => Promise<{record: GameRecord}>}
 */
export const review = (record, signal, onProgress) =>
  post("review", { client, record: withoutPlies(record) }, signal, onProgress);

/**
 * The grade that a review would give this action, if it is a mistake.
 * @type {(game: Game, token: string) => Promise<{grade: string | null}>}
 */
export const judge = (game, token) => post("judge", { client, game, token });

/** @type {() => Promise<{puzzles: Puzzle[]}>} */
export const puzzles = () => post("puzzles", {});

/**
 * A forced win within `turns`, or an empty line. If `token` is given, the win must start with it.
 * @type {(game: Game, turns: number, token?: string) => Promise<{line: string[]}>}
 */
export const prove = (game, turns, token) => post("prove", { client, game, turns, token });

/** @type {(game: Game) => Promise<Draft>} */
export const draft = (game) => post("draft", { game });

/** @type {(draft: Draft) => Promise<{start: Start, fen: string, ending: Ending | null}>} */
export const setUp = (draft) => post("set-up", { draft });

/** @type {(record: GameRecord) => Promise<{pgn: string}>} */
export const save = (record) => post("save", { record: withoutPlies(record) });

/**
 * The last position as FEN, or as PGN tags if a FEN would not identify the variant.
 * @type {(game: Game) => Promise<{text: string}>}
 */
export const position = (game) => post("position", { game });

/**
 * Reads a FEN, or the game at `index` of a PGN, or else lists its games from `first` on.
 * `variant` applies to text that does not identify its variant.
 * @type {(file: Blob, wanted: {variant: string, index?: string, first?: string}) =>
 *     Promise<{record: GameRecord, notes: string[]} | {titles: string[], hasMore: boolean}>}
 */
export const load = (file, wanted) => post(`load?${new URLSearchParams(wanted)}`, file.slice());
