// The worker that searches. It fetches a network when a search first needs it.

import { importFromNode, IS_NODE, readBytes } from "./host.js";
import createSearch from "./search.js";
import { InputError, instantiate, readResult, Status, writeArgument, writeCall } from "./wasm.js";

/** @import { WasmModule } from "./rules.js" */
/** @import { Reply, Request } from "./search_worker.js" */

/** @type {Record<string, URL>} Written out, so that bundlers find the files. */
const FILES = {
  "search.wasm": new URL("./search.wasm", import.meta.url),
  "chess.nnue": new URL("./chess.nnue", import.meta.url),
  "chess2.nnue": new URL("./chess2.nnue", import.meta.url),
};

/** @type {WasmModule | undefined} */
let wasm;

/** @param {Request} request */
async function run({ name, texts }) {
  wasm ??= await instantiate(createSearch, FILES["search.wasm"]);
  for (;;) {
    writeCall(wasm, name, texts);
    const status = wasm._riposte_call_engine();
    const result = readResult(wasm, status);
    if (status !== Status.missingFile) return result;
    for (const value of [result, await readBytes(FILES[result]), "add_file"]) {
      writeArgument(wasm, value);
    }
    readResult(wasm, wasm._riposte_call_engine());
  }
}

/** @type {(request: Request) => Promise<Reply>} */
const answer = (request) =>
  run(request).then(
    (result) => ({ result }),
    (error) => ({ error: error.message, isInputError: error instanceof InputError }),
  );

if (IS_NODE) {
  importFromNode("node:worker_threads").then(({ parentPort }) =>
    parentPort.on("message", async (/** @type {Request} */ request) =>
      parentPort.postMessage(await answer(request)),
    ),
  );
} else {
  onmessage = async (event) => postMessage(await answer(event.data));
}
