// Passes text to a WebAssembly module and back. See ../exports.cpp.

import { readBytes } from "./host.js";

/** @import { default as create, WasmModule } from "./rules.js" */

/** As in ../exports.hpp. */
export const Status = { done: 0, inputError: 1, failure: 2, missingFile: 3 };

export class InputError extends Error {
  name = "InputError";
}

const decoder = new TextDecoder();

/** @param {unknown} value */
export const typeName = (value) => (value === null ? "null" : typeof value);

/** @param {unknown} value */
export function checkText(value) {
  if (typeof value !== "string") throw new TypeError(`expected a string, not ${typeName(value)}`);
  if (/\p{Surrogate}/u.test(value)) throw new InputError("the text has a lone surrogate");
}

/**
 * @param {typeof create} createModule
 * @param {URL} url
 * @returns {Promise<WasmModule>}
 */
export async function instantiate(createModule, url) {
  const module = await WebAssembly.compile(await readBytes(url));
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, accept) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => accept(instance, module))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

/**
 * @param {WasmModule} wasm
 * @param {string | Uint8Array} value
 */
export function writeArgument(wasm, value) {
  const size = typeof value === "string" ? wasm.lengthBytesUTF8(value) : value.length;
  const address = wasm._riposte_argument(size);
  if (address === 0) throw new InputError("the text does not fit in memory");
  if (typeof value === "string") wasm.stringToUTF8(value, address, size + 1);
  else wasm.HEAPU8.set(value, address);
}

/**
 * Writes the arguments of the next call. If one is bad, it writes none.
 * @param {WasmModule} wasm
 * @param {string} name
 * @param {readonly string[]} texts
 */
export function writeCall(wasm, name, texts) {
  for (const text of texts) checkText(text);
  for (const text of texts) writeArgument(wasm, text);
  writeArgument(wasm, name);
}

/**
 * @param {WasmModule} wasm
 * @param {number} status What the call returned.
 */
export function readResult(wasm, status) {
  const start = wasm._riposte_result();
  const text = decoder.decode(wasm.HEAPU8.subarray(start, start + wasm._riposte_result_size()));
  if (status === Status.inputError) throw new InputError(text);
  if (status === Status.failure) throw new Error(text);
  return text;
}
