// Starts the worker that searches, and sends it one request at a time.

import { importFromNode, IS_NODE } from "./host.js";
import { InputError } from "./wasm.js";

/** @typedef {{ name: string, texts: string[] }} Request */
/** @typedef {{ result: string } | { error: string, isInputError: boolean }} Reply */

/** Bundlers recognise the last form, and copy the worker and the files that it names. */
async function startWorker(/** @type {string | undefined} */ baseUrl) {
  if (IS_NODE) {
    const threads = await importFromNode("node:worker_threads");
    // The host's flags, such as --input-type, may not suit a worker.
    const options = { execArgv: [], resourceLimits: { stackSizeMb: 8 } };
    return new threads.Worker(new URL("worker.js", baseUrl ?? import.meta.url), options);
  }
  if (baseUrl) return new Worker(new URL("worker.js", baseUrl), { type: "module" });
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}

export class SearchWorker {
  #worker;
  /** @type {(reply: Reply) => void} */
  #onReply = () => {};

  /** @param {string | undefined} baseUrl */
  constructor(baseUrl) {
    this.#worker = startWorker(baseUrl).then((worker) => {
      const fail = (/** @type {{ message?: string }} */ { message = "it could not be loaded" }) =>
        this.#onReply({ error: `the search worker failed: ${message}`, isInputError: false });
      if (IS_NODE) {
        worker.on("message", (/** @type {Reply} */ reply) => this.#onReply(reply));
        worker.on("error", fail);
      } else {
        worker.onmessage = (/** @type {MessageEvent} */ event) => this.#onReply(event.data);
        worker.onerror = fail;
      }
      return worker;
    });
  }

  /**
   * @param {string} name
   * @param {string[]} texts
   */
  async request(name, texts) {
    const worker = await this.#worker;
    // Node keeps running for a worker only while it has a request.
    worker.ref?.();
    /** @type {Reply} */
    const reply = await new Promise((resolve) => {
      this.#onReply = resolve;
      worker.postMessage({ name, texts });
    });
    worker.unref?.();
    if ("error" in reply) throw new (reply.isInputError ? InputError : Error)(reply.error);
    return JSON.parse(reply.result);
  }

  /** An unfinished request never settles. */
  terminate() {
    this.#worker.then(
      (worker) => worker.terminate(),
      () => {},
    );
  }
}
