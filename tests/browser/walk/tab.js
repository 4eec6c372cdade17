// One tab of the random walk. It speaks Chromium's DevTools protocol directly, which takes far fewer
// round trips than Playwright's locators.

import assert from "node:assert/strict";
import { PATIENCE } from "../visitor.js";

/** @import { CDPSession, Page } from "playwright-core" */
/** @typedef {{x: number, y: number}} Point */

export class Tab {
  /** @type {any} What `probe.observe` gave after the last step. */
  seen = null;
  /** The text that the open comment dialog holds. */
  typed = "";
  /** The events' time in seconds. It jumps ahead, so that two presses are not a double click. */
  #eventTime = 0;

  /**
   * @param {Page} page
   * @param {CDPSession} devTools
   * @param {boolean} usesTouch
   */
  constructor(page, devTools, usesTouch) {
    Object.assign(this, { page, devTools, usesTouch });
  }

  /** @type {(page: Page, usesTouch: boolean) => Promise<Tab>} */
  static async attach(page, usesTouch) {
    return new Tab(page, await page.context().newCDPSession(page), usesTouch);
  }

  /** @type {(name: string, argument?: unknown) => Promise<any>} Calls a function of probe.js. */
  async ask(name, argument) {
    const call = `probe.${name}(${JSON.stringify(argument) ?? ""})`;
    const { result, exceptionDetails } = await this.devTools.send("Runtime.evaluate", {
      expression: `Promise.resolve(${call}).then(JSON.stringify)`,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value && JSON.parse(result.value);
  }

  /** @param {string} selector */
  async waitFor(selector) {
    const deadline = Date.now() + PATIENCE;
    while (!(await this.ask("has", selector))) assert.ok(Date.now() < deadline, `no ${selector}`);
  }

  /**
   * Clicks or taps an element.
   * @param {string} selector
   * @param {boolean} isDouble The second press comes after the page has reacted to the first.
   */
  async press(selector, isDouble = false) {
    const [point] = await this.ask("locate", [selector]);
    await this.#gesture(point, point, 1);
    if (!isDouble) return;
    await this.ask("has", "main");
    await this.#gesture(point, point, 2);
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async drag(from, to) {
    const [start, end] = await this.ask("locate", [from, to]);
    await this.#gesture(start, end, 1);
  }

  /** @type {(start: Point, end: Point, clickCount: number) => Promise<unknown>} */
  #gesture(start, end, clickCount) {
    this.#eventTime = Math.max(this.#eventTime, Date.now() / 1000) + (clickCount === 1 ? 2 : 0.1);
    /** @type {(touchType: string, mouseType: string, point: Point) => Promise<unknown>} */
    const send = (touchType, mouseType, point) => {
      // A finger that rests before it lifts does not fling the page.
      const timestamp = (this.#eventTime += start === end ? 0.02 : 0.2);
      const touchPoints = touchType === "touchEnd" ? [] : [point];
      const mouse = { type: mouseType, ...point, button: "left", clickCount, timestamp };
      return this.usesTouch
        ? this.devTools.send("Input.dispatchTouchEvent", {
            type: touchType,
            touchPoints,
            timestamp,
          })
        : this.devTools.send("Input.dispatchMouseEvent", mouse);
    };
    return Promise.all([
      send("touchStart", "mousePressed", start),
      start !== end && send("touchMove", "mouseMoved", end),
      send("touchEnd", "mouseReleased", end),
    ]);
  }
}
