// The game being played, the place in it that is shown, and the engine's turns.

import * as api from "./api.js";
import { Clock } from "./clock.js";
import { messageOf, toast } from "./dom.js";
import { isSetUp, opposite } from "./lore.js";
import { store } from "./storage.js";

/** @import { Color, Game, Sitting, Snapshot } from "./types.js" */

/**
 * Moves tried out from an earlier position, which leave the game itself alone.
 * @typedef {{at: number, tokens: string[]}} SideLine
 */

// The least time that the engine seems to take, so that the eye can follow.
const PACE = 350;
const PACE_AFTER_DUEL = 1400;

/** @type {(token: string) => boolean} */
const isSealed = (token) => token.endsWith("?");

/** @type {(game: Game, line: SideLine | null) => Game} */
const following = (game, line) =>
  line ? { ...game, tokens: [...game.tokens.slice(0, line.at), ...line.tokens] } : game;

export class Session {
  /** Changes run one at a time, and each takes effect only once the server has accepted it. */
  #queue = Promise.resolve();
  /** @type {Game | null} The game that the engine is thinking about. */
  #thinkingAbout = null;
  /** @type {SideLine | null} */
  sideLine = null;
  /** @type {Clock | null} */
  clock = null;
  isPaused = false;
  onChange = () => {};

  /**
   * @param {Sitting} sitting
   * @param {Snapshot} live The end of its game.
   */
  constructor(sitting, live) {
    this.sitting = sitting;
    this.live = live;
    this.shown = live;
    /** How many plies lead to the position shown. */
    this.cursor = live.plies.length;
    this.#setClock();
    addEventListener("pagehide", () => this.clock && this.#store());
  }

  /** @param {Sitting} sitting */
  static async open(sitting) {
    return new Session(sitting, await api.snapshot(sitting.game, sitting.game.tokens.length));
  }

  /** The game, or the side line if there is one. */
  get line() {
    return following(this.sitting.game, this.sideLine);
  }

  /** The line as far as the position shown. */
  get shownGame() {
    return { ...this.line, tokens: this.line.tokens.slice(0, this.cursor) };
  }

  get ending() {
    return this.sitting.ending ?? this.live.position.ending;
  }

  get isAtEnd() {
    return !this.sideLine && this.cursor === this.live.plies.length;
  }

  get isEngineToAct() {
    return !this.ending && this.sitting.engines.includes(this.live.position.actor);
  }

  /** What the user may do in the position shown. */
  get actions() {
    const isBarred = this.isAtEnd && (this.isEngineToAct || this.#awaitsReveal(this.line));
    return isBarred || this.shown.position.ending ? [] : this.shown.position.actions;
  }

  /** How many plies a take-back would leave, or -1 if there is nothing to take back. */
  get takeBackPoint() {
    const { engines } = this.sitting;
    const point = this.live.plies.findLastIndex(
      ({ actor, phase }) => !engines.includes(actor) && (phase === "move" || isSetUp(phase)),
    );
    // An army that has been seen is no secret, so both sides pick again.
    return this.live.plies[point]?.phase === "army" ? 0 : point;
  }

  /** @param {Sitting} sitting Rejects, and keeps the old game, if the server refuses it. */
  start(sitting) {
    return this.#enqueue(async () => {
      await this.#adopt(sitting, null, sitting.game.tokens.length);
      this.isPaused = false;
      this.#setClock();
    });
  }

