// The class Engine. index.d.ts documents it.

import { entriesOf, SAVE } from "./game.js";
import { SearchWorker } from "./search_worker.js";
import { checkText, InputError, typeName } from "./wasm.js";

/** @import { Game, Limits, OptionValue } from "./index.js" */

/** Ends the worker of an engine that was dropped without `close`. */
const workers = new FinalizationRegistry((/** @type {SearchWorker} */ worker) =>
  worker.terminate(),
);

/** @type {(name: string, value: unknown) => string[]} */
function optionTexts(name, value) {
  if (!["string", "number", "bigint", "boolean"].includes(typeof value)) {
    throw new TypeError(`${name} must be a string, a number or a Boolean, not ${typeName(value)}`);
  }
  const texts = [name, String(value)];
  texts.forEach(checkText);
  return texts;
}

/** @type {(name: string, value: unknown) => string[]} */
function limitTexts(name, value) {
  if (value === undefined || value === null) return [];
  if (name === "searchmoves") {
    if (!Array.isArray(value)) throw new TypeError("searchmoves must be an array of tokens");
    value.forEach(checkText);
    return [name, value.join(" ")];
  }
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw new TypeError(`${name} must be a number, not ${typeName(value)}`);
  }
  return [name, String(value)];
}

/**
 * Settles as `work` does, or is rejected as soon as a signal aborts.
 * @template Result
 * @param {Promise<Result>} work
 * @param {AbortSignal[]} signals
 * @returns {Promise<Result>}
 */
async function unlessAborted(work, signals) {
  let abort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      work.then(resolve, reject);
      abort = () => reject(signals.find((signal) => signal.aborted)?.reason);
      for (const signal of signals) signal.addEventListener("abort", abort);
      if (signals.some((signal) => signal.aborted)) abort();
    });
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", abort);
  }
}

/** @param {string | undefined} baseUrl */
export const defineEngine = (baseUrl) =>
  class Engine {
    /** @type {Map<string, string[]>} A new worker is given these again. */
    #options = new Map();
    /** @type {SearchWorker | null} */
    #worker = null;
    /** @type {Promise<unknown>} */
    #queue = Promise.resolve();
    /** @type {Set<AbortController>} One for each unfinished call. */
    #calls = new Set();

    /** @param {Record<string, OptionValue>} options */
    constructor(options = {}) {
      for (const [name, value] of entriesOf(options, "the options")) {
        this.#options.set(name, optionTexts(name, value));
      }
    }

    async play(/** @type {Game} */ game, /** @type {Limits} */ limits = {}) {
      return (await this.#search("play", game, limits)).action;
    }

    async analyse(/** @type {Game} */ game, /** @type {Limits} */ limits = {}) {
      return (await this.#search("analyse", game, limits)).lines;
    }

    async setOption(/** @type {string} */ name, /** @type {OptionValue} */ value = "") {
      const texts = optionTexts(name, value);
      await this.#enqueue("set_option", texts);
      this.#options.delete(name);
      this.#options.set(name, texts);
    }

    close() {
      for (const call of this.#calls) call.abort(new Error("the engine was closed"));
      this.#endWorker();
    }

    /** @type {(name: string, game: Game, limits: Limits) => Promise<any>} */
    #search(name, game, limits) {
      const save = Object(game)[SAVE];
      if (!save) throw new TypeError(`expected a Game, not ${typeName(game)}`);
      const texts = entriesOf(limits, "the limits").flatMap(([limit, value]) =>
        limit === "signal" ? [] : limitTexts(limit, value),
      );
      return this.#enqueue(name, [save.call(game), ...texts], limits.signal);
    }

    /** @type {(name: string, texts: string[], signal?: AbortSignal) => Promise<any>} */
    #enqueue(name, texts, signal) {
      if (signal && !(signal instanceof AbortSignal)) {
        throw new TypeError("signal must be an AbortSignal");
      }
      const call = new AbortController();
      const signals = signal ? [call.signal, signal] : [call.signal];
      this.#calls.add(call);
      const result = this.#queue.then(() => this.#run(name, texts, signals));
      this.#queue = result.catch(() => {}).then(() => this.#calls.delete(call));
      return unlessAborted(result, signals);
    }

    /** @type {(name: string, texts: string[], signals: AbortSignal[]) => Promise<any>} */
    async #run(name, texts, signals) {
      for (const signal of signals) signal.throwIfAborted();
      let isConfigured = this.#worker !== null;
      const worker = (this.#worker ??= new SearchWorker(baseUrl));
      try {
        if (!isConfigured) {
          workers.register(this, worker, worker);
          for (const option of this.#options.values()) {
            await unlessAborted(worker.request("set_option", option), signals);
          }
          isConfigured = true;
        }
        return await unlessAborted(worker.request(name, texts), signals);
      } catch (error) {
        // A search cannot be interrupted from outside, so it ends with its worker.
        if (!isConfigured || !(error instanceof InputError)) this.#endWorker();
        throw error;
      }
    }

    #endWorker() {
      if (!this.#worker) return;
      workers.unregister(this.#worker);
      this.#worker.terminate();
      this.#worker = null;
    }
  };
