// The buttons under the move list, and the keys that stand for them.

import { percent } from "./analysis_view.js";
import * as api from "./api.js";
import { arrowFor } from "./board.js";
import { byId, messageOf, toast } from "./dom.js";
import { choiceName, opposite } from "./lore.js";

/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<string, string | undefined>} */
const BUTTON_FOR_KEY = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  f: "flip",
  h: "hint",
  u: "take-back",
  a: "analyse",
  n: "open-new",
  "?": "open-rules",
};

/** @type {Record<string, string | undefined>} Keys let two people at one screen bid unseen. */
const TOKEN_FOR_KEY = { 0: "bid0", 1: "bid1", 2: "bid2", d: "decline", p: "0000" };

/**
 * @param {Session} session
 * @param {Board} board
 */
async function showHint(session, board) {
  const { position } = session.shown;
  byId("advice").textContent = "Thinking…";
  const { best, odds } = await api.hint(session.shownGame);
  if (position !== session.shown.position || !best) return;
  const mix = odds[0]?.chances.filter(({ probability }) => probability >= 0.005);
  const words = mix
    ?.map(({ token, probability }) => `${choiceName(token)} ${percent(probability)}`)
    .join(", ");
  const name =
    position.phase === "pick" ? best.piece?.kind : best.token === "0000" ? "pass" : best.san;
  byId("advice").textContent = `Hint: ${words ?? name}`;
  board.setArrows("hint", arrowFor(best, "hint"));
}

/** @param {Session} session Asks for a second click first. */
function resign(session) {
  if (byId("resign").classList.toggle("armed")) return;
  const { engines } = session.sitting;
  session.forfeit(
    engines.length > 0 ? opposite(engines[0]) : session.live.position.actor,
    "resignation",
  );
}

/**
 * @param {Session} session
 * @param {Board} board
 */
export function connectControls(session, board) {
  const handlers = {
    first: () => session.go(() => 0),
    previous: () => session.go((cursor) => cursor - 1),
    next: () => session.go((cursor) => cursor + 1),
    last: () => session.go(() => Infinity),
    flip: () => session.flip(),
    hint: () => showHint(session, board).catch((error) => toast(messageOf(error))),
    "take-back": () => session.takeBack(),
    resign: () => resign(session),
  };
  for (const [id, handler] of Object.entries(handlers)) byId(id).addEventListener("click", handler);
  byId("resign").addEventListener("blur", () => byId("resign").classList.remove("armed"));

  addEventListener("keydown", (event) => {
    const isOthers = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (isOthers || document.querySelector("dialog[open]")) return;
    const [button, token] = [BUTTON_FOR_KEY[event.key], TOKEN_FOR_KEY[event.key]];
    if (button) byId(button).click();
    // A held key must not make the second player's bid as well.
    if (token && !event.repeat) session.play(token);
    if (button || token) event.preventDefault();
  });
}

/** @param {Session} session */
export function drawControls(session) {
  const isAtStart = session.cursor === 0;
  const isAtLast = session.cursor === session.shown.plies.length;
  const disabled = {
    first: isAtStart,
    previous: isAtStart,
    next: isAtLast,
    last: isAtLast,
    hint: session.actions.length === 0,
    "take-back": session.takeBackPoint < 0,
    resign: session.ending !== null || session.sitting.engines.length === 2,
  };
  for (const [id, isDisabled] of Object.entries(disabled))
    byId(id).toggleAttribute("disabled", isDisabled);
}
