// The clock's pure model. These tests need no browser and no engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as model from "../../protocol/web/page/record/clock.js";
import { deleteFrom, extendMainLine, newRecord } from "../../protocol/web/page/record/edits.js";

/** @import { Clock } from "../../protocol/web/page/record/clock.js" */
/** @import { Color, GameRecord, Phase } from "../../protocol/web/page/state/types.js" */
/** @typedef {{record: GameRecord, clock: Clock}} TimedGame */

const CONTROL = { initial: 60_000, increment: 2000, remaining: { white: 60_000, black: 60_000 } };

/** @returns {TimedGame} */
function newGame() {
  const record = newRecord({ variant: "chess2", fen: null });
  return { record, clock: model.fromClockState(record, CONTROL) };
}

/** @type {(game: TimedGame, actor: Color, phase: Phase, now: number) => TimedGame} */
function act({ record, clock }, actor, phase, now) {
  const times = model.timesAfterAction(record, clock, { actor, phase }, now);
  const next = extendMainLine(record, { token: "any", ply: { actor, phase }, times });
  return { record: next, clock: model.resetToRecord(clock) };
}

/** @type {(game: TimedGame, color: Color | null, now: number) => TimedGame} */
const run = (game, color, now) => ({ ...game, clock: model.runFor(game.clock, color, now) });

/** @type {(game: TimedGame, now: number) => number[]} */
const left = ({ record, clock }, now) => Object.values(model.timesLeft(record, clock, now));

test("The clocks start after the first move on the board, which earns no increment", () => {
  const picked = act(newGame(), "white", "army", 0);
  assert.equal(model.hasClockStarted(picked.record), false);
  const moved = act(picked, "white", "move", 5000);
  assert.equal(model.hasClockStarted(moved.record), true);
  assert.deepEqual(left(moved, 9000), [60_000, 60_000]);
});

test("A move earns the increment on a stopped clock too, and no other action earns it", () => {
  const game = act(newGame(), "white", "move", 0);
  assert.deepEqual(left(act(game, "black", "move", 9000), 9000), [60_000, 62_000]);
  const running = run(game, "black", 0);
  assert.deepEqual(left(act(running, "black", "move", 9000), 9000), [60_000, 53_000]);
  for (const phase of ["king_turn", "challenge", "answer", "bluff"])
    assert.deepEqual(left(act(running, "black", phase, 9000), 9000), [60_000, 51_000]);
});

test("Merging another tab's times spends what either tab has seen pass", () => {
  const game = run(act(newGame(), "white", "move", 0), "black", 0);
  /** @param {number} black */
  const merged = (black) => ({
    ...game,
    clock: model.mergeTimes(game.record, game.clock, { white: 60_000, black }, 3000),
  });
  assert.deepEqual(left(merged(52_000), 4000), [60_000, 51_000]);
  assert.deepEqual(left(merged(59_000), 4000), [60_000, 56_000]);
});

test("A flag fall loses, unless the opponent cannot win", () => {
  const onlyWhite = { canWin: { white: true, black: false } };
  const onlyBlack = { canWin: { white: false, black: true } };
  assert.equal(model.flagEnding("black", onlyWhite).result, "1-0");
  assert.equal(model.flagEnding("white", onlyWhite).result, "1/2-1/2");
  assert.equal(model.flagEnding("white", onlyBlack).result, "0-1");
  assert.equal(model.flagEnding("black", onlyBlack).result, "1/2-1/2");
});

test("The model agrees with a stopwatch through moves, pauses, reloads and take-backs", () => {
  let seed = 1;
  /** @param {number} count */
  const random = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  let game = act(newGame(), "white", "move", 0);
  let [now, expected] = [0, [60_000, 60_000]];
  const afterEachMove = [[...expected]];
  for (let step = 0; step < 3000; step++) {
    const side = afterEachMove.length % 2;
    const actor = side ? "black" : "white";
    const [isPaused, wait] = [random(3) === 0, random(1500)];
    game = run(game, isPaused ? null : actor, now);
    now += wait;
    if (!isPaused) expected[side] = Math.max(0, expected[side] - wait);
    assert.deepEqual(left(game, now), expected);

    const event = random(4);
    if (event === 0) {
      game = act(game, actor, "move", now);
      expected[side] += CONTROL.increment;
      afterEachMove.push([...expected]);
    } else if (event === 1) {
      const stored = model.toClockState(game.record, game.clock, now);
      game = { ...game, clock: model.fromClockState(game.record, stored) };
    } else if (event === 2 && afterEachMove.length > 1 && random(2) === 0) {
      const record = deleteFrom(game.record, game.record.last);
      game = { record, clock: model.resetToRecord(game.clock) };
      afterEachMove.pop();
      expected = [...afterEachMove.at(-1)];
    }
  }
});
