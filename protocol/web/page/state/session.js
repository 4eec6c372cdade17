// The page's state: the game, the place in it that is shown, and the clock.

import * as api from "./api.js";
import { Clock, timesOf } from "./clock.js";
import { messageOf, toast } from "../views/dom.js";
import { amended, branched, childWith, extended, takeBackPoint, takenBack } from "./edits.js";
import { NO_HISTORY, recorded, travelled } from "./history.js";
import { ownLosses } from "../views/rules_text.js";
import { positionAt, tryAction } from "./positions.js";
import { reseated, seated } from "./open_game.js";
import { gameAt, hasNode, isInGame, mainLine, nodeOf, pathTo, ROOT } from "./tree.js";

/** @import { Seating } from "./open_game.js" */
/** @import { Action, Color, Exercise, Position, Score, Sitting } from "./types.js" */

export class Session {
  /** Changes run one at a time, and each takes effect only once the server has accepted it. */
  #queue = Promise.resolve();
  /** @type {Seating["keeper"]} */
  #keeper = null;
  /** @type {Sitting | null} */
  #stored = null;
  /** @type {Seating | null} The game that waits behind an exercise. */
  #parked = null;
  /** Whether the last change was a person's move, which undo takes along with the engine's reply. */
  #awaitsReply = false;
  /** @type {Position | null} The one in which the screen was last handed to the other person. */
  #handedOverAt = null;

  sitting = /** @type {Sitting} */ ({});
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

  get score() {
    return this.sitting.score;
  }

  get gameId() {
    return this.#keeper?.id;
  }

  get node() {
    return nodeOf(this.score, this.cursor);
  }

  get shownGame() {
    return gameAt(this.score, this.cursor);
  }

  get ending() {
    return this.score.ending ?? this.live.ending;
  }

  get isAtEnd() {
    return this.cursor === this.score.last;
  }

  /** Whether the position shown is the one in which the game goes on. */
  get isAtPlay() {
    return this.isAtEnd && !this.ending;
  }

  get isRunning() {
    return !(this.ending || this.sitting.isPaused || this.halt || this.exercise);
  }

  get isEngineToAct() {
    return !this.ending && this.sitting.engines.includes(this.live.actor);
  }

