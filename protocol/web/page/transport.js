// Carries a request to the server of `riposte play`. The static board has its own in this place.

/** @import { Transport } from "./state/types.js" */

/**
 * The answer is the last line of the response, and any before it tell of progress.
 * @param {Response} response
 * @param {(news: any) => void} [onNews]
 */
async function lastLine(response, onNews) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, last] = ["", ""];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop() ?? "";
    last = lines.findLast(Boolean) ?? last;
    if (last) onNews?.(JSON.parse(last));
  }
  return JSON.parse(unfinished || last);
}

/** @type {Transport} */
export const transport = {
  outageAdvice: "Is “riposte play” still running?",

  async exchange(path, body, signal, onNews) {
    const response = await fetch(`api/${path}`, { method: "POST", body, signal });
    return response.ok ? lastLine(response, onNews) : { error: await response.text() };
  },
};
