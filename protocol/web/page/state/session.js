// The page's state: the game, the place in it that is shown, and the clock.

import * as api from "./api.js";
import { Clock, timesOf } from "./clock.js";
import { messageOf, toast } from "../views/dom.js";
import { amended, addVariation, childWith, extended, takeBackPoint, takeBackTo } from "./edits.js";
import { NO_HISTORY, pushHistory, stepHistory } from "./history.js";
import { ownLosses } from "../views/rules_text.js";
import { positionAt, tryAction } from "./positions.js";
import { reseated, seated } from "./open_game.js";
import { gameAt, hasNode, isOnMainLine, mainLine, nodeOf, pathTo, ROOT } from "./tree.js";

/** @import { OpenGame } from "./open_game.js" */
/** @import { Action, Color, Exercise, Position, GameRecord, SavedGame } from "./types.js" */

export class Session {
  /** Changes run one at a time, and each takes effect only once the server has accepted it. */
  #queue = Promise.resolve();
  /** @type {OpenGame["autosave"]} */
  #autosave = null;
  /** @type {SavedGame | null} */
  #stored = null;
  /** @type {OpenGame | null} The game that waits behind an exercise. */
  #parked = null;
  /** Whether the last change was a person's move, which undo takes along with the engine's reply. */
  #awaitsReply = false;
  /** @type {Position | null} The one in which the screen was last handed to the other person. */
  #handedOverAt = null;

  savedGame = /** @type {SavedGame} */ ({});
  /** The id of the node shown. */
  cursor = ROOT;
  shown = /** @type {Position} */ ({});
  /** The end of the game. */
  live = /** @type {Position} */ ({});
  history = NO_HISTORY;
  /** @type {Clock | null} */
  clock = null;
  /** @type {Exercise | null} */
  exercise = null;
  /** @type {Action | null} A move that waits to be confirmed. */
  proposal = null;
  /** @type {"outage" | "elsewhere" | null} The server is down, or another tab plays this game. */
  halt = null;
  onChange = () => {};

  get record() {
    return this.savedGame.record;
  }

  get score() {
    return this.record;
  }

  get sitting() {
    return this.savedGame;
  }

  get gameId() {
    return this.#autosave?.id;
  }

  get node() {
    return nodeOf(this.record, this.cursor);
  }

  get shownGame() {
    return gameAt(this.record, this.cursor);
  }

  get ending() {
    return this.record.ending ?? this.live.ending;
  }

  get isAtEnd() {
    return this.cursor === this.record.last;
  }

  /** Whether the position shown is the one in which the game goes on. */
  get isAtPlay() {
    return this.isAtEnd && !this.ending;
  }

  get isRunning() {
    return !(this.ending || this.savedGame.isPaused || this.halt || this.exercise);
  }

  get isEngineToAct() {
    return !this.ending && this.savedGame.engines.includes(this.live.actor);
  }

  /** One person has sealed a choice, and the pointer may still rest on it. */
  get awaitsHandOver() {
    const isForTwo = this.savedGame.engines.length === 0 && !this.exercise;
    return isForTwo && this.isAtPlay && !!this.node.isSealed && this.#handedOverAt !== this.live;
  }

  /** What the user may do in the position shown. */
  get actions() {
    const isBarred = this.exercise
      ? !this.isAtEnd || !["open", "missed"].includes(this.exercise.stage)
      : this.isAtPlay
        ? this.isEngineToAct || this.awaitsHandOver
        : this.node.isSealed;
    return isBarred ? [] : this.shown.actions;
  }

  /**
   * Runs a step after those before it, and then redraws. A failure is shown to the user.
   * @param {() => unknown} step
   */
  change(step) {
    this.#enqueue(step).catch((error) => error instanceof api.Outage || toast(messageOf(error)));
  }

