// A web worker, started on first use, and the queue of requests that wait for it.

import { engineModule } from "./downloads.js";

/**
 * @typedef {object} EngineRequest
 * @property {string} route
 * @property {Record<string, string>} parameters
 * @property {Blob | string} body
 * @property {string} stopToken A blob URL. Revoking it stops the search.
 * @property {{name: string, bytes: ArrayBuffer}} [file] A file that the engine reported missing.
 */

/** @typedef {{progress: string} | {answer: string} | {failure: string}} EngineMessage */

export class WorkerQueue {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {EngineRequest} request
   * @param {AbortSignal} [signal] Drops the request if it is still queued.
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<any>}
   */
  ask(request, signal, onProgress) {
    const answered = this.#queue.then(async () => {
      const module = await engineModule();
      signal?.throwIfAborted();
      return JSON.parse(await this.#send(request, module, onProgress));
    });
    this.#queue = answered.catch(() => {});
    return answered;
  }

  /**
   * @param {EngineRequest} request
   * @param {WebAssembly.Module} module
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<string>}
   */
  #send(request, module, onProgress) {
    const worker = (this.#worker ??= new Worker("worker.js", { type: "module" }));
    return new Promise((resolve, reject) => {
      /** @param {string} cause The next request gets a new worker. */
      const fail = (cause) => {
        worker.terminate();
        this.#worker = null;
        reject(new Error(`the engine has failed: ${cause}`));
      };
      worker.onerror = ({ message }) => fail(message ?? "worker.js or engine.js did not load");
      worker.onmessage = (/** @type {MessageEvent<EngineMessage>} */ { data }) => {
        if ("progress" in data) onProgress?.(JSON.parse(data.progress));
        else if ("answer" in data) resolve(data.answer);
        else fail(data.failure);
      };
      worker.postMessage({ request, module });
    });
  }
}
