// The Save dialog: the position as FEN, the game as PGN, and a link to each.

import * as api from "../state/api.js";
import { updateNode, withoutSealed } from "../record/edits.js";
import { linkTo } from "../storage/links.js";
import { nodeOf } from "../record/tree.js";
import { byId, capitalised, dialog, field, offerFile, onClick } from "../views/dom.js";

/** @import { Session } from "../state/session.js" */
/** @import { GameRecord } from "../state/types.js" */

/** @param {GameRecord} record Says which sealed choice is left out. Empty if there is none. */
function sealedNote({ nodes }) {
  const ply = nodes.find(({ isSealed }) => isSealed)?.ply;
  const choice = ply?.phase === "army" ? "army" : "bid";
  return ply ? `${capitalised(ply.actor)}’s sealed ${choice} is left out.` : "";
}

/** @type {(record: GameRecord, note: string) => GameRecord} */
function withLastComment(record, note) {
  const comment = [nodeOf(record, record.last).comment, note].filter(Boolean).join(" ");
  return updateNode(record, record.last, { comment });
}

/** @param {Session} session */
async function showSave({ record, shownGame }) {
  const [shareable, note] = [withoutSealed(record), sealedNote(record)];
  const { pgn } = await api.save(shareable);
  const { text } = await api.position(shownGame);
  // Whoever opens the link has not seen this dialog, so the link carries the note too.
  const linked = note ? (await api.save(withLastComment(shareable, note))).pgn : pgn;
  byId("save-note").textContent = note && `${note} It is in neither the PGN nor the links.`;
  byId("fen-label").textContent = text.startsWith("[")
    ? "This position, in tags that name its game"
    : "This position, as FEN";
  field("save-fen").value = text;
  field("save-pgn").value = pgn;
  field("save-position-link").value = await linkTo(text);
  field("save-game-link").value = await linkTo(linked);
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
