// The Save dialog: the position as FEN, the game as PGN, and a link to each.

import * as api from "../state/api.js";
import { updateNode, withoutSealed } from "../record/edits.js";
import { linkTo } from "../storage/links.js";
import { nodeOf, pathTo } from "../record/tree.js";
import { byId, capitalised, dialog, field, offerFile, onClick } from "../views/dom.js";

/** @import { Session } from "../state/session.js" */
/** @import { GameRecord } from "../state/types.js" */

/**
 * Says which sealed choice is left out. Empty if there is none.
 * @param {GameRecord} record
 */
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

/**
 * The position shown, and the text for a link to it. A FEN holds neither a duel nor a note, so the
 * link then has a PGN. In a duel it starts before the capture.
 * @param {Session} session
 * @param {string} note
 */
async function positionTexts({ record, cursor, shown }, note) {
  const path = pathTo(record, cursor).filter(({ isSealed }) => !isSealed);
  const start = shown.duel ? path.findLastIndex(({ ply }) => ply.phase === "move") : path.length;
  const tokens = path.map(({ token }) => token);
  const { text } = await api.position({ ...record.start, tokens: tokens.slice(0, start) });
  const words = [...tokens.slice(start), ...(note ? [`{${note}}`] : [])];
  const [isFen, subject] = [
    !text.startsWith("["),
    shown.duel ? "The position before the capture" : "This position",
  ];
  return {
    text,
    label: `${subject}, ${isFen ? "as FEN" : "in tags that name its game"}`,
    linked: words.length > 0 ? `${isFen ? `[FEN "${text}"]` : text}\n\n${words.join(" ")} *` : text,
  };
}

/** @param {Session} session */
async function showSave(session) {
  const { record } = session;
  const [shareable, note] = [withoutSealed(record), sealedNote(record)];
  const [{ pgn }, position] = await Promise.all([
    api.save(shareable),
    positionTexts(session, note),
  ]);
  // Whoever opens a link has not seen this dialog, so both links carry the note too.
  const linked = note ? (await api.save(withLastComment(shareable, note))).pgn : pgn;
  byId("save-note").textContent = note && `${note} It is in neither the PGN nor the links.`;
  byId("fen-label").textContent = position.label;
  field("save-fen").value = position.text;
  field("save-pgn").value = pgn;
  field("save-position-link").value = await linkTo(position.linked);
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
