// Starts the page and redraws it whenever the session changes.

import { Analysis } from "./analysis.js";
import { connectGraph, drawAnalysis } from "./analysis_view.js";
import { Refusal } from "./api.js";
import { Board } from "./board.js";
import { BoardInput } from "./board_input.js";
import { drawCards } from "./cards.js";
import { connectControls, drawControls } from "./controls.js";
import { connectDialogs, friendly, newGame } from "./dialogs.js";
import { byId, messageOf, toast } from "./dom.js";
import { connectFiles } from "./files.js";
import { drawGuide } from "./guide.js";
import { drawMoveList, scrollToCurrentMove } from "./move_list.js";
import { loadPieces } from "./pictures.js";
import { drawClocks, drawPlayers } from "./players.js";
import { drawPrompt } from "./prompt.js";
import { Session } from "./session.js";
import { recall } from "./storage.js";

/** @import { Position } from "./types.js" */

const CLOCK_TICK = 100;

/** The stored game, if there is one that still opens. */
async function resume() {
  const sitting = recall();
  try {
    return sitting && (await Session.open(sitting));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(`The last game could not be opened. ${messageOf(error)}`);
    return null;
  }
}

/** Takes the focus to the next decision: a card, a gate, a bid, or else back to the board. */
function focusDecision() {
  const isLost = document.activeElement === document.body;
  const next = document.querySelector(":is(#cards, .gates, .duel) [data-token]");
  const target = next ?? (isLost && document.querySelector(".square[tabindex='0']"));
  if (target instanceof HTMLElement) target.focus();
}

/** @param {Session} session */
function show(session) {
  const board = new Board();
  const input = new BoardInput(board, session);
  const analysis = new Analysis(session);
  /** @type {Position | null} */
  let drawn = null;
  let playsByKeyboard = false;

  analysis.onChange = () => drawAnalysis(analysis, session, board);
  session.onChange = () => {
    const { position } = session.shown;
    const isNew = position !== drawn;
    drawn = position;
    document.body.dataset.variant = session.sitting.game.variant;
    document.body.dataset.ply = String(session.cursor);
    board.draw(position, session.sitting.bottom);
    board.drawGates(position, session.actions, (token) => session.play(token));
    board.setArrows("whirlwind", []);
    if (isNew) board.setArrows("hint", []);
    if (isNew) byId("advice").textContent = "";
    input.update();
    drawPrompt(session, board);
    for (const draw of [drawCards, drawPlayers, drawMoveList, drawGuide, drawControls])
      draw(session);
    analysis.update();
    scrollToCurrentMove();
    if (playsByKeyboard && session.isAtEnd) focusDecision();
  };

  byId("analyse").addEventListener("click", () => {
    analysis.isOn = !analysis.isOn;
    analysis.update();
  });
  new ResizeObserver(scrollToCurrentMove).observe(byId("moves"));
  addEventListener("pointerdown", () => (playsByKeyboard = false));
  addEventListener("keydown", ({ key }) => {
    if (key === "Enter" || key === " ") playsByKeyboard = true;
    if (key === "Escape") input.cancel();
  });
  connectControls(session, board);
  connectGraph(analysis, session);
  connectDialogs(session);
  connectFiles(session);
  setInterval(() => drawClocks(session), CLOCK_TICK);
  session.refresh();
}

try {
  const [resumed] = await Promise.all([resume(), loadPieces()]);
  show(resumed ?? (await Session.open(friendly(newGame("musketeer")))));
  if (!resumed) byId("open-new").click();
} catch (error) {
  toast(messageOf(error));
}
