// The class Game. index.d.ts documents it.

import { Handle } from "./game_cache.js";
import { typeName } from "./wasm.js";

/** @import { GameCache } from "./game_cache.js" */
/** @import { Color, Outcome, Phase, RuleOptions } from "./index.js" */

/** The method that returns a game as text for the search worker. */
export const SAVE = Symbol("save");

export const splitWords = (/** @type {string} */ text) => (text === "" ? [] : text.split(" "));

/**
 * @template {object} Options
 * @param {Options} options
 * @param {string} what
 */
export function entriesOf(options, what) {
  if (typeName(options) !== "object" || Symbol.iterator in options) {
    throw new TypeError(`${what} must be a plain object`);
  }
  return Object.entries(options);
}

/**
 * Returns the value of each Boolean option, in the order of `defaults`.
 * @param {object} options
 * @param {Record<string, boolean>} defaults
 */
function readFlags(options, defaults) {
  const flags = { ...defaults };
  for (const [name, value] of entriesOf(options, "the options")) {
    if (!Object.hasOwn(defaults, name)) throw new TypeError(`there is no option ${name}`);
    if (value === undefined) continue;
    if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false`);
    flags[name] = value;
  }
  return Object.values(flags);
}

/** @param {GameCache} cache */
export const defineGame = (cache) =>
  class Game {
    #handle;
    /** @type {Record<string, string>} */
    tags = {};

    /**
     * @param {string | Handle} variant Only this package can make a Handle.
     * @param {string | null} fen
     * @param {RuleOptions} options
     */
    constructor(variant = "chess", fen = null, options = {}) {
      if (variant instanceof Handle) {
        this.#handle = variant;
        return;
      }
      const rules = readFlags(options, { chess960: false, checkForfeitsGate: false }).map(String);
      const texts = [variant, ...rules, ...(fen === null ? [] : [fen])];
      this.#handle = cache.create(new Handle(), "new", texts);
    }

    static randomStart(/** @type {string} */ variant, seed = Math.floor(Math.random() * 2 ** 32)) {
      if (typeof seed !== "number") throw new TypeError("the seed must be a number");
      return new Game(cache.create(new Handle(), "random_start", [variant, String(seed)]));
    }

    static fromState(/** @type {string} */ variant, /** @type {string} */ state) {
      return new Game(cache.create(new Handle(), "from_state", [variant, state]));
    }

    #call(/** @type {string} */ name, /** @type {string[]} */ ...texts) {
      return cache.call(this.#handle, name, texts);
    }
    #view() {
      return JSON.parse(this.#call("view"));
    }
    [SAVE]() {
      return this.#call("save");
    }

    get variant() {
      return this.#call("variant");
    }
    get actor() {
      return /** @type {Color} */ (this.#call("actor"));
    }
    get phase() {
      return /** @type {Phase} */ (this.#call("phase"));
    }
    get moveNumber() {
      return Number(this.#call("move_number"));
    }

    state() {
      return this.#call("state");
    }
    seenBy(/** @type {Color} */ color) {
      const seen = this.copy();
      seen.#call("hide_from", color);
      return seen;
    }
    copy() {
      const copy = new Game(cache.copy(this.#handle));
      copy.tags = { ...this.tags };
      return copy;
    }

    legalActions() {
      return splitWords(this.#call("legal_actions"));
    }
    history() {
      return splitWords(this.#call("history"));
    }
    push(/** @type {string} */ token) {
      this.#call("push", token);
    }
    pushSan(/** @type {string} */ san) {
      return this.#call("push_san", san);
    }
    pop() {
      return this.#call("pop");
    }

    san(/** @type {string} */ token) {
      return this.#call("san", token);
    }
    sanLine(/** @type {readonly string[]} */ tokens) {
      if (!Array.isArray(tokens)) throw new TypeError("expected an array of tokens");
      return splitWords(cache.call(this.#handle, "san_line", [...tokens]));
    }
    parseSan(/** @type {string} */ san) {
      return this.#call("parse_san", san);
    }
    fen() {
      return this.#call("fen");
    }
    pgn() {
      return this.#call("pgn", ...entriesOf(this.tags, "the tags").flat());
    }
    svg(/** @type {Color} */ bottom = "white") {
      return this.#call("svg", bottom);
    }
    toString() {
      return this.#call("diagram");
    }

    isCheck() {
      return this.#call("is_check") === "true";
    }
    givesCheck(/** @type {string} */ token) {
      return this.#call("gives_check", token) === "true";
    }
    isCapture(/** @type {string} */ token) {
      return this.#call("is_capture", token) === "true";
    }
    hasSealedChoice() {
      return this.#call("has_sealed_choice") === "true";
    }
    outcome(options = {}) {
      const [claimDraw] = readFlags(options, { claimDraw: true });
      /** @type {Outcome | null} */
      const outcome = JSON.parse(this.#call("outcome"));
      return outcome?.claimable && !claimDraw ? null : outcome;
    }
    canClaimDraw() {
      return this.outcome()?.claimable ?? false;
    }
    hasInsufficientMaterial(/** @type {Color} */ color) {
      return this.#call("has_insufficient_material", color) === "true";
    }
    canWin(/** @type {Color} */ color) {
      return this.#call("can_win", color) === "true";
    }

    pieces() {
      return this.#view().pieces;
    }
    waiting() {
      return this.#view().waiting;
    }
    stones() {
      return this.#view().stones;
    }
    armies() {
      return this.#view().armies;
    }
    duel() {
      return this.#view().duel;
    }
  };
