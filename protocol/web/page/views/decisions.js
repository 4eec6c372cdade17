// How the buttons of a decision take the pointer and the keyboard: once, and without a trap.

import { byId } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { BoardInput } from "./board_input.js" */
/** @import { Session } from "../state/session.js" */

const DECISION = "[data-decision], :is(#cards, .gates, .duel) [data-token]";

/** @param {Event} event */
const isOnChoice = ({ target }) =>
  target instanceof Element && target.closest("[data-token], [data-decision]") !== null;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export class Decisions {
  #session;
  #board;
  #playsByKeyboard = false;
  /** @type {unknown[]} What was last asked. The focus moves only when that changes. */
  #asked = [];

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {BoardInput} input
   */
  constructor(session, board, input) {
    this.#session = session;
    this.#board = board;
    // The second half of a double click, or a held key, would make the next decision too.
    addEventListener("click", (event) => event.detail > 1 && isOnChoice(event) && swallow(event), {
      capture: true,
    });
    addEventListener("pointerdown", () => (this.#playsByKeyboard = false));
    addEventListener("keydown", (event) => {
      const isPress = event.key === "Enter" || event.key === " ";
      if (isPress && event.repeat && isOnChoice(event)) swallow(event);
      if (isPress) this.#playsByKeyboard = true;
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      input.cancel();
      session.withdraw();
      if (isOnChoice(event)) this.#leave();
    });
  }

  /** Call it after the page is drawn. Takes the focus to a new decision, or back to the board. */
  update() {
    if (document.querySelector("dialog[open]")) return;
    const { shown, proposal, awaitsHandOver, actions, isAtPlay } = this.#session;
    const asked = [shown, proposal, awaitsHandOver, actions.length > 0];
    const isNew = asked.some((part, index) => part !== this.#asked[index]);
    this.#asked = asked;
    if (!isNew) return;
    if (isAtPlay || proposal)
      byId("prompt").querySelector(DECISION)?.scrollIntoView({ block: "nearest" });
    const focused = document.activeElement;
    const isLost = focused === document.body;
    if (!this.#playsByKeyboard || byId("panel").contains(focused)) return;
    const next = document.querySelector(DECISION);
    if (next instanceof HTMLElement) next.focus();
    else if (isLost) this.#board.focus();
  }

  /** To the board, or past it while cards take its place. */
  #leave() {
    if (byId("board").inert) byId("moves").focus();
    else this.#board.focus();
  }
}
