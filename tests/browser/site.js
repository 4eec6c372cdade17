// Starts `riposte play` and a browser. RIPOSTE names the binary, TEST_BROWSER may be "firefox", and
// TEST_SCREEN may be "upright" or "sideways" for a phone. If SITE names the folder of the static
// board, a file server for that folder replaces `riposte play`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium, firefox } from "playwright-core";
import { filesIn, serveFiles } from "./file_server.js";
import { DOWNLOADS, PATIENCE, Visitor } from "./visitor.js";

/** @import { BrowserContextOptions } from "playwright-core" */

const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";

/** The console messages of Chromium and Firefox for a failed request. */
const OUTAGE = /net::ERR|status of (409|503)|^Failed to load ‘.*’\. A ServiceWorker/;

/** In order of preference. The headless shell is three times as fast. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The viewports of a laptop and of a small phone. */
export const SCREENS = {
  desk: { viewport: { width: 1440, height: 860 } },
  short: { viewport: { width: 1280, height: 480 } },
  upright: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 740, height: 340 }, hasTouch: true, isMobile: true },
};

/**
 * @param {string} variable
 * @param {string[]} names
 */
function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `put ${names[0]} on PATH, or name it in ${variable}`);
  return found;
}

// Playwright 1.66 sends a command that Firefox ESR lacks, so package.json keeps to 1.64.
export const startBrowser = () =>
  IS_FIREFOX
    ? firefox.launch({
        downloadsPath: DOWNLOADS,
        channel: "moz-firefox",
        executablePath: findProgram("FIREFOX", ["firefox", "firefox-esr"]),
      })
    : chromium.launch({
        downloadsPath: DOWNLOADS,
        executablePath: findProgram("CHROMIUM", CHROMIUMS),
        // Partial repaints round corners differently, and a test compares screenshots.
        args: ["--disable-gpu", "--disable-quic", "--disable-partial-raster"],
        ignoreDefaultArgs: ["--hide-scrollbars"],
      });

/** @param {{variants?: string, port?: string}} settings `variants` is a file's path. */
export async function startServer({ variants, port = "0" } = {}) {
  if (process.env.SITE) {
    const files = filesIn(process.env.SITE);
    if (variants) files.set("variants.ini", readFileSync(variants));
    return serveFiles(files, port);
  }
  const flags = variants ? ["--variant-path", variants] : [];
  assert.ok(process.env.RIPOSTE, "name the riposte binary in RIPOSTE");
  const child = spawn(process.env.RIPOSTE, ["play", "--port", port, "--no-browser", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [address] = await once(createInterface(child.stdout), "line", {
    signal: AbortSignal.timeout(PATIENCE),
  });
  const ended = once(child, "exit");
  return {
    address,
    port: new URL(address).port,
    pid: child.pid,
    stop: () => (child.kill(), ended),
  };
}

export async function launch() {
  mkdirSync(DOWNLOADS, { recursive: true });
  const browser = await startBrowser();
  const server = await startServer();
  return {
    server,

    /**
     * Runs `use` on a first visit to the page. It fails on any console error, on a request to
     * another origin, and on a toast that the test has not read.
     * @param {(visitor: Visitor) => Promise<void>} use
     * @param {BrowserContextOptions & {address?: string, expectsOutage?: boolean, script?: string}} options
     *     `script` is the path of a file that runs first in every tab.
     */
    async visit(use, { address = server.address, expectsOutage = false, script, ...options } = {}) {
      const screen = options.viewport ? options : SCREENS[process.env.TEST_SCREEN ?? "desk"];
      const context = await browser.newContext({ reducedMotion: "reduce", ...screen, ...options });
      context.setDefaultTimeout(PATIENCE);
      if (script) await context.addInitScript({ path: script });
      const errors = [];
      const { origin } = new URL(address);
      /** @param {string} error */
      const note = (error) => (expectsOutage && OUTAGE.test(error)) || errors.push(error);
      context.on("console", (message) => {
        // The browser logs every 404, but the static board's variants.ini is optional.
        const isOptional = message.location().url.endsWith("/variants.ini");
        if (message.type() === "error" && !isOptional) note(message.text());
      });
      context.on("weberror", (failure) => note(failure.error().stack));
      context.on("request", (sent) => sent.url().includes(origin) || errors.push(sent.url()));
      try {
        // A tap by Firefox's driver never reaches the page.
        const you = await Visitor.arrive(context, address, Boolean(screen.hasTouch) && !IS_FIREFOX);
        await you.sees("#new-dialog[open]");
        await use(you);
        if (!you.page.isClosed()) assert.equal(await you.page.textContent("#toast"), "");
      } finally {
        await context.close();
        assert.deepEqual(errors, []);
      }
    },

    async close() {
      await server.stop();
      await browser.close();
      rmSync(DOWNLOADS, { recursive: true, force: true });
    },
  };
}
