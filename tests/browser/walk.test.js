// The random walk. WALK_SEED, WALK_STEPS and WALK_INPUT ("mouse" or "touch") choose the walk.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { site } from "./harness.js";
import { SCREENS } from "./site.js";
import { PATIENCE } from "./visitor.js";
import { Walk } from "./walk/walk.js";

const { WALK_SEED = "7", WALK_STEPS = "250", WALK_INPUT, TEST_BROWSER } = process.env;

/** A long walk is a series of first visits with consecutive seeds, so that each can be repeated. */
const STEPS_PER_VISIT = 500;

const PROBE = fileURLToPath(new URL("walk/probe.js", import.meta.url));

const SCREENS_FOR_INPUT = {
  mouse: [SCREENS.desk, SCREENS.short],
  touch: [SCREENS.upright, SCREENS.sideways],
};

const OPTIONS = { skip: TEST_BROWSER === "firefox" && "it needs Chromium's DevTools protocol" };

for (const input of WALK_INPUT ? [WALK_INPUT] : ["mouse", "touch"]) {
  test(`A random walk by ${input} loses nothing and reveals nothing`, OPTIONS, async (context) => {
    assert.ok(input in SCREENS_FOR_INPUT, 'WALK_INPUT must be "mouse" or "touch"');
    assert.match(WALK_SEED, /^\d+$/, "WALK_SEED must be a whole number");
    assert.match(WALK_STEPS, /^[1-9]\d*$/, "WALK_STEPS must be a positive whole number");
    const counts = {};
    for (let done = 0; done < Number(WALK_STEPS); done += STEPS_PER_VISIT) {
      const seed = Number(WALK_SEED) + done / STEPS_PER_VISIT;
      const steps = Math.min(STEPS_PER_VISIT, Number(WALK_STEPS) - done);
      const walk = new Walk(seed, counts);
      await context.test(`${steps} steps from seed ${seed}`, { timeout: 10 * PATIENCE }, (visit) =>
        site
          .visit((you) => walk.run(you, steps), {
            ...SCREENS_FOR_INPUT[input][seed % 2],
            script: PROBE,
          })
          .catch((error) => {
            visit.diagnostic(`Step ${walk.log.length} failed: ${walk.log.slice(-20).join("; ")}`);
            throw error;
          }),
      );
    }
    const totals = Object.entries(counts).map(([name, count]) => `${name} ${count}`);
    context.diagnostic(`Steps: ${totals.sort().join(", ")}`);
  });
}
