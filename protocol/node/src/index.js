// The package's entry point. index.d.ts documents it.

import { defineEngine } from "./engine.js";
import { defineGame, splitWords } from "./game.js";
import { GameCache, Handle } from "./game_cache.js";
import createRules from "./rules.js";
import { InputError, instantiate, readResult, writeCall } from "./wasm.js";

/** @import { LoadOptions, Riposte } from "./index.js" */

export { InputError };

/** @param {string | URL} folder */
function folderUrl(folder) {
  const url = new URL(folder, globalThis.location?.href ?? import.meta.url);
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url.href;
}

/**
 * @param {LoadOptions} options
 * @returns {Promise<Riposte>}
 */
export default async function load({ baseUrl, onWarning = console.warn } = {}) {
  const folder = baseUrl === undefined ? undefined : folderUrl(baseUrl);
  const wasm = await instantiate(
    createRules,
    folder ? new URL("rules.wasm", folder) : new URL("./rules.wasm", import.meta.url),
  );
  const cache = new GameCache(wasm);
  const Game = defineGame(cache);

  /** @type {(name: string, ...texts: string[]) => string} */
  function call(name, ...texts) {
    writeCall(wasm, name, texts);
    return readResult(wasm, wasm._riposte_call());
  }

  return {
    version: call("version"),
    Game,
    Engine: defineEngine(folder),
    InputError,

    variants: () => splitWords(call("variants")),

    loadVariants(text) {
      const { names, notes } = JSON.parse(call("load_variants", text));
      for (const note of notes) onWarning(note);
      return names;
    },

    startFen: (variant) => new Game(variant).fen(),

    fenError(variant, fen) {
      const name = new Game(variant).variant;
      try {
        cache.create(new Handle(), "new", [name, "false", "false", fen]);
        return null;
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    },

    readPgn(text) {
      const records = JSON.parse(call("read_pgn", text)).values();
      // Not a generator, because that could not go on after a bad game.
      return {
        [Symbol.iterator]() {
          return this;
        },
        next() {
          const { done, value: record } = records.next();
          if (done) return { done, value: undefined };
          if ("error" in record) throw new InputError(record.error);
          for (const note of record.notes) onWarning(note);
          const game = new Game(Object.assign(new Handle(), { saved: record.game }));
          game.tags = record.tags;
          return { done: false, value: game };
        },
      };
    },
  };
}
