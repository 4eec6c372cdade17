// Sends a request to the server of `riposte play`. The static board replaces this file.

/** @import { Transport } from "./state/types.js" */

/**
 * The last line of the response is the answer. The lines before it report progress.
 * @param {Response} response
 * @param {(progress: any) => void} [onProgress]
 */
async function lastLine(response, onProgress) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, last] = ["", ""];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop() ?? "";
    last = lines.findLast(Boolean) ?? last;
    if (last) onProgress?.(JSON.parse(last));
  }
  return JSON.parse(unfinished || last);
}

/** @type {Transport} */
export const transport = {
  outageAdvice: "Is “riposte play” still running?",

  async exchange(path, body, signal, onProgress) {
    const response = await fetch(`api/${path}`, { method: "POST", body, signal });
    return response.ok ? lastLine(response, onProgress) : { error: await response.text() };
  },
};
