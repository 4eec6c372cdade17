// The list of the games that this browser keeps.

import * as api from "../state/api.js";
import { byId, counted, dialog, fill, html, messageOf, offerFile, onClick } from "../views/dom.js";
import { withoutSealed } from "../state/edits.js";
import { isBlank } from "../state/autosave.js";
import { COLORS, gameTitle, playerName, resultText } from "../views/rules_text.js";
import { reseated } from "../state/open_game.js";
import { listGames, readGame, removeGame } from "../state/storage.js";

/** @import { Session } from "../state/session.js" */
/** @import { StorageEntry } from "../state/storage.js" */

const keptGames = () => listGames().filter(({ savedGame }) => !isBlank(savedGame.record));

/** @param {StorageEntry} game */
const playersOf = ({ savedGame: { record } }) =>
  COLORS.map((color) => playerName(record, color)).join(" – ");

/** @param {string} text */
const complain = (text) => (byId("games-error").textContent = text);

/**
 * @param {Session} session
 * @param {string} id
 */
async function reopen(session, id) {
  const stored = readGame(id);
  try {
    if (!stored) throw new Error("another tab has deleted that game");
    const opened = await reseated(stored);
    const { savedGame } = opened;
    // Nobody should lose time by looking at an old game.
    const isPaused = savedGame.isPaused || savedGame.clock !== null;
    if (id !== session.gameId)
      await session.open({ ...opened, savedGame: { ...savedGame, isPaused } });
    dialog("games-dialog").close();
  } catch (error) {
    complain(messageOf(error));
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
  /** @param {{currentTarget: HTMLElement}} event Asks for a second click first. */
  const remove = ({ currentTarget }) => {
    if (currentTarget.classList.toggle("armed")) return;
    removeGame(id);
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
      line([counted(summary.moves, "move"), summary.opening]),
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
  const games = keptGames();
  fill(byId("games"), ...games.map((game) => row(session, game)));
  byId("games-count").textContent = `${counted(games.length, "game")} in this browser`;
}

/** One that cannot be written is named, and the others are exported all the same. */
async function exportAll() {
  const [texts, faults] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  for (const game of keptGames().reverse()) {
    await api.save(withoutSealed(game.savedGame.record)).then(
      ({ pgn }) => texts.push(pgn),
      (error) => faults.push(`${playersOf(game)} is left out. ${messageOf(error)}.`),
    );
  }
  complain(texts.length + faults.length > 0 ? faults.join(" ") : "There is no game to export.");
  if (texts.length === 0) return;
  offerFile(byId("export-link"), "riposte-games.pgn", texts.join(""));
  byId("export-link").click();
}

/** @param {Session} session */
export function connectGames(session) {
  onClick("open-games", () => {
    complain("");
    drawGames(session);
    dialog("games-dialog").showModal();
  });
  onClick("export", exportAll);
}
