// Loads the network for the game on the board in advance, so that loading costs no clock time.

import * as api from "./api.js";
import { dialog } from "../views/dom.js";

/** @import { Session } from "./session.js" */

export class Preloader {
  #session;
  #variant = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Call it whenever the session has changed. */
  update() {
    const { variant } = this.#session.record.start;
    // The game behind that dialog may never be played.
    if (variant === this.#variant || dialog("new-dialog").open) return;
    this.#variant = variant;
    // The first search tries again, and reports any error.
    api.prepare(variant).catch(() => {});
  }
}
