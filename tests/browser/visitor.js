// Drives one tab as a user would: by mouse or touch, and by keyboard.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { BrowserContext, Page } from "playwright-core" */

export const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

export const DOWNLOADS = path.join(tmpdir(), `riposte-downloads-${process.pid}`);

/** Leaves out files that are still being written. */
const downloadedFiles = () =>
  readdirSync(DOWNLOADS)
    .filter((name) => !/\.(part|crdownload)$/.test(name))
    .map((name) => path.join(DOWNLOADS, name))
    .filter((file) => statSync(file).size > 0);

/**
 * @param {() => unknown} attempt Is repeated until its result is truthy.
 * @param {string} failureMessage
 */
async function eventually(attempt, failureMessage) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  assert.fail(failureMessage);
}

export class Visitor {
  #lastTap = { at: [0, 0], time: 0 };

  /**
   * @param {Page} page
   * @param {boolean} usesTouch
   */
  constructor(page, usesTouch) {
    this.page = page;
    this.usesTouch = usesTouch;
  }

  /**
   * @param {BrowserContext} context
   * @param {string} address
   * @param {boolean} usesTouch
   */
  static async arrive(context, address, usesTouch) {
    const visitor = new Visitor(await context.newPage(), usesTouch);
    await visitor.page.goto(address);
    await visitor.sees("main");
    return visitor;
  }

  /** @param {string} address */
  newTab(address = this.page.url()) {
    return Visitor.arrive(this.page.context(), address, this.usesTouch);
  }

  /** @param {string} route The engine's answer to an empty request. */
  ask(route) {
    return this.page.evaluate(
      `import("./transport.js").then(({ transport }) => transport.exchange("${route}", "{}"))`,
    );
  }

  /**
   * Intercepts the page's requests to the engine, until a reload or the next call.
   * @param {RegExp} routes
   * @param {(request: any, send: (request: any) => Promise<any>, notes: any[]) => Promise<any>} relay
   *     It runs in the page, where `notes` is a global.
   */
  async intercept(routes, relay) {
    await this.page.evaluate(`import("./transport.js").then(({ transport }) => {
      const exchange = (transport.plainExchange ??= transport.exchange);
      const notes = (window.notes = []);
      transport.exchange = (path, body, ...rest) => {
        const send = (request) => exchange(path, JSON.stringify(request), ...rest);
        return ${routes}.test(path) ? (${relay})(JSON.parse(body), send, notes) : exchange(path, body, ...rest);
      };
    })`);
  }

  /** @param {string} condition An expression in the page, which may give a promise. */
  async waitsUntil(condition) {
    const holds = () => this.page.evaluate(`Promise.resolve(${condition}).then(Boolean)`);
    // The page may be reloading.
    await eventually(() => holds().catch(() => false), `never true: ${condition}`);
  }

  /**
   * Puts a value in the browser's storage.
   * @param {string} key
   * @param {object} value
   */
  async store(key, value) {
    await this.page.evaluate(
      `localStorage.setItem("${key}", ${JSON.stringify(JSON.stringify(value))})`,
    );
  }

  async reload() {
    await this.page.reload();
    await this.sees("main");
  }

  /**
   * Clicks or taps the first matching element. It is faster than Playwright's click, which waits
   * for animation frames, and it also fails if another element covers the target.
   * @param {string} selector
   * @param {string | RegExp} [hasText]
   */
  async press(selector, hasText) {
    const target = this.page.locator(`:is(${selector}):not(:disabled)`, { hasText });
    const point = await target
      .filter({ visible: true })
      .first()
      .evaluate((element) => {
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        const centre = [x + width / 2, y + height / 2];
        return element.contains(element.ownerDocument.elementFromPoint(...centre)) && centre;
      });
    if (!point) await target.first()[this.usesTouch ? "tap" : "click"]();
    else if (this.usesTouch) await this.#tap(point);
    else await this.page.mouse.click(...point);
  }

