// Measures the static board's speed relative to the native engine's, in alternating runs.
// Usage: RIPOSTE=build/riposte SITE=build-web/site node speed.js

import { execFileSync } from "node:child_process";
import { launch } from "../site.js";

const ROUNDS = 5;

/** @param {string[]} lines The output of `riposte bench`. */
function resultOf(lines) {
  const [nodes, , speed] = lines.at(-1).split(" ").map(Number);
  return { nodes, speed };
}

/** @param {import("../visitor.js").Visitor} you */
async function measure(you) {
  const ratios = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const native = resultOf(
      String(execFileSync(process.env.RIPOSTE, ["bench"]))
        .trim()
        .split("\n"),
    );
    const web = resultOf((await you.ask("bench")).lines);
    if (web.nodes !== native.nodes) throw new Error(`${web.nodes} nodes, natively ${native.nodes}`);
    ratios.push(web.speed / native.speed);
    console.log(`${web.nodes} nodes: ${web.speed} nps, natively ${native.speed}`);
  }
  const shares = ratios.sort((one, other) => one - other).map((ratio) => ratio.toFixed(2));
  console.log(`${shares[ROUNDS >> 1]}x the native speed, from ${shares[0]} to ${shares.at(-1)}`);
}

if (!process.env.SITE) throw new Error("name the folder of the static board in SITE");
const site = await launch();
await site.visit(measure).finally(() => site.close());