  /** @param {OpenGame} opened Rejects, and keeps the old game, if the server refuses it. */
  open(opened) {
    return this.#enqueue(async () => {
      const left = this.#autosave ?? this.#parked?.autosave;
      await this.#load(opened);
      if (left?.id !== this.gameId) left?.release();
      this.exercise = this.#parked = null;
    });
  }

  /** Takes over what another tab has made of this game, and leaves the play to that tab. */
  catchUp() {
    this.change(async () => {
      const newer = this.#autosave?.newer();
      if (!newer) return;
      await this.#load(await reseated(newer));
      this.halt = "elsewhere";
    });
  }

  /**
   * @param {Exercise} exercise
   * @param {SavedGame} savedGame It is not stored, and the game waits.
   */
  practise(exercise, savedGame) {
    this.change(async () => {
      const { cursor, history } = this;
      const parked = { savedGame: this.#timedGame(), cursor, history, autosave: this.#autosave };
      await this.#load(seated(savedGame, null));
      this.#parked ??= parked;
      this.exercise = exercise;
    });
  }

  stopPractice() {
    this.change(async () => {
      if (this.#parked) await this.#load(this.#parked);
      this.exercise = this.#parked = null;
    });
    this.catchUp();
  }

  /**
   * @param {string} token An action of the position shown.
   * @param {boolean} [asksFirst] By default, only if it destroys the actor's own pieces.
   */
  play(token, asksFirst) {
    const { shown } = this;
    this.change(async () => {
      const action = this.actions.find((each) => each.token === token);
      if (shown !== this.shown || !action) return;
      this.proposal = (asksFirst ?? ownLosses(action, shown).length > 0) ? action : null;
      if (this.proposal) return;
      if (this.exercise) await this.exercise.attempt(token);
      else await (this.isAtPlay ? this.extend(token) : this.#explore(token));
    });
  }

  withdraw() {
    if (this.proposal) this.change(() => (this.proposal = null));
  }

  handOver() {
    this.#handedOverAt = this.live;
    this.change(() => {});
  }

  /** @param {(record: GameRecord, cursor: number) => number | undefined} destination */
  go(destination) {
    this.change(() => this.show(this.record, destination(this.record, this.cursor) ?? this.cursor));
  }

  /** @param {(record: GameRecord, cursor: number) => GameRecord} edit It can be undone. */
  edit(edit) {
    this.change(() => {
      const record = edit(this.record, this.cursor);
      if (record === this.record || this.exercise) return;
      return this.#commit(record, this.#cursorIn(record));
    });
  }

  /** Undo reverses it as it does any change, and redo since it is itself a kind of undo. */
  takeBack() {
    this.change(async () => {
      const { record, cursor, history } = this;
      const point = takeBackPoint(record, cursor, this.savedGame.engines);
      if (!point) return;
      const shorter = takeBackTo(record, point);
      await this.#commit(
        shorter,
        isOnMainLine(record, cursor) ? shorter.last : this.#cursorIn(shorter),
      );
      this.history = { ...this.history, future: [...history.future, { record, cursor }] };
    });
  }

  /** @param {"past" | "future"} side Undo, or redo. */
  travel(side) {
    this.change(async () => {
      const { record, cursor } = this;
      const { step, history } = stepHistory(this.history, side, { record, cursor });
      if (!step) return;
      await this.show(step.record, step.cursor);
      this.history = history;
      this.#awaitsReply = false;
      // Its next move would leave nothing to redo.
      if (this.isEngineToAct && history.future.length > 0) this.#arrange({ isPaused: true });
    });
  }

  /** @param {Color} loser */
  resign(loser) {
    this.change(() => this.#forfeit(loser, "resignation"));
  }

  /** @param {Partial<SavedGame>} changes */
  arrange(changes) {
    this.change(() => this.#arrange(changes));
  }

  resume() {
    this.change(() => {
      this.halt = null;
      this.#arrange({ isPaused: false });
    });
  }

  /** Stores what changes too often to be stored each time. */
  storeAll() {
    this.#autosave?.store(this.#timedGame(), this.live);
    const { autosave, history } = this.#parked ?? {
      autosave: this.#autosave,
      history: this.history,
    };
    autosave?.storeHistory(history);
  }

  /**
   * For a step of `change`. Whenever the game's end moves, the clocks go to that moment.
   * @param {GameRecord} record
   * @param {number} cursor
   */
  async show(record, cursor) {
    const [live, shown] = [await positionAt(record, record.last), await positionAt(record, cursor)];
    const old = this.record;
    const hasMoved = record.last !== old.last || record.ending?.reason !== old.ending?.reason;
    if (record !== old) {
      this.#arrange({ record });
      this.halt = null;
    }
    if (hasMoved) this.clock?.set(timesOf(record));
    if (hasMoved || shown !== this.shown) this.proposal = null;
    Object.assign(this, { cursor, live, shown });
  }

  /** @param {string} token For a step of `change`: the next action of the game itself. */
  async extend(token) {
    const { actor, phase, answersSealed } = this.live;
    const { engines, level } = this.savedGame;
    const earnsIncrement = phase === "move" && !!this.clock?.running;
    this.clock?.run(null);
    if (this.clock?.remaining(actor) === 0) return this.#forfeit(actor, "time forfeit");

    let { record } = this;
    const last = nodeOf(record, record.last);
    if (last.isSealed) {
      const isEngines = last.token.endsWith("?");
      const clear = isEngines ? await api.reveal(gameAt(record, last.id), level, token) : last;
      const ply = isEngines ? { ...last.ply, san: clear.token } : last.ply;
      record = amended(record, last.id, { token: clear.token, ply, isSealed: undefined });
    }
    const { ply, position } = await tryAction(record, last.id, token);
    const times = this.clock?.timesAfter(actor, earnsIncrement);
    const isSealed = position.answersSealed || undefined;
    record = extended(record, { token, ply, isSealed, times, clock: times?.[actor] });

    const isReply = engines.includes(actor) && this.#awaitsReply;
    // Undo must not stop at a sealed choice that has since been seen.
    await this.#commit(record, this.isAtEnd ? record.last : this.cursor, isReply || answersSealed);
    this.#awaitsReply = isReply || !engines.includes(actor);
    if (this.savedGame.isPaused) this.#arrange({ isPaused: false });
  }

  /** @param {GameRecord} record What it has left of the way to the position shown. */
  #cursorIn(record) {
    return pathTo(this.record, this.cursor).findLast(({ id }) => hasNode(record, id))?.id ?? ROOT;
  }

  /** @param {string} token */
  async #explore(token) {
    const { record, cursor } = this;
    const known = childWith(record, cursor, token);
    if (known) return this.show(record, known.id);
    const { ply } = await tryAction(record, cursor, token);
    const grown = addVariation(record, cursor, [{ token, ply }]);
    return this.#commit(grown, grown.nodes[grown.nodes.length - 1].id);
  }

  /**
   * @param {GameRecord} record
   * @param {number} cursor
   * @param {boolean} joinsLast Whether undo takes it along with the change before it.
   */
  async #commit(record, cursor, joinsLast = false) {
    const before = { record: this.record, cursor: this.cursor };
    await this.show(record, cursor);
    this.history = joinsLast ? { ...this.history, future: [] } : pushHistory(this.history, before);
    this.#awaitsReply = false;
  }

  /**
   * @param {Color} loser
   * @param {string} reason
   */
  async #forfeit(loser, reason) {
    if (this.ending) return;
    const times = this.clock?.state().remaining;
    const ending = { result: loser === "white" ? "0-1" : "1-0", reason, times };
    await this.#commit({ ...this.record, ending }, this.cursor);
  }

  /** @param {Color} color An engine's time is judged when it answers: its server may be down. */
  #checkFlag(color) {
    if (this.savedGame.engines.includes(color)) return;
    this.change(() => this.clock?.remaining(color) === 0 && this.#forfeit(color, "time forfeit"));
  }

  /** @param {Partial<SavedGame>} changes */
  #arrange(changes) {
    this.savedGame = { ...this.savedGame, ...changes };
  }

  #timedGame() {
    return { ...this.savedGame, clock: this.clock?.state() ?? null };
  }

  /** @param {OpenGame} opened */
  async #load({ savedGame, cursor, history, autosave }) {
    const { record, clock } = savedGame;
    const [live, shown] = [await positionAt(record, record.last), await positionAt(record, cursor)];
    this.clock?.run(null);
    this.#autosave?.store(this.#timedGame(), this.live);
    this.#autosave = autosave;
    this.#awaitsReply = false;
    this.clock = clock && new Clock(clock, (color) => this.#checkFlag(color));
    Object.assign(this, { savedGame, cursor, history, live, shown, proposal: null, halt: null });
  }

  /** @param {() => unknown} step */
  #enqueue(step) {
    const done = this.#queue
      .then(step)
      .catch((error) => {
        if (error instanceof api.Outage) this.halt = "outage";
        throw error;
      })
      .finally(() => this.record && this.#settle());
    this.#queue = done.then(
      () => {},
      () => {},
    );
    return done;
  }

  #settle() {
    const hasBegun = mainLine(this.record).some(({ ply }) => ply.phase === "move");
    this.clock?.run(hasBegun && this.isRunning ? this.live.actor : null);
    if (this.savedGame !== this.#stored) this.#autosave?.store(this.#timedGame(), this.live);
    this.#stored = this.savedGame;
    this.#autosave?.storePlace(this.cursor);
    this.onChange();
  }
}
