// A seeded random walk through the page, in one or two tabs, with its checks after each step.

import assert from "node:assert/strict";
import { clockText } from "../../../protocol/web/page/record/clock.js";
import { startGame, STEPS } from "./steps.js";
import { sideOnClock, Stopwatch } from "./stopwatch.js";
import { Tab } from "./tab.js";

/** @import { Visitor } from "../visitor.js" */
/** @import { Step } from "./steps.js" */

/** @param {any} seen */
function checkStoredGame({ shown, stored }) {
  const isBlank = shown.record.nodes.length === 1 && !shown.result && shown.comments.length === 0;
  if (stored || !isBlank) assert.deepEqual(stored, shown, "the stored game is not the shown game");
}

/** @type {(seen: any, stopwatch: Stopwatch) => void} */
function checkClocks(seen, { left }) {
  const { clock, storedClock = clock, faces, running, shown } = seen;
  const side = sideOnClock(seen);
  assert.deepEqual(
    { held: clock.remaining, stored: storedClock.remaining, faces, running },
    {
      held: left,
      stored: left,
      faces: { "clock-white": clockText(left.white), "clock-black": clockText(left.black) },
      running: side ? [`clock-${side}`] : [],
    },
    "the clocks are not the model's",
  );
  if (side && !shown.engines.includes(side)) assert.ok(left[side] > 0, "a flag has not fallen");
}

export class Walk {
  /** @type {Tab[]} The one in use is first. */
  tabs = [];
  /** @type {string[]} The steps so far. */
  log = [];
  /** @type {Map<string, Stopwatch>} By the game's id. */
  #stopwatches = new Map();
  #state;
  #lastMark = 0;
  #counts;

  /**
   * @param {number} seed
   * @param {Record<string, number>} counts Gains the number of steps of each kind and in each state.
   */
  constructor(seed, counts) {
    [this.#state, this.#counts] = [seed, counts];
  }

  /** In [0, 1), by Mulberry32. */
  #random() {
    let bits = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** @param {number} probability */
  chance(probability) {
    return this.#random() < probability;
  }

  /** @type {<T>(items: T[]) => T} */
  pick(items) {
    return items[Math.floor(this.#random() * items.length)];
  }

  /** @param {string | number} detail Is added to the log's line for this step. */
  note(detail) {
    this.log.push(`${this.log.pop()} ${detail}`);
  }

  /** @type {(you: Visitor, stepCount: number) => Promise<void>} */
  async run({ page, usesTouch }, stepCount) {
    this.tabs = [await Tab.attach(page, usesTouch)];
    await this.#take({ name: "new game", take: startGame });
    while (this.log.length < stepCount) {
      if (this.chance(0.25)) this.tabs.reverse();
      await this.#take(this.#chooseStep());
    }
    for (const tab of this.tabs) await tab.page.close();
  }

  async openTab() {
    const [{ page, usesTouch }] = this.tabs;
    const other = await page.context().newPage();
    await other.goto(page.url());
    this.tabs.unshift(await Tab.attach(other, usesTouch));
  }

  async closeTab() {
    await this.tabs.shift().page.close();
  }

  /** @param {number} milliseconds At least the interval at which a running clock is stored. */
  async wait(milliseconds) {
    this.note(milliseconds);
    const running = new Map(
      this.tabs.flatMap(({ seen }) => (sideOnClock(seen) ? [[seen.gameId, seen.actor]] : [])),
    );
    for (const [gameId, side] of running) this.#stopwatches.get(gameId).charge(side, milliseconds);
    for (const tab of this.tabs) await tab.ask("advance", milliseconds);
    // The first tab ticks again, to draw the times that the second has stored.
    for (const tab of this.tabs.length > 1 ? [...this.tabs, this.tabs[0]] : this.tabs) {
      await tab.ask("fireTimers");
      await this.#deliverFrom(tab);
    }
  }

  /** @param {Tab} sender Waits until the other tab has all that this one has stored. */
  async #deliverFrom(sender) {
    const receiver = this.tabs.find((tab) => tab !== sender);
    if (!receiver) return;
    await sender.ask("send", ++this.#lastMark);
    await receiver.ask("receive", this.#lastMark);
  }

  #chooseStep() {
    const { seen } = this.tabs[0];
    const weights = STEPS.map(
      (step) => (step.dialog === seen.dialog && step.weight(seen, this)) || 0,
    );
    let rest = this.#random() * weights.reduce((sum, weight) => sum + weight);
    return STEPS.find((_, index) => (rest -= weights[index]) < 0);
  }

  /** @param {Pick<Step, "name" | "take" | "isEdit">} step */
  async #take({ name, take, isEdit = false }) {
    const [tab] = this.tabs;
    const place =
      this.tabs.length > 1 ? ` (tab ${tab.page.context().pages().indexOf(tab.page)})` : "";
    this.log.push(name + place);
    const checkEffect = await take(tab, this);
    for (const each of this.tabs) await this.#deliverFrom(each);
    for (const each of this.tabs) each.seen = await each.ask("observe");
    for (const { seen } of this.tabs) {
      checkStoredGame(seen);
      if (seen.clock) checkClocks(seen, this.#stopwatchFor(seen, isEdit));
      assert.deepEqual(seen.leaks, [], "a sealed choice shows");
    }
    checkEffect?.();
    this.#count(name);
  }

  /** @type {(seen: any, isEdit: boolean) => Stopwatch} */
  #stopwatchFor(seen, isEdit) {
    const stopwatch = this.#stopwatches.get(seen.gameId) ?? new Stopwatch(seen);
    this.#stopwatches.set(seen.gameId, stopwatch);
    stopwatch.follow(seen, isEdit);
    return stopwatch;
  }

  /** @param {string} name */
  #count(name) {
    const [{ seen }, other] = this.tabs;
    const sealed = seen.shown.record.nodes.find(({ isSealed }) => isSealed)?.token;
    const keys = [
      name,
      `in ${seen.shown.record.start.variant}`,
      sealed && `with a sealed ${sealed.startsWith("bid") ? "bid" : "army"}`,
      seen.running.length > 0 && "with a running clock",
      seen.shown.engines.length > 0 && "against the engine",
      other?.seen.gameId === seen.gameId && "with the game in two tabs",
    ];
    for (const key of keys.filter(Boolean)) this.#counts[key] = (this.#counts[key] ?? 0) + 1;
  }
}
