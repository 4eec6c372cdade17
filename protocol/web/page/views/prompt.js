// The prompt: whose turn it is and what they must decide, or how the game ended.

import { duelDialog, revealCard } from "../dialogs/duel.js";
import { ratingOutcome } from "../rating/rating_view.js";
import { childrenOf, isOnMainLine, pathTo } from "../record/tree.js";
import { transport } from "../transport.js";
import { byId, capitalised, pluralize, fill, html } from "./dom.js";
import { picture } from "./pictures.js";
import { actionText, opposite, ownVictims, pieceName, resultText } from "./rules_text.js";

/** @import { Board } from "./board.js" */
/** @import { Child } from "./dom.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Action, Color, Ending, Exercise } from "../state/types.js" */

/** @type {(label: string, click: () => void, style?: string) => HTMLElement} */
const button = (label, click, style = "") =>
  html(`button.button.${style}`, { "data-key": label, click }, label);

/** @type {(color: Color, title: string, detail?: Child) => HTMLElement} */
const statusCard = (color, title, detail) =>
  html(
    "div.status",
    {},
    picture("king", color),
    html("div", {}, html("b", {}, title), detail && html("p", {}, detail)),
  );

/**
 * @param {Session} session
 * @param {Board} board
 */
export function drawPrompt(session, board) {
  const { record, cursor, shown, ending, exercise, proposal } = session;
  const plies = pathTo(record, cursor).map(({ ply }) => ply);
  const isOver = ending && !exercise;
  const isInDuel = shown.duel && session.actions.length > 0;
  const turnButtons = proposal ? [] : kingTurnButtons(session, board);
  const otherButtons = exercise ? exerciseButtons(exercise, session) : gameButtons(session);
  fill(
    byId("prompt"),
    revealCard(plies, shown),
    isOver && result(ending, session.live.ending, session.isAtEnd ? "" : "brief"),
    isOver && session.isAtEnd && ratingOutcome(session.savedGame, ending.result),
    exercise && exerciseCard(exercise, session),
    // After the result, a variation may still need a duel's decision or a confirmation.
    (!(isOver && session.isAtEnd) || isInDuel || proposal) && decision(session),
    html("div.buttons", {}, ...turnButtons, ...otherButtons),
  );
}

/** @param {Session} session */
function decision(session) {
  const { shown, proposal, exercise, record, cursor } = session;
  if (session.halt === "outage") {
    const advice = `The clocks wait. ${transport.outageAdvice}`;
    return statusCard(shown.actor, "The engine does not answer", advice);
  }
  if (proposal) return confirmation(proposal, session);
  if (session.awaitsHandOver) return handOver(session);
  // Nobody decides the duel after an exercise's last move.
  if (exercise && session.actions.length === 0) return null;
  if (shown.duel) return duelDialog(shown.duel, session);
  if (exercise) return null;
  const endsLine = shown.ending && childrenOf(record, cursor).length === 0;
  return shown.ending && endsLine ? result(shown.ending, null, "aside") : status(session);
}

/**
 * @param {Ending} ending
 * @param {Ending | null} onBoard The ending that the position shows, for a record with no reason.
 * @param {string} style
 */
function result({ result, reason }, onBoard, style) {
  const verdict = { "1-0": "White wins", "0-1": "Black wins" }[result] ?? "Draw";
  const shownReason = onBoard?.result === result ? onBoard.reason : "";
  const why = /^(normal)?$/i.test(reason) ? shownReason : reason;
  return html(
    `div.result.${style}`,
    {},
    html("b", {}, resultText(result)),
    html("span", {}, why ? `${capitalised(why)} · ${verdict}` : verdict),
  );
}

/** @param {Session} session */
function status(session) {
  const { actor, phase, checks, board, actions } = session.shown;
  const side = capitalised(actor);
  if (session.isAtLivePosition) {
    if (session.savedGame.isPaused) return statusCard(actor, "Paused");
    if (session.halt === "elsewhere")
      return statusCard(actor, `${side} to act`, "This game goes on in another tab.");
    if (session.isEngineToAct) return statusCard(actor, `${side} is thinking…`);
  }
  if (phase === "pick") return statusCard(actor, `${side} to pick`, "Choose a card.");
  if (phase === "army") return statusCard(actor, `${side} to pick`, "Choose an army.");
  if (phase === "place") {
    const advice = "Choose a gate. It enters when the piece in front first moves.";
    return statusCard(actor, `${side} places the ${actions[0].piece?.kind}`, advice);
  }
  if (phase === "king_turn")
    return statusCard(actor, `${side}’s king-turn`, kingTurnAdvice(actions));
  const isYours = session.isAtLivePosition && session.savedGame.engines.length === 1;
  const isInCheck = checks.some((square) => board[square]?.color === actor);
  return statusCard(actor, isYours ? "Your turn" : `${side} to move`, isInCheck && "Check!");
}

