// Has the engine get ready for the game on the board, so that no clock runs while it does.

import * as api from "./api.js";
import { dialog } from "../views/dom.js";

/** @import { Session } from "./session.js" */

export class Preparation {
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
    // A search will try again, and say what is wrong.
    api.prepare(variant).catch(() => {});
  }
}