  /** One person has sealed a choice, and the pointer may still rest on it. */
  get awaitsHandOver() {
    const isForTwo = this.sitting.engines.length === 0 && !this.exercise;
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

  /** @param {Seating} seating Rejects, and keeps the old game, if the server refuses it. */
  open(seating) {
    return this.#enqueue(async () => {
      const left = this.#keeper ?? this.#parked?.keeper;
      await this.#seat(seating);
      if (left?.id !== this.gameId) left?.release();
      this.exercise = this.#parked = null;
    });
  }

  /** Takes over what another tab has made of this game, and leaves the play to that tab. */
  catchUp() {
    this.change(async () => {
      const newer = this.#keeper?.newer();
      if (!newer) return;
      await this.#seat(await reseated(newer));
      this.halt = "elsewhere";
    });
  }

  /**
   * @param {Exercise} exercise
   * @param {Sitting} sitting It is not stored, and the game waits.
   */
  practise(exercise, sitting) {
    this.change(async () => {
      const { cursor, history } = this;
      const parked = { sitting: this.#timedSitting(), cursor, history, keeper: this.#keeper };
      await this.#seat(seated(sitting, null));
      this.#parked ??= parked;
      this.exercise = exercise;
    });
  }

  stopPractice() {
    this.change(async () => {
      if (this.#parked) await this.#seat(this.#parked);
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

  /** @param {(score: Score, cursor: number) => number | undefined} destination */
  go(destination) {
    this.change(() => this.show(this.score, destination(this.score, this.cursor) ?? this.cursor));
  }

  /** @param {(score: Score, cursor: number) => Score} edit It can be undone. */
  edit(edit) {
    this.change(() => {
      const score = edit(this.score, this.cursor);
      if (score === this.score || this.exercise) return;
      return this.#commit(score, this.#cursorIn(score));
    });
  }

  /** Undo reverses it as it does any change, and redo since it is itself a kind of undo. */
  takeBack() {
    this.change(async () => {
      const { score, cursor, history } = this;
      const point = takeBackPoint(score, cursor, this.sitting.engines);
      if (!point) return;
      const shorter = takenBack(score, point);
      await this.#commit(shorter, isInGame(score, cursor) ? shorter.last : this.#cursorIn(shorter));
      this.history = { ...this.history, future: [...history.future, { score, cursor }] };
    });
  }

  /** @param {"past" | "future"} side Undo, or redo. */
  travel(side) {
    this.change(async () => {
      const { score, cursor } = this;
      const { moment, history } = travelled(this.history, side, { score, cursor });
      if (!moment) return;
      await this.show(moment.score, moment.cursor);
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

  /** @param {Partial<Sitting>} changes */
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
    this.#keeper?.store(this.#timedSitting(), this.live);
    const { keeper, history } = this.#parked ?? { keeper: this.#keeper, history: this.history };
    keeper?.storeHistory(history);
  }

  /**
   * For a step of `change`. Whenever the game's end moves, the clocks go to that moment.
   * @param {Score} score
   * @param {number} cursor
   */
  async show(score, cursor) {
    const [live, shown] = [await positionAt(score, score.last), await positionAt(score, cursor)];
    const old = this.score;
    const hasMoved = score.last !== old.last || score.ending?.reason !== old.ending?.reason;
    if (score !== old) {
      this.#arrange({ score });
      this.halt = null;
    }
    if (hasMoved) this.clock?.set(timesOf(score));
    if (hasMoved || shown !== this.shown) this.proposal = null;
    Object.assign(this, { cursor, live, shown });
  }

  /** @param {string} token For a step of `change`: the next action of the game itself. */
  async extend(token) {
    const { actor, phase, answersSealed } = this.live;
    const { engines, level } = this.sitting;
    const earnsIncrement = phase === "move" && !!this.clock?.running;
    this.clock?.run(null);
    if (this.clock?.remaining(actor) === 0) return this.#forfeit(actor, "time forfeit");

    let { score } = this;
    const last = nodeOf(score, score.last);
    if (last.isSealed) {
      const isEngines = last.token.endsWith("?");
      const clear = isEngines ? await api.reveal(gameAt(score, last.id), level, token) : last;
      const ply = isEngines ? { ...last.ply, san: clear.token } : last.ply;
      score = amended(score, last.id, { token: clear.token, ply, isSealed: undefined });
    }
    const { ply, position } = await tryAction(score, last.id, token);
    const times = this.clock?.timesAfter(actor, earnsIncrement);
    const isSealed = position.answersSealed || undefined;
    score = extended(score, { token, ply, isSealed, times, clock: times?.[actor] });

    const isReply = engines.includes(actor) && this.#awaitsReply;
    // Undo must not stop at a sealed choice that has since been seen.
    await this.#commit(score, this.isAtEnd ? score.last : this.cursor, isReply || answersSealed);
    this.#awaitsReply = isReply || !engines.includes(actor);
    if (this.sitting.isPaused) this.#arrange({ isPaused: false });
  }

  /** @param {Score} score What it has left of the way to the position shown. */
  #cursorIn(score) {
    return pathTo(this.score, this.cursor).findLast(({ id }) => hasNode(score, id))?.id ?? ROOT;
  }

  /** @param {string} token */
  async #explore(token) {
    const { score, cursor } = this;
    const known = childWith(score, cursor, token);
    if (known) return this.show(score, known.id);
    const { ply } = await tryAction(score, cursor, token);
    const grown = branched(score, cursor, [{ token, ply }]);
    return this.#commit(grown, grown.nodes[grown.nodes.length - 1].id);
  }

  /**
   * @param {Score} score
   * @param {number} cursor
   * @param {boolean} joinsLast Whether undo takes it along with the change before it.
   */
  async #commit(score, cursor, joinsLast = false) {
    const before = { score: this.score, cursor: this.cursor };
    await this.show(score, cursor);
    this.history = joinsLast ? { ...this.history, future: [] } : recorded(this.history, before);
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
    await this.#commit({ ...this.score, ending }, this.cursor);
  }

  /** @param {Color} color An engine's time is judged when it answers: its server may be down. */
  #checkFlag(color) {
    if (this.sitting.engines.includes(color)) return;
    this.change(() => this.clock?.remaining(color) === 0 && this.#forfeit(color, "time forfeit"));
  }

  /** @param {Partial<Sitting>} changes */
  #arrange(changes) {
    this.sitting = { ...this.sitting, ...changes };
  }

  #timedSitting() {
    return { ...this.sitting, clock: this.clock?.state() ?? null };
  }

  /** @param {Seating} seating */
  async #seat({ sitting, cursor, history, keeper }) {
    const { score, clock } = sitting;
    const [live, shown] = [await positionAt(score, score.last), await positionAt(score, cursor)];
    this.clock?.run(null);
    this.#keeper?.store(this.#timedSitting(), this.live);
    this.#keeper = keeper;
    this.#awaitsReply = false;
    this.clock = clock && new Clock(clock, (color) => this.#checkFlag(color));
    Object.assign(this, { sitting, cursor, history, live, shown, proposal: null, halt: null });
  }

  /** @param {() => unknown} step */
  #enqueue(step) {
    const done = this.#queue
      .then(step)
      .catch((error) => {
        if (error instanceof api.Outage) this.halt = "outage";
        throw error;
      })
      .finally(() => this.score && this.#settle());
    this.#queue = done.then(
      () => {},
      () => {},
    );
    return done;
  }

  #settle() {
    const hasBegun = mainLine(this.score).some(({ ply }) => ply.phase === "move");
    this.clock?.run(hasBegun && this.isRunning ? this.live.actor : null);
    if (this.sitting !== this.#stored) this.#keeper?.store(this.#timedSitting(), this.live);
    this.#stored = this.sitting;
    this.#keeper?.storePlace(this.cursor);
    this.onChange();
  }
}
