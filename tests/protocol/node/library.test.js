// The installed package in Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { InputError, load, PROJECT, projectFile } from "./installed.js";

const riposte = await load();
const { Game, Engine } = riposte;
const DUEL = "riposte1 chess2 startpos moves classic classic e2e4 d7d5 e4d5";

/** @type {(code: string) => string} */
const outputOf = (code) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: PROJECT }).toString();

test("the reference games replay through a state at every step", () => {
  const text = gunzipSync(readFileSync(projectFile("tests/data/chess2-games.txt.gz"))).toString();
  const lines = text.trim().split("\n");
  assert(lines.length > 10_000);
  let game = new Game();
  for (const line of lines) {
    const [token, fen, legal, result] = line.split("|").map((field) => field.trim());
    if (token === "start") game = new Game("chess2", fen);
    else game.push(token);
    game = Game.fromState("chess2", game.state());
    assert.equal(game.legalActions().sort().join(" "), legal.split(" ").sort().join(" "));
    assert.equal(game.duel() ? "duel" : game.fen(), fen);
    assert.equal(game.outcome()?.winner ? game.outcome()?.result : "*", result);
  }
});

test("the engine plays a whole game of each variant", async () => {
  const engine = new Engine({ Hash: 1, Seed: 1 });
  for (const variant of riposte.variants()) {
    const game = new Game(variant);
    while (!game.outcome()) game.push(await engine.play(game.seenBy(game.actor), { nodes: 300 }));
    assert(game.moveNumber > 5);
  }
});

test("nothing that a side sees depends on a bid that is sealed from it", () => {
  const [first, second] = ["bid0", "bid2"].map((bid) => {
    const seen = Game.fromState("chess2", `${DUEL} ${bid}`).seenBy("white");
    return [seen.state(), seen.pgn(), seen.svg(), `${seen}`, seen.history(), seen.stones()];
  });
  assert.deepEqual(first, second);
});

test("many live games keep their history and their rules", async () => {
  riposte.loadVariants("[own:chess]\npromotionPieceTypes = n\n");
  const games = [new Game("own", "7k/P7/8/8/8/8/8/7K w - - 0 1")];
  riposte.loadVariants("[own:chess]\npromotionPieceTypes = q\n");
  for (let i = 1; i < 1000; i++) games.push(games[i % 2 ? 0 : i - 1].copy());
  const tokens = ["h1g1", "h1g2", "a7a8n"];
  games.forEach((game, i) => game.push(tokens[i % 3]));
  games.forEach((game, i) => assert.equal(game.pop(), tokens[i % 3]));
  assert.equal(await new Engine().play(games[0], { depth: 1, searchmoves: ["a7a8n"] }), "a7a8n");
});

test("a random start follows its seed, and is stored with its armies still to pick", () => {
  riposte.loadVariants("[free:chess2]\nshuffle = true\n");
  const game = Game.randomStart("free", 1);
  assert.equal(Game.randomStart("free", 1).fen(), game.fen());
  assert.notEqual(Game.randomStart("free", 2).fen(), game.fen());
  assert.equal(Game.fromState("free", game.state()).fen(), game.fen());
  assert.equal(Game.randomStart("free").phase, "army");
  assert.throws(() => Game.randomStart("free", 0.5), InputError);
});

test("memory stays flat while a synchronous loop drops games", () => {
  const growth = outputOf(`
    import load from "riposte";
    const { Game } = await load();
    function memoryAfter(count) {
      for (let i = 0; i < count; i++) new Game("chess2").push("classic");
      return process.memoryUsage().external;
    }
    const start = memoryAfter(1000);
    console.log(memoryAfter(${process.env.RIPOSTE_GAMES ?? 100_000}) - start);`);
  assert(parseInt(growth) < 2e6, growth);
});

test("bad input throws and changes nothing", () => {
  const game = Game.fromState("chess2", DUEL);
  /** @type {((value: any) => unknown)[]} */
  const calls = [
    (value) => game.push(value),
    (value) => game.pushSan(value),
    (value) => game.seenBy(value),
    (value) => game.sanLine(["decline", value]),
    (value) => new Game("chess", value),
    (value) => Game.fromState("chess2", value),
    (value) => riposte.loadVariants(value),
    (value) => [...riposte.readPgn(value)],
  ];
  for (const call of calls) {
    for (const text of ["bid?", "bid0\0x", "\ud800", "é".repeat(99_999)]) {
      assert.throws(() => call(text), InputError);
    }
    for (const value of [7, {}, ["decline"]]) assert.throws(() => call(value), TypeError);
  }
  assert.deepEqual(game.history(), DUEL.split(" ").slice(4));
  assert.throws(() => new Game().pop(), /nothing to take back/);
  assert.match(riposte.fenError("chess", "k7/8/8/8/8/8/8/8 w") ?? "", /no white king/);
});

test("a bad option or limit rejects the call, and later calls work", async () => {
  const engine = new Engine();
  for (const nodes of [-1, 1.5, NaN, 1e30]) {
    await assert.rejects(engine.play(new Game(), { nodes }), /^InputError: nodes/);
  }
  await assert.rejects(engine.setOption("Hash", 0), /^InputError: Hash/);
  await assert.rejects(engine.setOption("EvalFile", "some.nnue"), InputError);
  await assert.rejects(engine.setOption("TablePath", "tables"), InputError);
  await assert.rejects(new Engine({ Hush: 1 }).play(new Game()), /no option/);
  const game = new Game("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  const lines = await engine.analyse(game, { nodes: 5000, multipv: 2 });
  assert.deepEqual([lines[0].mate, lines[0].pv, lines[1].mate], [1, ["a1a8"], null]);
});

test("a search does not block, and a signal or close cancels it", async () => {
  const engine = new Engine();
  const endless = engine.play(new Game(), { nodes: 1e15, signal: AbortSignal.timeout(500) });
  const queued = engine.play(new Game(), { depth: 1, searchmoves: ["a2a3"] });
  await assert.rejects(endless, { name: "TimeoutError" });
  assert.equal(await queued, "a2a3");
  const closed = engine.play(new Game(), { nodes: 1e15 });
  setTimeout(() => engine.close(), 50);
  await assert.rejects(closed, /closed/);
});

test("the manual's examples run, and Node then exits", () => {
  const page = readFileSync(projectFile("docs/programmers/library.md"), "utf8");
  const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)];
  assert(examples.length > 0);
  for (const [, example] of examples) outputOf(example);
});
