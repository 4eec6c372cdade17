// Starts the page and redraws it whenever the session changes.

import { connectComments } from "./dialogs/comment_dialog.js";
import { connectDialogs } from "./dialogs/dialogs.js";
import { connectGames } from "./dialogs/games_dialog.js";
import { connectLoad } from "./dialogs/load_dialog.js";
import { chosenGame, connectNewGame, offerNewGame } from "./dialogs/new_game.js";
import { connectSave } from "./dialogs/save_dialog.js";
import { Analysis } from "./state/analysis.js";
import * as api from "./state/api.js";
import { Autosave } from "./storage/autosave.js";
import { connectLinks, followLink } from "./storage/links.js";
import { migrate } from "./storage/migration.js";
import { restoreOpenGame, toOpenGame } from "./state/open_game.js";
import { Opponent } from "./state/opponent.js";
import { Preloader } from "./state/preloader.js";
import { Session } from "./state/session.js";
import { listGames, readGame, readPlace, onGameStored, onResultStored } from "./storage/storage.js";
import { startTicker } from "./state/ticker.js";
import { pathTo } from "./record/tree.js";
import { connectEditor } from "./study/editor.js";
import { connectPuzzles } from "./study/puzzles.js";
import { Review } from "./study/review.js";
import { connectAnalysis, drawAnalysis } from "./views/analysis_view.js";
import { arrowFor, Board } from "./views/board.js";
import { BoardInput } from "./views/board_input.js";
import { drawCards } from "./views/cards.js";
import { connectControls, drawControls } from "./views/controls.js";
import { byId, messageOf, toast } from "./views/dom.js";
import { FocusManager } from "./views/focus.js";
import { guardGestures } from "./views/gestures.js";
import { drawGuide } from "./views/guide.js";
import { HandOverScreen } from "./views/hand_over.js";
import { connectKeys } from "./views/keys.js";
import { connectMoveList, drawMoveList, scrollToCurrentMove } from "./views/move_list.js";
import { loadPieces } from "./views/pictures.js";
import { drawClocks, drawPlayers } from "./views/players.js";
import { drawPrompt } from "./views/prompt.js";
import { StorageNotice } from "./views/storage_notice.js";

/** @import { Position, Variant } from "./state/types.js" */

/** Exported so that tests, and the browser's console, can read the page's state. */
export const session = new Session();

/** Opens this tab's game, or else the most recent one. Returns whether one was opened. */
async function resume() {
  const stored = readGame(readPlace()?.id ?? "") ?? listGames()[0];
  try {
    if (stored) await session.open(await restoreOpenGame(stored));
    return stored !== undefined;
  } catch (error) {
    if (error instanceof api.EngineUnreachable) throw error;
    toast(`The last game stays under Games, but cannot be opened. ${messageOf(error)}.`);
    return false;
  }
}

/**
 * @param {Board} board
 * @param {boolean} isNew Whether the position differs from the one last drawn.
 */
function drawBoard(board, isNew) {
  const { shown, proposal } = session;
  document.body.dataset.layout = shown.layout;
  document.body.dataset.ply = String(pathTo(session.record, session.cursor).length);
  board.draw(shown, session.savedGame.bottom);
  board.drawGates(shown, session.actions, (token) => session.play(token));
  board.setArrows("proposal", arrowFor(proposal, "attack"));
  if (!isNew) return;
  board.setArrows("hint", []);
  byId("advice").textContent = "";
}

/** @param {Variant[]} variants */
function connect(variants) {
  const board = new Board();
  const input = new BoardInput(board, session);
  const analysis = new Analysis(session);
  const observers = [
    new Review(session),
    analysis,
    new Opponent(session),
    new StorageNotice(session),
  ];
  const focus = new FocusManager(session, board, input);
  const handOver = new HandOverScreen(session);
  const preloader = new Preloader(session);
  /** @type {Position | null} */
  let drawn = null;

  analysis.onChange = () => drawAnalysis(analysis, session, board);
  session.onChange = () => {
    handOver.clear();
    drawBoard(board, session.shown !== drawn);
    drawn = session.shown;
    input.update();
    drawPrompt(session, board);
    for (const draw of [drawCards, drawPlayers, drawMoveList, drawGuide, drawControls])
      draw(session);
    for (const observer of observers) observer.update();
    handOver.resetScroll();
    scrollToCurrentMove();
    focus.update();
    // Deferred, because on a first visit the New game dialog is not open yet.
    queueMicrotask(() => preloader.update());
  };

  connectControls(session, board);
  connectAnalysis(analysis, session);
  for (const each of [
    connectKeys,
    connectMoveList,
    connectDialogs,
    connectComments,
    connectSave,
    connectGames,
    connectPuzzles,
    connectLinks,
  ])
    each(session);
  for (const each of [connectNewGame, connectLoad, connectEditor]) each(session, variants);
  onGameStored((id) => id === session.gameId && session.catchUp());
  onResultStored(() => session.change(() => {}));
  addEventListener("pagehide", () => session.saveAll());
  document.addEventListener("visibilitychange", () => document.hidden && session.saveAll());
  startTicker(session, () => drawClocks(session));
  session.onChange();
}

try {
  guardGestures();
  const [{ variants }] = await Promise.all([api.variants(), loadPieces()]);
  await migrate().catch((error) =>
    toast(`An older game could not be opened. ${messageOf(error)}.`),
  );
  const link = await followLink(session);
  const isResumed = link.isOpen || (await resume());
  if (!isResumed) {
    // The game that the dialog offers. It is stored only once something is played.
    const savedGame = chosenGame();
    await session.open(toOpenGame(savedGame, new Autosave(savedGame.record)));
  }
  byId("loading").hidden = true;
  connect(variants);
  if (!isResumed) offerNewGame(false);
  if (link.message) toast(link.message);
} catch (error) {
  byId("loading").textContent = messageOf(error);
}
