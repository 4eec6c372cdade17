// The dialog that gives the position as FEN, the game as PGN, and a link to each.

import * as api from "../state/api.js";
import { byId, dialog, field, offerFile, onClick } from "../views/dom.js";
import { withoutSealed } from "../state/edits.js";
import { linkTo } from "../state/links.js";

/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
async function showSave({ record, shownGame }) {
  const [{ pgn }, { text }] = await Promise.all([
    api.save(withoutSealed(record)),
    api.position(shownGame),
  ]);
  byId("fen-label").textContent = text.startsWith("[")
    ? "This position, in tags that name its game"
    : "This position, as FEN";
  field("save-fen").value = text;
  field("save-pgn").value = pgn;
  field("save-position-link").value = await linkTo(text);
  field("save-game-link").value = await linkTo(pgn);
  offerFile(byId("download"), `riposte-${record.start.variant}.pgn`, pgn);
  dialog("save-dialog").showModal();
}

/** @param {string} format */
async function copy(format) {
  await navigator.clipboard.writeText(field(`save-${format}`).value);
  byId(`copy-${format}`).textContent = "Copied";
  setTimeout(() => (byId(`copy-${format}`).textContent = "Copy"), 1500);
}

/** @param {Session} session */
export function connectSave(session) {
  onClick("open-save", () => showSave(session));
  for (const format of ["fen", "pgn", "position-link", "game-link"])
    onClick(`copy-${format}`, () => copy(format).catch(() => field(`save-${format}`).select()));
}
