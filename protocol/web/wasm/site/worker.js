// The web worker: answers the requests of a WorkerQueue by calling the functions of exports.cpp.

import createEngine from "./engine.js";

/** @import { Engine } from "./engine.js" */
/** @import { EngineMessage, EngineRequest } from "./worker_queue.js" */

/** @type {Engine | undefined} */
let engine;
let idleTimer = 0;

/** @param {EngineMessage} message */
const send = (message) => postMessage(message);

/** @param {string} stopToken XMLHttpRequest is the only way to read a URL synchronously. */
function isValid(stopToken) {
  const probe = new XMLHttpRequest();
  try {
    probe.open("GET", stopToken, false);
    probe.send();
    return probe.status === 200;
  } catch {
    return false;
  }
}

/** @param {WebAssembly.Module} module */
function start(module) {
  // Otherwise every search would stop at once, and the engine would play badly with no error.
  if (!isValid(URL.createObjectURL(new Blob())))
    throw new Error("the site's Content-Security-Policy must allow blob: in connect-src");
  return createEngine({
    instantiateWasm: (imports, accept) => accept(new WebAssembly.Instance(module, imports), module),
  });
}

/** @type {(engine: Engine, bytes: ArrayBuffer) => void} */
function writeInput(engine, bytes) {
  // A separate statement, because the allocation may replace HEAPU8.
  const address = engine._riposte_input_buffer(bytes.byteLength);
  engine.HEAPU8.set(new Uint8Array(bytes), address);
}

/** @type {(engine: Engine, request: EngineRequest) => Promise<string>} */
async function answer(engine, { route, parameters, body, stopToken, file }) {
  const maxMegabytes = engine._riposte_max_request_megabytes();
  const content = new Blob([body]);
  if (content.size > maxMegabytes << 20)
    return JSON.stringify({ error: `that is more than ${maxMegabytes} MB` });
  if (file) {
    writeInput(engine, file.bytes);
    engine.ccall("riposte_add_file", null, ["string"], [file.name]);
  }
  const isText = typeof body === "string";
  writeInput(engine, isText ? new TextEncoder().encode(body).buffer : await body.arrayBuffer());
  engine.onProgress = (progress) => {
    if (progress) send({ progress });
    return isValid(stopToken);
  };
  const texts = [route, JSON.stringify(parameters)];
  return engine.ccall("riposte_answer", "string", ["string", "string"], texts);
}

/** Generates the small tablebases one at a time, so that a request never waits for long. */
function useIdleTime() {
  if (engine?._riposte_use_idle_time()) idleTimer = setTimeout(useIdleTime);
}

onmessage = async ({ data: { request, module } }) => {
  clearTimeout(idleTimer);
  try {
    engine ??= await start(module);
    send({ answer: await answer(engine, request) });
    idleTimer = setTimeout(useIdleTime);
  } catch (error) {
    send({ failure: error instanceof Error ? error.message : String(error) });
  }
};
