// Asks the browser to keep the stored games, and warns the user if it refuses. Without that promise
// Safari clears a site's data after a week without a visit.

import { exportAllGames } from "../dialogs/games_dialog.js";
import { isBlank } from "../storage/autosave.js";
import {
  dismissStorageNotice,
  isStorageNoticeDismissed,
  unsavedGames,
} from "../storage/storage.js";
import { byId, onClick } from "./dom.js";

/** @import { Session } from "../state/session.js" */

/** @param {boolean} isShown */
function showNotice(isShown) {
  byId("storage-notice").hidden = !isShown;
  byId("open-games").classList.toggle("warns", isShown);
}

export class StorageNotice {
  #session;
  #hasAsked = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    onClick("storage-export", exportAllGames);
    onClick("storage-dismiss", () => {
      showNotice(false);
      dismissStorageNotice();
    });
    addEventListener("beforeunload", (event) => {
      const hasUnsaved = [...unsavedGames.values()].some(
        (entry) => !isBlank(entry.savedGame.record),
      );
      if (hasUnsaved) event.preventDefault();
    });
  }

  /** Call it whenever the session has changed. Firefox prompts, so it waits for a game to keep. */
  async update() {
    const { gameId, record } = this.#session;
    if (this.#hasAsked || !gameId || isBlank(record)) return;
    this.#hasAsked = true;
    // There is no `navigator.storage` over plain HTTP.
    const isGranted = (await navigator.storage?.persist().catch(() => false)) ?? false;
    byId("games-warning").hidden = isGranted;
    showNotice(!isGranted && !isStorageNoticeDismissed());
  }
}
