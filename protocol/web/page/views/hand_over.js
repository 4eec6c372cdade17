// Rebuilds the screen when a choice is sealed, and again at the hand-over. Otherwise scroll offsets,
// the focus or the pointer could tell the second player what the first one chose.

import { byId } from "./dom.js";

/** @import { Session } from "../state/session.js" */

export class HandOverScreen {
  #session;
  #wasDue = false;
  #needsReset = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // After a hand-over by keyboard, the mouse may still rest on the choice. It stays hidden, with
    // its hover effect, until it is used again.
    addEventListener("keydown", () => session.isHandOverDue && this.#hidePointer(true));
    for (const type of ["pointermove", "pointerdown"])
      addEventListener(type, () => this.#hidePointer(false), { capture: true });
  }

  /** Call it before the page is drawn. */
  clear() {
    const { isHandOverDue } = this.#session;
    this.#needsReset = isHandOverDue !== this.#wasDue;
    this.#wasDue = isHandOverDue;
    if (!this.#needsReset) return;
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.closest("dialog")) focused.blur();
    getSelection()?.removeAllRanges();
    for (const id of ["cards", "prompt", "advice"]) byId(id).replaceChildren();
  }

  /** Call it after the page is drawn. */
  resetScroll() {
    if (!this.#needsReset) return;
    for (const element of [document.documentElement, ...document.querySelectorAll("main *")])
      if (element.scrollTop || element.scrollLeft) element.scrollTo(0, 0);
  }

  /** @param {boolean} isHidden */
  #hidePointer(isHidden) {
    document.body.classList.toggle("hides-pointer", isHidden);
  }
}
