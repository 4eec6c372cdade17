// Makes a link to a position or a game, and opens one as a game of its own.

import * as api from "../state/api.js";
import { messageOf, toast } from "../views/dom.js";
import { packLink, unpackLink } from "./link_format.js";
import { notesText } from "../dialogs/load_dialog.js";
import { twoPlayerGame, restoreOpenGame, toOpenGame } from "../state/open_game.js";
import { listGames } from "./storage.js";
import { withoutPlies } from "../record/tree.js";

/** @import { Session } from "../state/session.js" */
/** @import { GameRecord } from "../state/types.js" */

/** @param {string} text A FEN or a PGN. */
export const linkTo = async (text) => new URL(await packLink(text), location.href).href;

/**
 * The stored game that an earlier visit to the same link made, unless it has changed since.
 * @param {GameRecord} record
 */
function storedCopyOf(record) {
  const text = JSON.stringify(withoutPlies(record));
  return listGames().find(({ savedGame }) => JSON.stringify(savedGame.record) === text);
}

/**
 * Opens the position or game in the page's URL, if any. The previous game stays under Games.
 * @param {Session} session
 * @returns {Promise<{isOpen: boolean, message: string}>}
 */
export async function followLink(session) {
  const fragment = location.hash;
  if (!fragment) return { isOpen: false, message: "" };
  // Otherwise a reload would open the link again, instead of the game as it has continued.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const answer = await api.load(await unpackLink(fragment), { variant: "" });
    if ("titles" in answer) throw new Error("it holds more than one game");
    const stored = storedCopyOf(answer.record);
    await session.open(
      stored ? await restoreOpenGame(stored) : toOpenGame(twoPlayerGame(answer.record)),
    );
    return { isOpen: true, message: notesText(answer.notes) };
  } catch (error) {
    return { isOpen: false, message: `The link cannot be opened. ${messageOf(error)}.` };
  }
}

/** @param {Session} session Pasting a link over this page's URL changes only the hash. */
export function connectLinks(session) {
  addEventListener("hashchange", async () => {
    const { isOpen, message } = await followLink(session);
    // A dialog with unsaved input stays open.
    for (const box of document.querySelectorAll("dialog"))
      if (isOpen && !box.classList.contains("holds-work")) box.close();
    if (message) toast(message);
  });
}
