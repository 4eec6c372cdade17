// Moves the keyboard focus to each new decision, and lets Esc lead out of it.

import { byId } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { BoardInput } from "./board_input.js" */
/** @import { Session } from "../state/session.js" */

const DECISION = "[data-decision], :is(#cards, .gates, .duel) [data-token]";

/** @param {Event} event */
const isOnDecision = ({ target }) =>
  target instanceof Element &&
  target.closest("[data-token], [data-decision], .duel, .deck") !== null;

export class FocusManager {
  #session;
  #board;
  #usesKeyboard = false;
  /** @type {unknown[]} The state at the last update. The focus moves only when that changes. */
  #lastState = [];

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {BoardInput} input
   */
  constructor(session, board, input) {
    this.#session = session;
    this.#board = board;
    addEventListener("pointerdown", () => (this.#usesKeyboard = false));
    addEventListener("keydown", (event) => {
      if (["Enter", " ", "0", "1", "2"].includes(event.key)) this.#usesKeyboard = true;
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      input.cancel();
      session.cancelProposal();
      if (isOnDecision(event)) this.#leaveDecision();
    });
  }

  /** Call it after the page is drawn. */
  update() {
    if (document.querySelector("dialog[open]")) return;
    const { shown, proposal, awaitsHandOver, actions, isAtLivePosition } = this.#session;
    const state = [shown, proposal, awaitsHandOver, actions.length > 0];
    const isNew = state.some((part, index) => part !== this.#lastState[index]);
    this.#lastState = state;
    if (!isNew) return;
    if (isAtLivePosition || proposal)
      byId("prompt").querySelector(DECISION)?.scrollIntoView({ block: "nearest" });
    const focused = document.activeElement;
    const isInPanel = byId("panel").contains(focused);
    if (!this.#usesKeyboard || isInPanel) return;
    const next = this.#nextFocus();
    if (next instanceof HTMLElement) next.focus({ preventScroll: !next.matches("button") });
    else if (focused === document.body) this.#board.focus();
  }

  /**
   * In a duel or after a hand-over this is the group of buttons, and Tab reaches the first. On a
   * button, a second Enter would decide for the other player.
   */
  #nextFocus() {
    const button = document.querySelector(DECISION);
    const { duel, answersSealed } = this.#session.shown;
    const isGuarded = (duel || answersSealed) && button?.matches("[data-token]");
    return isGuarded ? button?.closest(".duel, .deck") : button;
  }

  /** To the board, or to the move list while cards cover the board. */
  #leaveDecision() {
    if (byId("board").inert) byId("moves").focus();
    else this.#board.focus();
  }
}