  /** @param {number[]} point A second tap close by waits, or the two would be a double tap. */
  async #tap(point) {
    const { at, time } = this.#lastTap;
    if (Math.hypot(point[0] - at[0], point[1] - at[1]) < 100) await sleep(time + 500 - Date.now());
    await this.page.touchscreen.tap(...point);
    this.#lastTap = { at: point, time: Date.now() };
  }

  /** @param {string} selector */
  async centreOf(selector) {
    const target = this.page.locator(selector);
    await target.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    const { x, y, width, height } = await target.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /**
   * A double click whose second click comes after the page has reacted to the first.
   * @param {number[]} point
   * @param {() => Promise<unknown>} hasReacted
   */
  async doubleClick(point, hasReacted) {
    const { mouse } = this.page;
    await mouse.click(...point);
    await hasReacted();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await this.settles();
  }

  /** Waits until the page has finished every step that it has begun. */
  settles() {
    return this.page.evaluate('import("./main.js").then(({ session }) => session.run(() => {}))');
  }

  /** From now on, time passes in every tab only through `page.clock`. */
  async stopTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
    // The page's timers were started on the real clock.
    await this.reload();
  }

  /** @param {boolean} isGranted The answer to `navigator.storage.persist()`, until a reload. */
  async answerPersistRequest(isGranted) {
    await this.page.evaluate(`void (navigator.storage.persist = async () => {
      window.hasAskedToPersist = true;
      return ${isGranted};
    })`);
  }

  /** @param {string} keys */
  async type(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** @param {string} name */
  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** @param {string} selector */
  texts(selector) {
    return this.page.locator(selector).allInnerTexts();
  }

  /** @param {string} selector */
  count(selector) {
    return this.page.locator(selector).count();
  }

  /**
   * Waits until an element shows.
   * @param {string} selector
   * @param {string | RegExp} [hasText]
   */
  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} [hasText]
   */
  seesNo(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor({ state: "hidden" });
  }

  /** @param {RegExp} words Waits for that toast, and clears it. */
  async isTold(words) {
    await this.sees("#toast", words);
    await this.page.locator("#toast").evaluate((toast) => toast.replaceChildren());
  }

  /** @param {string} selector Asserts that each match is inside the window and uncovered. */
  async hasInView(selector) {
    const hidden = await this.page.locator(selector).evaluateAll((elements) =>
      elements.map((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const corners = [
          [left + 4, top + 4],
          [right - 4, bottom - 4],
        ];
        return corners.every((at) =>
          element.contains(element.ownerDocument.elementFromPoint(...at)),
        )
          ? ""
          : element.outerHTML;
      }),
    );
    assert.ok(hidden.length > 0, `there is no ${selector}`);
    assert.deepEqual(hidden.filter(Boolean), []);
  }

  /** @param {string} mark */
  marked(mark) {
    return this.page
      .locator(`#squares .${mark}`)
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

  async closeDialog() {
    if (await this.count("dialog[open]")) await this.press("dialog[open] .close");
  }

  /**
   * @param {Record<string, string>} choices Values for the radio buttons of the new-game dialog, the
   *     engine's `rating`, and the `picks` for its two menus, as in "H random".
   */
  async start({ rating, picks, ...choices }) {
    if (!(await this.count("#new-dialog[open]"))) await this.press("#open-new");
    for (const [name, value] of Object.entries(choices))
      await this.press(`[name="${name}"][value="${value}"]`);
    if (rating) await this.page.fill("#engine-rating", rating);
    for (const [index, pick] of (picks?.split(" ") ?? []).entries())
      await this.page.selectOption(["#first-pick", "#second-pick"][index], pick);
    await this.press("#start");
    await this.seesNo("#new-dialog");
  }

  /** @param {Record<string, string>} choices */
  async playOn(choices) {
    await this.press("#open-new");
    await this.press("#from-here");
    await this.start(choices);
  }

  /** @param {string | Buffer} content Text is pasted, and bytes are opened as a file. */
  async tryToLoad(content) {
    await this.closeDialog();
    await this.press("#open-load");
    if (typeof content !== "string") {
      const file = { name: "games.pgn", mimeType: "text/plain", buffer: content };
      return this.page.setInputFiles("#load-file", file);
    }
    await this.page.fill("#load-text", content);
    await this.press("#load");
  }

  /** @param {string | Buffer} content */
  async load(content) {
    await this.tryToLoad(content);
    await this.seesNo("#load-dialog");
  }

  async saved() {
    await this.press("#open-save");
    await this.sees("#save-dialog");
    const [fen, pgn, positionLink, gameLink] = await this.page
      .locator("#save-dialog [readonly]")
      .evaluateAll((fields) => fields.map(({ value }) => value));
    await this.closeDialog();
    const moves = pgn.slice(pgn.indexOf("\n\n")).trim().replace(/\s+/g, " ");
    return { fen, pgn, positionLink, gameLink, moves };
  }

  /** @param {string} selector Presses it, and returns the file that it downloads. */
  async downloads(selector) {
    // Firefox's driver does not report downloads, so the folder is watched.
    const earlier = downloadedFiles();
    await this.press(selector);
    const newFile = () => downloadedFiles().find((file) => !earlier.includes(file));
    return readFileSync(await eventually(newFile, `${selector} gave no file`));
  }

  /** @param {string} token Enters that action, and does not wait for the result. */
  async attempt(token) {
    const [, from, to, promotion] = token.match(/^([a-h]\d)([a-h]\d)(\w?)$/) ?? [];
    if (from !== to) for (const square of [from, to]) await this.press(`[data-square="${square}"]`);
    if (from === to || promotion) await this.press(`[data-token="${token}"]`);
  }

  /** @param {string} tokens Waits for each to show. "hand-over" and "confirm" press those buttons. */
  async play(tokens) {
    for (const token of tokens.split(" ")) {
      if (token === "hand-over") {
        await this.press("#hand-over");
        continue;
      }
      const before = await this.page.getAttribute("body", "data-ply");
      await (token === "confirm" ? this.press("#confirm") : this.attempt(token));
      await this.page.locator(`body:not([data-ply="${before}"])`).waitFor({ state: "attached" });
    }
  }

  /** @param {string} text Goes to the first move with this text. */
  async goTo(text) {
    await this.press(".ply", text);
    await this.sees(".ply[aria-current]", text);
  }
}