/** @param {Action[]} actions Names only the kinds of action that are legal. */
function kingTurnAdvice(actions) {
  const options = [
    actions.some(({ type }) => type === "move") && "move a king",
    actions.some(({ type }) => type === "whirlwind") && "whirlwind",
    actions.some(({ token }) => token === "0000") && "pass",
  ].filter((option) => typeof option === "string");
  const list = new Intl.ListFormat("en", { type: "disjunction" }).format(options);
  return list && `${capitalised(list)}.`;
}

/**
 * No choice is ever drawn where this button is, so pressing it moves the pointer off the choice.
 * @param {Session} session
 */
function handOver(session) {
  const { actor, phase } = session.shown;
  const attributes = { id: "hand-over", "data-decision": true, click: () => session.handOver() };
  const choice = `${capitalised(opposite(actor))}’s ${phase === "army" ? "army" : "bid"}`;
  return html(
    "div.duel.hand-over",
    { role: "group", "aria-label": "Sealed choice" },
    html("button.button.primary", attributes, `Hand over to ${capitalised(actor)}`),
    html("p", {}, `${choice} is sealed. Press this before ${capitalised(actor)} looks.`),
  );
}

/**
 * @param {Action} action
 * @param {Session} session
 */
function confirmation(action, session) {
  const { shown } = session;
  const { token, captured } = action;
  const own = ownVictims(action, shown).flatMap((square) => {
    const piece = shown.board[square];
    return piece ? [`${pieceName(piece, shown)} on ${square}`] : [];
  });
  const victims =
    own.length > 0
      ? `your own ${new Intl.ListFormat("en-GB").format(own)}`
      : pluralize(captured.length, "piece");
  const attributes = {
    id: "confirm",
    "data-decision": token,
    click: () => session.play(token, false),
  };
  return html(
    "div.duel.confirmation",
    { role: "group", "aria-label": "Confirm the move" },
    html("p", {}, `${actionText(token, shown)} destroys ${victims}.`),
    html(
      "div.buttons",
      {},
      html("button.button.primary", attributes, "Play it"),
      button("Cancel", () => session.cancelProposal()),
    ),
  );
}

/**
 * @param {Exercise} exercise
 * @param {Session} session
 */
function exerciseCard({ title, message, stage }, session) {
  const card = statusCard(session.savedGame.bottom, title, message);
  card.classList.add("exercise", stage);
  return card;
}

/**
 * @param {Exercise} exercise
 * @param {Session} session
 */
function exerciseButtons({ stage, next }, session) {
  const isDone = stage === "solved" || stage === "shown";
  return [
    !isDone && button("Solution", () => session.change(() => session.exercise?.showSolution())),
    next && button("Next", () => session.exercise?.next?.(), isDone ? "primary" : ""),
    button("Back to the game", () => session.stopExercise()),
  ];
}

/** @param {Session} session */
function gameButtons(session) {
  const { record, cursor, savedGame, ending, halt, clock } = session;
  const isOffGame = !isOnMainLine(record, cursor) || !(session.isAtEnd || ending);
  const isStopped = savedGame.isPaused || halt === "elsewhere";
  const hasClockOrEngine = !ending && halt !== "outage" && (clock || savedGame.engines.length > 0);
  const canPause = savedGame.engines.length === 2 || (clock && !session.shown.duel);
  const back = () =>
    session.go((now, at) =>
      session.ending
        ? (pathTo(now, at).findLast(({ id }) => isOnMainLine(now, id))?.id ?? 0)
        : now.last,
    );
  const toggle = () =>
    session.isRunning ? session.configure({ isPaused: true }) : session.resume();
  return [
    isOffGame && button("Back to the game", back),
    hasClockOrEngine &&
      (isStopped || canPause) &&
      html("button.button", { "data-key": "pause", click: toggle }, isStopped ? "Resume" : "Pause"),
  ];
}

/**
 * @param {Session} session
 * @param {Board} board
 */
function kingTurnButtons(session, board) {
  const { actions } = session;
  const attributes = { "data-token": "0000", click: () => session.play("0000") };
  return [
    ...actions
      .filter(({ type }) => type === "whirlwind")
      .map((action) => whirlwindButton(action, session, board)),
    actions.some(({ token }) => token === "0000") &&
      html("button.button.primary", attributes, "Pass"),
  ];
}

/**
 * Hovering over it shows what would be destroyed. Touch has no hover, so a tap asks for confirmation.
 * @param {Action} action
 * @param {Session} session
 * @param {Board} board
 */
function whirlwindButton({ token, from, captured }, session, board) {
  let isTouched = false;
  /** @param {boolean} isShown */
  const preview = (isShown) => () => {
    if (session.proposal) return;
    board.mark("doomed", isShown ? captured : []);
    board.setArrows("proposal", isShown && from ? [{ from, to: from, style: "attack" }] : []);
  };
  return html(
    "button.button",
    {
      "data-token": token,
      "data-victims": captured.join(" "),
      pointermove: preview(true),
      pointerleave: preview(false),
      focus: preview(true),
      blur: preview(false),
      pointerdown: ({ pointerType }) => (isTouched = pointerType !== "mouse"),
      click: () => session.play(token, isTouched || undefined),
    },
    `Whirlwind ${from}`,
    html("small", {}, `destroys ${pluralize(captured.length, "piece")}`),
  );
}
