// Starts `riposte play` and Chromium, and drives the page as a user would: by mouse and keyboard.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */

const PATIENCE = 60_000;

function findChromium() {
  const candidates = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
    );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(found, "put Chromium on PATH, or name it in CHROMIUM");
  return found;
}

/** @param {string | undefined} binary */
export async function launch(binary) {
  assert.ok(binary, "name the riposte binary in RIPOSTE");
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const server = spawn(binary, ["play", "--port", "0", "--no-browser"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [address] = await once(createInterface(server.stdout), "line", {
    signal: AbortSignal.timeout(PATIENCE),
  });

  return {
    /**
     * Runs `use` on a first visit to the page, and fails on any console error or outside request.
     * @param {(visitor: Visitor) => Promise<void>} use
     * @param {import("playwright-core").BrowserContextOptions} options
     */
    async visit(use, options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1440, height: 860 },
        reducedMotion: "reduce",
        ...options,
      });
      context.setDefaultTimeout(PATIENCE);
      const page = await context.newPage();
      const faults = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "request",
        (request) => request.url().includes(address) || faults.push(request.url()),
      );
      try {
        await page.goto(address);
        await page.locator("#new-dialog[open]").waitFor();
        await use(new Visitor(page));
        assert.equal(await page.locator("#toast").textContent(), "");
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    },

    async close() {
      server.kill();
      await browser.close();
    },
  };
}

class Visitor {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /**
   * Waits until an element shows.
   * @param {string} selector
   * @param {string | RegExp} [hasText]
   */
  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  /** @param {string} mark */
  marked(mark) {
    return this.page
      .locator(`.square.${mark}`)
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());
  }

  /** @param {string} square */
  async pieceOn(square) {
    return (await this.square(square).getAttribute("aria-label")).split(", ")[1];
  }

  /** @param {number} count */
  reachesPly(count) {
    return this.page.locator(`body[data-ply="${count}"]`).waitFor({ state: "attached" });
  }

  /** @param {Record<string, string>} choices Values for the radio buttons of the new-game dialog. */
  async start(choices) {
    if (!(await this.page.locator("#new-dialog").isVisible())) await this.page.click("#open-new");
    for (const [name, value] of Object.entries(choices))
      await this.page.check(`[name="${name}"][value="${value}"]`);
    await this.page.click("#start");
    await this.page.locator("#new-dialog").waitFor({ state: "hidden" });
  }

  /** @param {string} text */
  async tryToLoad(text) {
    await this.page.keyboard.press("Escape");
    await this.page.click("#open-load");
    await this.page.fill("#load-text", text);
    await this.page.click("#load");
  }

  /** @param {string} text */
  async load(text) {
    await this.tryToLoad(text);
    await this.page.locator("#load-dialog").waitFor({ state: "hidden" });
  }

  async saved() {
    await this.page.click("#open-save");
    await this.sees("#save-dialog");
    const [fen, pgn] = [
      await this.page.inputValue("#save-fen"),
      await this.page.inputValue("#save-pgn"),
    ];
    await this.page.keyboard.press("Escape");
    return { fen, pgn };
  }

  /** @param {string} tokens Each is clicked, and has shown on the page before the next. */
  async play(tokens) {
    for (const token of tokens.split(" ")) {
      const before = await this.page.getAttribute("body", "data-ply");
      const [, from, to, promotion] = token.match(/^([a-h]\d)([a-h]\d)(\w?)$/) ?? [];
      if (from !== to)
        for (const square of [from, to])
          await this.page.mouse.click(...(await this.#centre(square)));
      if (from === to || promotion) await this.page.click(`[data-token="${token}"]`);
      await this.page.locator(`body:not([data-ply="${before}"])`).waitFor({ state: "attached" });
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  drag(from, to) {
    return this.square(from).dragTo(this.square(to));
  }

  /** @param {string} square */
  async #centre(square) {
    const { x, y, width } = await this.square(square).boundingBox();
    return [x + width / 2, y + width / 2];
  }
}
