// Carries a request to the engine in a worker, in place of the served board's transport.js.

import { DownloadError, siteFile } from "./downloads.js";
import { Lane } from "./worker_queue.js";

/** @import { Transport } from "./state/types.js" */

const [rules, opponent, helper] = [new Lane(), new Lane(), new Lane()];

/**
 * A worker does one thing at a time, so searches that may overlap have one each.
 * @type {Record<string, Lane | undefined>}
 */
const LANES = {
  prepare: opponent,
  decide: opponent,
  reveal: opponent,
  hint: helper,
  judge: helper,
  prove: helper,
  analyse: new Lane(),
  review: new Lane(),
};

/**
 * That of each route's latest request. A busy worker reads no messages, and shared memory needs
 * headers. But it can see whether a blob's address still holds, and searches only while it does.
 * @type {Map<string, string>}
 */
const tickets = new Map();

/** @param {string} route As on the server, a request cuts the last one of its kind short. */
function newTicket(route) {
  URL.revokeObjectURL(tickets.get(route) ?? "");
  const ticket = URL.createObjectURL(new Blob());
  tickets.set(route, ticket);
  return ticket;
}

/** @type {(lane: Lane, ...asked: Parameters<Lane["ask"]>) => Promise<any>} */
async function askWithFiles(lane, request, signal, onNews) {
  let answer = await lane.ask(request, signal, onNews);
  while (answer.missing) {
    const file = { name: answer.missing, bytes: await siteFile(answer.missing) };
    answer = await lane.ask({ ...request, file }, signal, onNews);
  }
  return answer;
}

/** @type {Transport} */
export const transport = {
  outageAdvice: "Its files may still be on their way.",

  exchange(path, body, signal, onNews) {
    const [route, query] = path.split("?");
    const parameters = Object.fromEntries(new URLSearchParams(query));
    const request = { route, parameters, body, ticket: newTicket(route) };
    return new Promise((resolve, reject) => {
      const abort = () => {
        URL.revokeObjectURL(request.ticket);
        reject(signal?.reason);
      };
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      askWithFiles(LANES[route] ?? rules, request, signal, onNews)
        .then(resolve, (error) =>
          resolve({ error: error.message, isMissingFile: error instanceof DownloadError }),
        )
        .finally(() => signal?.removeEventListener("abort", abort));
    });
  },
};
