// The installed package in a browser, with and without a bundler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { filesIn, serveFiles } from "../../browser/file_server.js";
import { startBrowser } from "../../browser/site.js";
import { PACKAGE, PROJECT } from "./installed.js";

const browser = await startBrowser();
after(() => browser.close());

/** @type {(from: string, options?: string) => string} */
const program = (from, options = "") => `
  import load from "${from}";
  globalThis.loaded = load(${options});`;
const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>';

/** @type {(tool: string, ...flags: string[]) => Buffer} */
const run = (tool, ...flags) =>
  execFileSync(path.resolve(PROJECT, "node_modules/.bin", tool), flags, { cwd: PROJECT });

/** Plays on the page, and checks what it downloads. @param {Map<string, Buffer>} files */
async function checkSite(files) {
  const server = await serveFiles(files);
  const page = await browser.newPage();
  try {
    await page.goto(server.address);
    assert.equal(await page.evaluate("loaded.then((it) => new it.Game().san('g1f3'))"), "Nf3");
    const sizes = server.sent.map((name) => gzipSync(files.get(name) ?? "").length);
    const download = sizes.reduce((sum, size) => sum + size);
    assert(download < 300_000, `the rules take ${download} bytes`);

    const token = await page.evaluate(`loaded.then(async ({ Engine, Game }) => {
      const [engine, game] = [new Engine(), new Game("chess2")];
      const signal = AbortSignal.timeout(200);
      for (const army of ["classic", "animals"]) game.push(army);
      await engine.play(game, { nodes: 1e15, signal }).catch(() => signal.aborted);
      return engine.play(game, { nodes: 2000, searchmoves: ["a2a3"] });
    })`);
    assert.equal(token, "a2a3");
    const networks = server.sent.filter((name) => name.endsWith(".nnue"));
    assert(networks.length > 0 && networks.every((name) => name.includes("chess2")));
    return download;
  } finally {
    await page.close();
    await server.stop();
  }
}

/** @type {(main: Buffer) => Map<string, Buffer>} */
const besidePackage = (main) =>
  filesIn(PACKAGE).set("index.html", Buffer.from(PAGE)).set("main.js", main);

test("the package works with no bundler", async (context) => {
  const download = await checkSite(besidePackage(Buffer.from(program("./index.js"))));
  context.diagnostic(`the rules take ${download} bytes with gzip`);
});

test("the package works with esbuild and a base URL", async () => {
  writeFileSync(path.join(PROJECT, "main.js"), program("riposte", '{ baseUrl: "." }'));
  await checkSite(besidePackage(run("esbuild", "main.js", "--bundle", "--format=esm")));
});

test("the package works with Vite", async () => {
  writeFileSync(path.join(PROJECT, "main.js"), program("riposte"));
  writeFileSync(path.join(PROJECT, "index.html"), PAGE);
  run("vite", "build", "--base", "./");
  await checkSite(filesIn(path.join(PROJECT, "dist")));
});
