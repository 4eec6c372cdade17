// The Games dialog: lists, reopens, deletes and exports the stored games.

import * as api from "../state/api.js";
import { isBlank, storeUnsavedGames } from "../storage/autosave.js";
import { withoutSealed } from "../record/edits.js";
import { restoreOpenGame } from "../state/open_game.js";
import { plainPgn } from "../record/plain_pgn.js";
import { listGames, readGame, removeGame, unsavedGames } from "../storage/storage.js";
import { storeUnsavedResults } from "../storage/storage.js";
import { byId, pluralize, dialog, fill, html, messageOf, offerFile } from "../views/dom.js";
import { onClick, toast } from "../views/dom.js";
import { COLORS, gameTitle, playerName, resultText } from "../views/rules_text.js";

/** @import { Session } from "../state/session.js" */
/** @import { StorageEntry } from "../storage/storage.js" */

const listedGames = () => listGames().filter(({ savedGame }) => !isBlank(savedGame.record));

/** @param {StorageEntry} game */
const playersOf = ({ savedGame: { record } }) =>
  COLORS.map((color) => playerName(record, color)).join(" – ");

/** @param {string} text */
const showError = (text) => (byId("games-error").textContent = text);

/**
 * @param {Session} session
 * @param {string} id
 */
async function reopen(session, id) {
  const stored = readGame(id);
  try {
    if (!stored) throw new Error("another tab has deleted that game");
    const opened = await restoreOpenGame(stored);
    const { savedGame } = opened;
    // Nobody should lose time by looking at an old game.
    const isPaused = savedGame.isPaused || savedGame.clock !== null;
    if (id !== session.gameId)
      await session.open({ ...opened, savedGame: { ...savedGame, isPaused } });
    dialog("games-dialog").close();
  } catch (error) {
    showError(messageOf(error));
  }
}

/**
 * @param {Session} session
 * @param {StorageEntry} game
 */
function row(session, game) {
  const { id, changed, summary, savedGame } = game;
  const isOnBoard = id === session.gameId;
  const when = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  /** @type {(parts: string[]) => HTMLElement} */
  const line = (parts) => html("small", {}, parts.filter(Boolean).join(" · "));
  /** @param {{currentTarget: HTMLElement}} event The first click arms the button. */
  const remove = ({ currentTarget }) => {
    if (currentTarget.classList.toggle("armed")) return;
    removeGame(id);
    storeUnsavedResults();
    storeUnsavedGames();
    drawGames(session);
    byId("export").focus();
  };
  return html(
    "li",
    { "data-id": id, "aria-current": isOnBoard && "true" },
    html(
      "button.game",
      { click: () => reopen(session, id) },
      html("b", {}, playersOf(game), html("span", {}, resultText(summary.result))),
      line([gameTitle(savedGame.record.start.variant), summary.setUp, when]),
      line([pluralize(summary.moves, "move"), summary.opening]),
      unsavedGames.has(id) && html("small.unsaved", {}, "Not stored, for lack of room"),
    ),
    isOnBoard
      ? html("small", {}, "On the board")
      : html(
          "button.button.remove",
          { click: remove, blur: ({ target }) => target.classList.remove("armed") },
          "Delete",
        ),
  );
}

/** @param {Session} session */
function drawGames(session) {
  const games = listedGames();
  fill(byId("games"), ...games.map((game) => row(session, game)));
  byId("games-count").textContent = `${pluralize(games.length, "game")} in this browser`;
}

/**
 * A game as PGN, with notes on whatever is unusual about it.
 * @param {StorageEntry} entry
 */
async function exportGame(entry) {
  const { record } = entry.savedGame;
  const [shareable, name] = [withoutSealed(record), playersOf(entry)];
  const notes = shareable === record ? [] : [`${name} is exported without its sealed choice.`];
  try {
    return { pgn: (await api.save(shareable)).pgn, notes };
  } catch (error) {
    const note = `${name} is exported with its moves as coordinates. ${messageOf(error)}.`;
    return { pgn: plainPgn(shareable, entry.summary.result || "*"), notes: [...notes, note] };
  }
}

/** Downloads every game in one PGN file, oldest first. */
export async function exportAllGames() {
  const exported = [];
  for (const entry of listedGames().reverse()) exported.push(await exportGame(entry));
  const notes = exported.flatMap(({ notes }) => notes).join(" ");
  const message = exported.length > 0 ? notes : "There is no game to export.";
  if (dialog("games-dialog").open) showError(message);
  else if (message) toast(message);
  if (exported.length === 0) return;
  offerFile(byId("export-link"), "riposte-games.pgn", exported.map(({ pgn }) => pgn).join(""));
  byId("export-link").click();
}

/** @param {Session} session */
export function connectGames(session) {
  onClick("open-games", () => {
    showError("");
    drawGames(session);
    dialog("games-dialog").showModal();
  });
  onClick("export", exportAllGames);
}
