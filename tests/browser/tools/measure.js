// Measures the board on large input, on Linux. Usage: RIPOSTE=build/riposte node measure.js

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launch, startServer } from "../site.js";

const LIMIT = 16 << 20;
const SAMPLE = fileURLToPath(new URL("../../data/format-1/musketeer.selfplay", import.meta.url));
const games = String(execFileSync(process.env.RIPOSTE, ["convert", SAMPLE])).split(/(?=\[Event )/);

/** @type {(text: string, size: number) => string} */
const filled = (text, size) => text.repeat(Math.floor(size / text.length));

/** @param {string} game Becomes the first game of a file at the size limit. */
const padded = (game) =>
  `${game} *\n\n${filled("1. e4 *\n\n", LIMIT - Buffer.byteLength(game) - 9)}`;

/** @param {() => Promise<unknown>} task */
async function timed(task) {
  const start = performance.now();
  await task();
  return Math.round(performance.now() - start);
}

const shuffle = "Nf3 Nf6 Ng1 Ng8 ";
const FILES = {
  "1.6 MB of tiny games": () => filled("1. e4 *\n\n", 1.6e6),
  "16 MB of tiny games": () => filled("*\n", LIMIT),
  "16 MB of whole games": () => filled(games.join(""), LIMIT),
  "one game of 16 MB": () => filled(shuffle, LIMIT),
  "a game of 20,000 moves with comments": () =>
    padded(`Nf3 {${"x".repeat(85)}} Nf6 {${"é".repeat(40)}} Ng1 $1 Ng8 $2 `.repeat(5000)),
  "a game of a million brackets": () => padded(`1. e4 ${"()".repeat(499_000)}`),
  "a game of long comments": () => padded(`1. e4 ${`{${"x".repeat(1e6)}}`.repeat(2)}`),
  "16 MB of tags": () => filled(`[Event "${"x".repeat(1500)}"]\n\n*\n\n`, LIMIT),
};

/** Each file is listed and its first game read, by a server whose engines have all been used. */
async function measureMemory() {
  for (const [name, make] of Object.entries(FILES)) {
    const server = await startServer();
    /** @type {(route: string, body: string) => Promise<any>} */
    const post = async (route, body) =>
      (await fetch(`${server.address}api/${route}`, { method: "POST", body })).json();
    const game = { variant: "chess", fen: null, tokens: [] };
    for (const client of "abcd")
      await post("analyse", JSON.stringify({ game, client, milliseconds: 50, lines: 1 }));
    const body = make();
    const { error = "read" } = await post("load", body).then(() => post("load?index=0", body));
    const peak = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
    console.log(`${name}: ${Math.round(peak / 1024)} MB at most (${error})`);
    await server.stop();
  }
}

/** @param {import("../visitor.js").Visitor} you */
async function stepTimes(you) {
  await you.type("Home");
  await you.reachesPly(0);
  // From the key to the frame that shows a position never seen before.
  const steps = await you.page.evaluate(`(async () => {
    const times = [];
    for (let step = 0; step < 100; step++) {
      const start = performance.now();
      await new Promise((done) => {
        new MutationObserver((_, self) => (self.disconnect(), requestAnimationFrame(done)))
          .observe(document.body, { attributeFilter: ["data-ply"] });
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      });
      times.push(Math.round(performance.now() - start));
    }
    return times.sort((one, other) => one - other);
  })()`);
  return `median ${steps[50]} ms, slowest of 100 ${steps[99]} ms`;
}

/** @param {import("../visitor.js").Visitor} you */
async function measurePage(you) {
  const file = Buffer.from(
    Array.from({ length: 5000 }, (_, n) => games[n % games.length]).join(""),
  );
  await you.closeDialog();
  await you.press("#open-load");
  await you.page.locator("#load-file").evaluate((input) => {
    input.addEventListener("change", () => (input.chosenAt = performance.now()), { capture: true });
    new input.ownerDocument.defaultView.MutationObserver(
      () => (input.listedAt ??= performance.now()),
    ).observe(input.ownerDocument.getElementById("load-games"), { childList: true });
  });
  await you.page.setInputFiles("#load-file", {
    name: "a.pgn",
    mimeType: "text/plain",
    buffer: file,
  });
  await you.sees("#load-count", "5,000 games");
  const listing = await you.page.locator("#load-file").evaluate((it) => it.listedAt - it.chosenAt);
  await you.page.fill("#load-filter", "5000.");
  const opening = await timed(async () => {
    await you.press("#load-games button");
    await you.sees(".ply");
  });
  const size = (file.length / 1e6).toFixed(1);
  console.log(
    `5,000 games, ${size} MB: listed in ${Math.round(listing)} ms, the last open in ${opening} ms`,
  );

  const line = `${shuffle.repeat(5)}`;
  const tree = `Nf3 (Nc3 Nc6 Nb1 Nb8 ${line}) Nf6 (Nc6 Ng1 Nb8 ${line}) Ng1 Ng8 `.repeat(43);
  console.log(`2,021 moves of variations: open in ${await timed(() => you.load(tree))} ms`);
  console.log(`a step in them: ${await stepTimes(you)}`);
  await you.load(shuffle.repeat(25));
  console.log(`a step in 100 moves: ${await stepTimes(you)}`);
}

await measureMemory();
const site = await launch();
await site.visit(measurePage).finally(() => site.close());
