// The clocks in the page, under a fake timer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SERVED_ONLY, site, visit } from "./harness.js";
import { startServer } from "./site.js";

/** @import { Visitor } from "./visitor.js" */

/**
 * @param {Visitor} you
 * @param {Record<string, string>} choices
 */
async function startTimed(you, choices) {
  await you.stopTime();
  await you.start({ variant: "chess", ...choices });
}

/** @type {(you: Visitor, white: string, black: string) => Promise<void>} */
async function showsTimes(you, white, black) {
  await you.sees("#clock-white", new RegExp(`^${white}$`));
  await you.sees("#clock-black", new RegExp(`^${black}$`));
}

visit(
  "A take-back sets the clocks to that earlier moment, after a fallen flag too",
  async (you) => {
    await startTimed(you, { opponent: "human", time: "5+3" });
    await you.play("e2e4");
    await you.page.clock.fastForward(10_000);
    await you.play("e7e5");
    await you.page.clock.fastForward(20_000);
    await you.play("g1f3");
    await showsTimes(you, "4:43", "4:53");
    await you.press("#take-back");
    await showsTimes(you, "5:00", "4:53");

    await you.page.clock.fastForward("06:00");
    await you.sees(".result", "Time forfeit · Black wins");
    await showsTimes(you, "0:00.0", "4:53");
    await you.press("#take-back");
    await you.isTold(/its result is gone/);
    await showsTimes(you, "5:00", "5:00");
    await you.sees("#clock-black.running");

    // A promoted variation has no times of its own.
    await you.page.clock.fastForward(10_000);
    await you.play("e7e5 g1f3");
    await you.goTo("e5");
    await you.play("b1c3");
    await you.press("#promote");
    await showsTimes(you, "5:00", "4:53");

    const other = await you.newTab();
    await you.press("#prompt button", "Pause");
    await you.seesNo(".clock.running");
    await other.seesNo(".clock.running");
    await you.page.clock.fastForward("06:00");
    await you.press("#prompt button", "Resume");
    await you.sees("#clock-black.running", "4:53");
  },
);

visit(
  "A flag falls while an earlier move is shown, and a late move does not save it",
  async (you) => {
    await startTimed(you, { opponent: "human", time: "1+0" });
    await you.play("e2e4 e7e5");
    await you.goTo("e4");
    await you.page.clock.fastForward("02:00");
    await you.sees("#prompt[aria-live] .result", "Time forfeit · Black wins");

    await you.goTo("e5");
    await you.play("g1f3");
    await you.sees(".result", "Time forfeit · Black wins");
    assert.match((await you.saved()).moves, /e5 \{.*\} \(1\.\.\. e5 2\. Nf3\) 0-1$/);

    // A browser may delay a timer, so a move can come before the flag check.
    await you.start({});
    await you.play("e2e4");
    await you.page.evaluate(
      "{ const now = performance.now(); performance.now = () => now + 61_000; }",
    );
    await you.attempt("e7e5");
    await you.sees(".result", "Time forfeit · White wins");
    assert.deepEqual(await you.texts(".ply"), ["e4"]);
  },
);

test(
  "The engine's clock waits while the server is down, and play goes on once it is back",
  SERVED_ONLY,
  async () => {
    let server = await startServer();
    const steps = async (/** @type {Visitor} */ you) => {
      await startTimed(you, { rating: "800", time: "1+0" });
      await you.page.route("**/api/decide", (route) => server.stop().then(() => route.continue()), {
        times: 1,
      });
      const failure = you.page.waitForEvent("requestfailed");
      await you.play("e2e4");
      await failure;
      await you.page.clock.fastForward("02:00");
      await you.sees(".status", "The engine does not answer");
      await showsTimes(you, "1:00", "1:00");
      assert.equal(await you.count(".clock.running"), 0);

      server = await startServer({ port: server.port });
      await you.page.clock.resume();
      await you.reachesPly(2);
    };
    await site
      .visit(steps, { address: server.address, expectsOutage: true })
      .finally(() => server.stop());
  },
);

visit("A paused game of the engine against itself is still paused after a reload", async (you) => {
  await you.start({ variant: "chess", opponent: "self", rating: "800" });
  await you.sees(".ply");
  await you.press("#prompt button", "Pause");
  await you.sees(".status", "Paused");
  await you.reload();
  await you.sees(".status", "Paused");
  const count = await you.count(".ply");
  await you.press("#prompt button", "Resume");
  await you.page.locator(".ply").nth(count).waitFor();
});

visit(
  "A move earns the increment while paused, and first thing in a reopened game",
  async (you) => {
    await startTimed(you, { opponent: "human", time: "5+3" });
    await you.play("e2e4");
    await you.press("#prompt button", "Pause");
    await you.play("e7e5");
    await showsTimes(you, "5:00", "5:03");

    await you.load("1. d4 *");
    await you.press("#open-games");
    await you.press(".game", "1. e4");
    await you.sees(".status", "Paused");
    await you.play("g1f3");
    await showsTimes(you, "5:03", "5:03");
  },
);

for (const [fate, isClosed] of [
  ["closed", true],
  ["left open", false],
]) {
  visit(`Time spent in a tab that is ${fate} stays spent when another reloads`, async (you) => {
    await startTimed(you, { opponent: "human", time: "5+3" });
    await you.play("e2e4");
    const other = await you.newTab();
    await other.play("e7e5");
    await you.sees(".status", "goes on in another tab");
    await you.page.clock.fastForward(8000);
    await showsTimes(other, "4:52", "5:03");
    if (isClosed) await other.page.close();
    await you.reload();
    await showsTimes(you, "4:52", "5:03");
  });
}

visit("No clock runs between a sealed bid and Hand over, whichever move is shown", async (you) => {
  await startTimed(you, { variant: "chess2", opponent: "human", time: "5+3" });
  await you.play("classic hand-over classic e2e4 d7d5 e4d5 bid1");
  await you.page.clock.fastForward(4000);
  await you.press("#previous");
  await you.reachesPly(5);
  await you.page.clock.fastForward(4000);
  await you.press("#next");
  await you.play("hand-over");
  await you.sees("#clock-white.running");
  await showsTimes(you, "5:03", "5:03");
  await you.page.clock.fastForward(4000);
  await showsTimes(you, "4:59", "5:03");
});

visit("A flag fall against a side that cannot win is a draw", async (you) => {
  await you.stopTime();
  for (const [rules, result] of [
    ["", "Draw"],
    [" cc 33", "White wins"],
  ]) {
    // In Chess 2 a bare king can still win, by crossing the midline.
    await you.load(`3qk3/8/8/8/8/8/8/7K w - - 0 1${rules}`);
    await you.playOn({ opponent: "human", time: "1+0" });
    await you.play("h1h2");
    await you.page.clock.fastForward("02:00");
    await you.sees(".result", `Time forfeit · ${result}`);
  }
});