  /** @param {string} token An action of the position shown. */
  play(token) {
    const { shown } = this;
    this.#change(async () => {
      if (shown !== this.shown || !this.actions.some((action) => action.token === token)) return;
      await (this.isAtEnd && !this.ending ? this.#extend(token) : this.#explore(token));
    });
  }

  /** @param {(cursor: number) => number} destination */
  go(destination) {
    this.#change(() => {
      const cursor = Math.max(0, Math.min(destination(this.cursor), this.line.tokens.length));
      const sideLine = this.sideLine && cursor > this.sideLine.at ? this.sideLine : null;
      return this.#adopt(this.sitting, sideLine, cursor);
    });
  }

  returnToGame() {
    const { sideLine } = this;
    this.#change(() =>
      this.#adopt(
        this.sitting,
        null,
        sideLine && this.ending ? sideLine.at : this.live.plies.length,
      ),
    );
  }

  takeBack() {
    this.#change(async () => {
      const count = this.takeBackPoint;
      if (count < 0) return;
      const { game, comments } = this.sitting;
      const kept = Object.entries(comments).filter(([ply]) => Number(ply) <= count);
      const shorter = { ...game, tokens: game.tokens.slice(0, count) };
      await this.#adopt(
        { ...this.sitting, game: shorter, comments: Object.fromEntries(kept), ending: null },
        null,
        count,
      );
      // After a fallen flag, play goes on untimed.
      if (this.clock && !(this.clock.remaining("white") && this.clock.remaining("black")))
        this.clock = null;
    });
  }

  /**
   * @param {Color} loser
   * @param {string} reason
   */
  forfeit(loser, reason) {
    this.#change(() => {
      if (!this.ending) this.sitting.ending = { result: loser === "white" ? "0-1" : "1-0", reason };
    });
  }

  flip() {
    this.#change(() => {
      this.sitting.bottom = opposite(this.sitting.bottom);
    });
  }

  /** Redraws, and starts the clock and the engine if they are due. */
  refresh() {
    this.#change(() => {});
  }

  /** @param {boolean} isPaused Stops the engine's play and the clock. */
  pause(isPaused) {
    this.#change(() => {
      this.isPaused = isPaused;
    });
  }

  /** @param {() => void | Promise<void>} step */
  #enqueue(step) {
    const done = this.#queue.then(step).finally(() => this.#settle());
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {() => void | Promise<void>} step */
  #change(step) {
    this.#enqueue(step).catch((error) => toast(messageOf(error)));
  }

  /**
   * @param {Sitting} sitting
   * @param {SideLine | null} sideLine
   * @param {number} cursor
   */
  async #adopt(sitting, sideLine, cursor) {
    const { game } = sitting;
    const live =
      game === this.sitting.game ? this.live : await api.snapshot(game, game.tokens.length);
    const isAtEnd = !sideLine && cursor === game.tokens.length;
    const shown = isAtEnd ? live : await api.snapshot(following(game, sideLine), cursor);
    Object.assign(this, { sitting, sideLine, cursor, live, shown });
  }

  /**
   * Whether it ends on a sealed choice that can no longer be answered.
   * @param {Game} game
   */
  #awaitsReveal(game) {
    return this.ending !== null && game.tokens.some(isSealed);
  }

  /** @param {string} token The next action of the game itself. */
  async #extend(token) {
    const { game, level } = this.sitting;
    const { actor, phase } = this.live.position;
    const wasRunning = this.clock?.running;
    const tokens = [...game.tokens, token];
    if (game.tokens.some(isSealed)) {
      this.clock?.run(null);
      tokens[tokens.length - 2] = (await api.reveal(game, level, token)).token;
    }
    const cursor = this.isAtEnd ? tokens.length : this.cursor;
    await this.#adopt({ ...this.sitting, game: { ...game, tokens } }, this.sideLine, cursor);
    if (wasRunning && phase === "move") this.clock?.addIncrement(actor);
  }

  /** @param {string} token */
  #explore(token) {
    const { cursor, line, sideLine } = this;
    if (line.tokens[cursor] === token) return this.#adopt(this.sitting, sideLine, cursor + 1);
    const at = Math.min(sideLine?.at ?? cursor, cursor);
    return this.#adopt(
      this.sitting,
      { at, tokens: [...line.tokens.slice(at, cursor), token] },
      cursor + 1,
    );
  }

  #setClock() {
    this.clock?.run(null);
    const { clock } = this.sitting;
    this.clock = clock && new Clock(clock, (color) => this.forfeit(color, "time forfeit"));
  }

  #store() {
    store({ ...this.sitting, clock: this.clock?.state() ?? null });
  }

  #settle() {
    const hasBegun = this.live.plies.some((ply) => ply.phase === "move");
    this.clock?.run(hasBegun && !this.ending && !this.isPaused ? this.live.position.actor : null);
    this.#store();
    this.onChange();
    if (this.isEngineToAct && !this.isPaused && this.#thinkingAbout !== this.sitting.game)
      this.#think();
  }

  async #think() {
    const { game, level } = this.sitting;
    this.#thinkingAbout = game;
    const pace = this.live.plies.at(-1)?.reveal ? PACE_AFTER_DUEL : PACE;
    const affordable = (this.clock?.remaining(this.live.position.actor) ?? Infinity) / 200;
    const decision = api.decide(game, level, this.clock?.state() ?? null);
    await Promise.allSettled([
      decision,
      new Promise((wake) => setTimeout(wake, Math.min(pace, affordable))),
    ]);
    this.#change(async () => {
      if (this.#thinkingAbout === game) this.#thinkingAbout = null;
      if (game !== this.sitting.game || this.ending || this.isPaused) return;
      try {
        await this.#extend((await decision).token);
      } catch (error) {
        this.isPaused = true;
        throw error;
      }
    });
  }
}
