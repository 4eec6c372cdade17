// Lets games be garbage-collected, although WebAssembly's memory is not.
//
// The module holds only the games in recent use, in a fixed number of slots. A game that loses its
// slot is kept as a string, and is restored on its next use. A FinalizationRegistry would not do:
// its callbacks never run inside a synchronous loop.

import { readResult, writeCall } from "./wasm.js";

/** @import { WasmModule } from "./rules.js" */

const SLOT_COUNT = 256;
const NO_SLOT = -1;

/** Where one game is: in a slot, or else in `saved`. */
export class Handle {
  slot = NO_SLOT;
  saved = "";
}

export class GameCache {
  #wasm;
  /** @type {(Handle | undefined)[]} */
  #owners = [];
  #oldest = 0;

  /** @param {WasmModule} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  /**
   * Calls a constructor, and gives its game to `handle`.
   * @param {Handle} handle
   * @param {string} name
   * @param {readonly string[]} texts
   */
  create(handle, name, texts) {
    const slot = this.#oldest;
    const owner = this.#owners[slot];
    if (owner) {
      owner.saved = this.#callSlot(slot, "save", []);
      owner.slot = NO_SLOT;
      this.#owners[slot] = undefined;
    }
    this.#callSlot(slot, name, texts);
    this.#owners[slot] = Object.assign(handle, { slot, saved: "" });
    this.#oldest = (slot + 1) % SLOT_COUNT;
    return handle;
  }

  /** @param {Handle} handle */
  copy(handle) {
    if (handle.slot === NO_SLOT) return Object.assign(new Handle(), handle);
    return this.create(new Handle(), "copy", [String(handle.slot)]);
  }

  /**
   * @param {Handle} handle
   * @param {string} name
   * @param {readonly string[]} texts
   */
  call(handle, name, texts) {
    if (handle.slot === NO_SLOT) this.create(handle, "restore", [handle.saved]);
    return this.#callSlot(handle.slot, name, texts);
  }

  /**
   * @param {number} slot
   * @param {string} name
   * @param {readonly string[]} texts
   */
  #callSlot(slot, name, texts) {
    writeCall(this.#wasm, name, texts);
    return readResult(this.#wasm, this.#wasm._riposte_call_game(slot));
  }
}
