// Compares the library with ffish.js in chess and Seirawan. It checks that the legal moves, SAN and
// FEN agree on 200 random games of each. Then it times listing the legal moves, pushing one and
// reading the FEN, by CPU time.
//
// Usage: node bench/peers/library_ffish.mjs FOLDER
// FOLDER is an npm project in which riposte and ffish are installed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";

const GAMES = 200;
const ROUNDS = 3;

const require = createRequire(path.resolve(process.argv[2] ?? ".", "package.json"));
/** @type {import("../../protocol/node/src/index.js").Riposte} */
const riposte = await (await import(pathToFileURL(require.resolve("riposte")).href)).default();

/** ffish would call `fetch` on a path, which fails. */
async function loadFfish() {
  const { fetch } = globalThis;
  const bytes = readFileSync(require.resolve("ffish/ffish.wasm"));
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async () => new Response(bytes, { headers });
  const module = require("ffish");
  await new Promise((resolve) => (module.onRuntimeInitialized = resolve));
  globalThis.fetch = fetch;
  return { Board: module.Board };
}
const { Board } = await loadFfish();

let seed = 1;
const randomBelow = (/** @type {number} */ limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;

/** The order has no meaning. Riposte writes [HEhe], and ffish writes [EHeh]. */
const withSortedHands = (/** @type {string} */ fen) =>
  fen.replace(/(?<=\[)\w+/, (hands) => [...hands].sort().join(""));

/** Plays a random game in both libraries, and returns its moves. @param {string} variant */
function checkedGame(variant) {
  const [game, board] = [new riposte.Game(variant), new Board(variant)];
  while (!game.outcome() && game.moveNumber <= 60) {
    const legal = game.legalActions().sort();
    assert.deepEqual(legal, board.legalMoves().split(" ").sort(), game.fen());
    for (const token of legal) assert.equal(game.san(token), board.sanMove(token), game.fen());
    const token = legal[randomBelow(legal.length)];
    game.push(token);
    board.push(token);
    assert.equal(withSortedHands(game.fen()), withSortedHands(board.fen()));
  }
  board.delete();
  return game.history();
}

/** @type {Record<string, (variant: string, tokens: string[]) => void>} */
const REPLAYS = {
  riposte(variant, tokens) {
    const game = new riposte.Game(variant);
    for (const token of tokens) {
      game.legalActions();
      game.push(token);
      game.fen();
    }
  },
  ffish(variant, tokens) {
    const board = new Board(variant);
    for (const token of tokens) {
      board.legalMoves().split(" ");
      board.push(token);
      board.fen();
    }
    board.delete();
  },
};

for (const variant of ["chess", "seirawan"]) {
  const games = Array.from({ length: GAMES }, () => checkedGame(variant));
  const moves = games.flat().length;
  /** @type {Record<string, number>} Microseconds a move, in the fastest round. */
  const best = { riposte: Infinity, ffish: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, replay] of Object.entries(REPLAYS)) {
      const start = process.cpuUsage();
      for (const tokens of games) replay(variant, tokens);
      const { user, system } = process.cpuUsage(start);
      best[name] = Math.min(best[name], (user + system) / moves);
    }
  }
  console.log(`${variant}: ${GAMES} games and ${moves} moves agree`);
  console.log(`Riposte ${best.riposte.toFixed(1)} us a move, ffish ${best.ffish.toFixed(1)} us`);
  console.log(`Riposte is ${(best.ffish / best.riposte).toFixed(1)} times as fast`);
}
