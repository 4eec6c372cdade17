// The dialogs that load and save FEN and PGN.

import * as api from "./api.js";
import { dialog, friendly } from "./dialogs.js";
import { byId, fill, html, messageOf, toast } from "./dom.js";

/** @import { Session } from "./session.js" */

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Loads a FEN or a game. Where a PGN has several and none is chosen yet, it lists them instead.
 * @param {Session} session
 * @param {Blob} file
 * @param {number} [index]
 */
async function load(session, file, index) {
  byId("load-error").textContent = "";
  if (index === undefined) fill(byId("load-games"));
  try {
    const loaded = await api.load(file, index, field("load-variant").value);
    if ("titles" in loaded) {
      const games = loaded.titles.map((title, each) =>
        html("button", { click: () => load(session, file, each) }, `${each + 1}. ${title}`),
      );
      return fill(byId("load-games"), ...games);
    }
    const { score, notes } = loaded;
    await session.start({ ...friendly(score.game), ...score });
    dialog("load-dialog").close();
    if (notes.length > 0) toast(notes.map(messageOf).join(" "));
  } catch (error) {
    byId("load-error").textContent = messageOf(error);
  }
}

/** @param {Session} session */
async function showSave(session) {
  const { game, names, comments, tags, ending } = session.sitting;
  const { pgn } = await api.save({ game, names, comments, tags, ending });
  field("save-fen").value = session.shown.position.fen;
  field("save-pgn").value = pgn;
  const link = /** @type {HTMLAnchorElement} */ (byId("download"));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  link.download = `riposte-${game.variant}.pgn`;
  dialog("save-dialog").showModal();
}

/** @param {string} format */
async function copy(format) {
  await navigator.clipboard.writeText(field(`save-${format}`).value);
  byId(`copy-${format}`).textContent = "Copied";
  setTimeout(() => (byId(`copy-${format}`).textContent = "Copy"), 1500);
}

/** @param {Session} session */
export function connectFiles(session) {
  byId("open-load").addEventListener("click", () => {
    byId("load-error").textContent = "";
    dialog("load-dialog").showModal();
  });
  byId("load").addEventListener("click", () => load(session, new Blob([field("load-text").value])));
  byId("choose-file").addEventListener("click", () => field("load-file").click());
  field("load-file").addEventListener("change", () => {
    const file = field("load-file").files?.[0];
    if (file) load(session, file);
    // Otherwise choosing the same file again would go unnoticed.
    field("load-file").value = "";
  });

  byId("open-save").addEventListener("click", () =>
    showSave(session).catch((error) => toast(messageOf(error))),
  );
  for (const format of ["fen", "pgn"]) {
    byId(`copy-${format}`).addEventListener("click", () =>
      copy(format).catch(() => field(`save-${format}`).select()),
    );
  }
}
