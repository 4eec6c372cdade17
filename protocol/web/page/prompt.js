// Says whose turn it is and what they must decide, or how the game ended.

import { byId, capitalised, counted, fill, html } from "./dom.js";
import { duelDialog, revealCard } from "./duel.js";
import { picture } from "./pictures.js";

/** @import { Board } from "./board.js" */
/** @import { Child } from "./dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Action, Ending } from "./types.js" */

/**
 * @param {Session} session
 * @param {Board} board
 */
export function drawPrompt(session, board) {
  const { plies, position } = session.shown;
  const ending = session.isAtEnd ? session.ending : position.ending;
  const whirlwinds = session.actions.filter(({ type }) => type === "whirlwind");
  const pass = session.actions.find(({ token }) => token === "0000");
  const isAway = session.sideLine || !(session.isAtEnd || session.ending);
  const isWatching = session.sitting.engines.length === 2 && !session.ending;
  fill(
    byId("prompt"),
    revealCard(plies.slice(0, session.cursor), position),
    ending ? result(ending) : position.duel ? duelDialog(position.duel, session) : status(session),
    html(
      "div.buttons",
      {},
      ...whirlwinds.map((action) => whirlwindButton(action, session, board)),
      pass &&
        html(
          "button.button.primary",
          { "data-token": pass.token, click: () => session.play(pass.token) },
          "Pass",
        ),
      isAway && html("button.button", { click: () => session.returnToGame() }, "Back to the game"),
      (isWatching || session.isPaused) &&
        html(
          "button.button",
          { "data-key": "pause", click: () => session.pause(!session.isPaused) },
          session.isPaused ? "Resume" : "Pause",
        ),
    ),
  );
}

/** @param {Ending} ending */
function result({ result, reason }) {
  const verdict = { "1-0": "White wins", "0-1": "Black wins" }[result] ?? "Draw";
  const figures = result.replaceAll("1/2", "½").replace("-", "–");
  return html(
    "div.result",
    {},
    html("b", {}, figures),
    html("span", {}, reason ? `${capitalised(reason)} · ${verdict}` : verdict),
  );
}

/** @param {Session} session */
function status(session) {
  const { actor, phase, checks, board, actions } = session.shown.position;
  const side = capitalised(actor);
  /** @type {(title: string, detail?: Child) => HTMLElement} */
  const saying = (title, detail) =>
    html(
      "div.status",
      {},
      picture("king", actor),
      html("div", {}, html("b", {}, title), detail && html("p", {}, detail)),
    );

  if (session.isAtEnd && session.isEngineToAct)
    return saying(session.isPaused ? "Paused" : `${side} is thinking…`);
  if (phase === "pick") return saying(`${side} to pick`, "Choose a card.");
  if (phase === "army") return saying(`${side} to pick`, "Choose an army.");
  if (phase === "place") {
    return saying(
      `${side} places the ${actions[0].piece?.kind}`,
      "Choose a gate. It enters when the piece in front first moves.",
    );
  }
  if (phase === "king_turn")
    return saying(`${side}’s king-turn`, "Move a king, whirlwind, or pass.");
  const isYours = session.isAtEnd && session.sitting.engines.length === 1;
  const isInCheck = checks.some((square) => board[square]?.color === actor);
  return saying(isYours ? "Your turn" : `${side} to move`, isInCheck && "Check!");
}

/**
 * It shows what would be destroyed before it acts: a finger, which cannot hover, taps twice.
 * @param {Action} action
 * @param {Session} session
 * @param {Board} board
 */
function whirlwindButton({ token, from, captured }, session, board) {
  let isArmed = false;
  /** @param {boolean} armed */
  const arm = (armed) => {
    isArmed = armed;
    board.mark("doomed", armed ? captured : []);
    board.setArrows("whirlwind", armed && from ? [{ from, to: from, style: "attack" }] : []);
  };
  /** @type {(armed: boolean) => (event: PointerEvent) => void} */
  const hover = (armed) => (event) => event.pointerType === "mouse" && arm(armed);
  const button = html(
    "button.button",
    {
      "data-token": token,
      "data-victims": captured.join(" "),
      pointerenter: hover(true),
      pointermove: hover(true),
      pointerleave: hover(false),
      focus: () => button.matches(":focus-visible") && arm(true),
      blur: () => arm(false),
      click: (event) => (isArmed || event.detail === 0 ? session.play(token) : arm(true)),
    },
    `Whirlwind ${from}`,
    html("small", {}, `destroys ${counted(captured.length, "piece")}`),
  );
  return button;
}
