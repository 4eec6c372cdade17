// Carries a request to the engine in a worker, in place of the served board's transport.js.

import { DownloadError, siteFile } from "./downloads.js";
import { WorkerQueue } from "./worker_queue.js";

/** @import { Transport } from "./state/types.js" */

const [rules, opponent, helper] = [new WorkerQueue(), new WorkerQueue(), new WorkerQueue()];

/**
 * A worker does one thing at a time, so searches that may overlap have one each.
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
 * That of each route's latest request. A busy worker reads no messages, and shared memory needs
 * headers. But it can see whether a blob's address still holds, and searches only while it does.
 * @type {Map<string, string>}
 */
const stopTokens = new Map();

/** @param {string} route As on the server, a request cuts the last one of its kind short. */
function newStopToken(route) {
  URL.revokeObjectURL(stopTokens.get(route) ?? "");
  const stopToken = URL.createObjectURL(new Blob());
  stopTokens.set(route, stopToken);
  return stopToken;
}

/** @type {(queue: WorkerQueue, ...asked: Parameters<WorkerQueue["ask"]>) => Promise<any>} */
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
  outageAdvice: "Its files may still be on their way.",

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
