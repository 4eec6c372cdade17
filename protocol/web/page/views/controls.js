// The buttons around the move list, and the keys that stand for them.

import { showHint } from "../study/hint.js";
import { byId, onClick, toast } from "./dom.js";
import { promoteVariation, deleteFrom, takeBackPoint } from "../state/edits.js";
import { opposite } from "./rules_text.js";
import { childrenOf, isOnMainLine, lineEnd, nodeOf, ROOT, siblingsOf } from "../state/tree.js";

/** @import { Board } from "./board.js" */
/** @import { Session } from "../state/session.js" */
/** @import { GameRecord } from "../state/types.js" */

/** @type {Record<string, string | undefined>} */
const BUTTON_FOR_KEY = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  f: "flip",
  h: "hint",
  u: "take-back",
  z: "undo",
  y: "redo",
  c: "open-comment",
  m: "promote",
  Delete: "delete",
  a: "analyse",
  r: "review",
  n: "open-new",
  "?": "open-rules",
};

/** @type {Record<string, string | undefined>} With Ctrl or Cmd. */
const BUTTON_FOR_CHORD = { z: "undo", y: "redo", Z: "redo" };

/** @type {Record<string, string | undefined>} Keys let two people at one screen bid unseen. */
const TOKEN_FOR_KEY = { 0: "bid0", 1: "bid1", 2: "bid2", d: "decline", p: "0000" };

/** @type {Record<string, number | undefined>} */
const LINE_FOR_KEY = { ArrowUp: -1, ArrowDown: 1 };

/** @param {Session} session Asks for a second click first. */
function resign(session) {
  if (byId("resign").classList.toggle("armed")) return;
  const { engines } = session.savedGame;
  session.resign(engines.length > 0 ? opposite(engines[0]) : session.live.actor);
}

/**
 * @param {Session} session
 * @param {(record: GameRecord, cursor: number) => GameRecord} edit If it changes the game, it says so.
 */
function reshape(session, edit) {
  session.edit((record, cursor) => {
    const changed = cursor === ROOT ? record : edit(record, cursor);
    if (record.ending && !changed.ending)
      toast("The game now ends elsewhere, so its result is gone. Undo brings it back.");
    return changed;
  });
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
function pressKey(session, event) {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  if (event.defaultPrevented || altKey || document.querySelector("dialog[open]")) return;
  const isChord = ctrlKey || metaKey;
  const button = (isChord ? BUTTON_FOR_CHORD : BUTTON_FOR_KEY)[key];
  const token = !isChord && TOKEN_FOR_KEY[key];
  const shift = !isChord && LINE_FOR_KEY[key];
  // A held key must not delete a whole game, or make the second player's bid as well.
  if (button && !(repeat && button === "delete")) byId(button).click();
  if (token && !repeat) {
    if (session.shown.duel) session.handOver();
    session.play(token);
  }
  if (shift) {
    session.go((record, cursor) => {
      const lines = siblingsOf(record, cursor);
      return lines.at((lines.indexOf(nodeOf(record, cursor)) + shift) % lines.length)?.id;
    });
  }
  // Where there is no other line, these keys still scroll.
  const hasLines = siblingsOf(session.record, session.cursor).length > 1;
  if (button || token || (shift && hasLines)) event.preventDefault();
}

/**
 * @param {Session} session
 * @param {Board} board
 */
export function connectControls(session, board) {
  const handlers = {
    first: () => session.go(() => ROOT),
    previous: () => session.go((record, cursor) => Math.max(ROOT, nodeOf(record, cursor).parent)),
    next: () => session.go((record, cursor) => childrenOf(record, cursor)[0]?.id),
    last: () => session.go(lineEnd),
    undo: () => session.travel("past"),
    redo: () => session.travel("future"),
    promote: () => reshape(session, promoteVariation),
    delete: () => reshape(session, deleteFrom),
    flip: () => session.arrange({ bottom: opposite(session.savedGame.bottom) }),
    hint: () => showHint(session, board),
    "take-back": () => session.takeBack(),
    resign: () => resign(session),
  };
  for (const [id, handler] of Object.entries(handlers)) onClick(id, handler);
  byId("resign").addEventListener("blur", () => byId("resign").classList.remove("armed"));
  addEventListener("keydown", (event) => pressKey(session, event));
}

/** @param {Session} session */
export function drawControls(session) {
  const { record, cursor, history, exercise, savedGame } = session;
  const isAtStart = cursor === ROOT;
  const disabled = {
    first: isAtStart,
    previous: isAtStart,
    next: childrenOf(record, cursor).length === 0,
    last: lineEnd(record, cursor) === cursor,
    undo: history.past.length === 0,
    redo: history.future.length === 0,
    "open-comment": exercise || session.node.isSealed,
    promote: isOnMainLine(record, cursor),
    delete: exercise || isAtStart,
    hint: exercise || session.actions.length === 0 || session.shown.ending,
    "take-back": exercise || !takeBackPoint(record, cursor, savedGame.engines),
    resign: exercise || session.ending || savedGame.engines.length === 2,
    analyse: exercise,
  };
  for (const [id, isDisabled] of Object.entries(disabled))
    byId(id).toggleAttribute("disabled", Boolean(isDisabled));
}
