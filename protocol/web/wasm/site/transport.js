// Sends a request to the engine in a web worker. On the static board it replaces page/transport.js.

import { DownloadError, siteFile } from "./downloads.js";
import { WorkerQueue } from "./worker_queue.js";

/** @import { Transport } from "./state/types.js" */

const [rules, opponent, helper] = [new WorkerQueue(), new WorkerQueue(), new WorkerQueue()];

/**
 * A worker handles one request at a time, so searches that may overlap get separate workers.
 * @type {Record<string, WorkerQueue | undefined>}
 */
const QUEUES = {
  prepare: opponent,
  decide: opponent,
  reveal: opponent,
  hint: helper,
  judge: helper,
  prove: helper,
  analyse: new WorkerQueue(),
  review: new WorkerQueue(),
};

/**
 * The stop token of each route's latest request. A token is a blob URL, and revoking it stops the
 * search. A busy worker cannot receive a message, and shared memory needs special HTTP headers.
 * @type {Map<string, string>}
 */
const stopTokens = new Map();

/** @param {string} route As on the server, a request stops the previous one on its route. */
function newStopToken(route) {
  URL.revokeObjectURL(stopTokens.get(route) ?? "");
  const stopToken = URL.createObjectURL(new Blob());
  stopTokens.set(route, stopToken);
  return stopToken;
}

/**
 * Fetches each file that the engine reports missing, and repeats the request with it.
 * @type {(queue: WorkerQueue, ...args: Parameters<WorkerQueue["ask"]>) => Promise<any>}
 */
async function askWithFiles(queue, request, signal, onProgress) {
  let answer = await queue.ask(request, signal, onProgress);
  while (answer.missing) {
    const file = { name: answer.missing, bytes: await siteFile(answer.missing) };
    answer = await queue.ask({ ...request, file }, signal, onProgress);
  }
  return answer;
}

/** @type {Transport} */
export const transport = {
  outageAdvice: "Its files may still be downloading.",

  exchange(path, body, signal, onProgress) {
    const [route, query] = path.split("?");
    const parameters = Object.fromEntries(new URLSearchParams(query));
    const request = { route, parameters, body, stopToken: newStopToken(route) };
    return new Promise((resolve, reject) => {
      const abort = () => {
        URL.revokeObjectURL(request.stopToken);
        reject(signal?.reason);
      };
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      askWithFiles(QUEUES[route] ?? rules, request, signal, onProgress)
        .then(resolve, (error) =>
          resolve({ error: error.message, isMissingFile: error instanceof DownloadError }),
        )
        .finally(() => signal?.removeEventListener("abort", abort));
    });
  },
};
