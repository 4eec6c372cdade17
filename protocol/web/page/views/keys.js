// The keyboard shortcuts.

import { byId } from "./dom.js";
import { isRepeatedKey } from "./gestures.js";
import { nodeOf, siblingsOf } from "../record/tree.js";

/** @import { Session } from "../state/session.js" */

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

/** @type {Record<string, string | undefined>} With keys, a player can bid while the other looks on. */
const TOKEN_FOR_KEY = { 0: "bid0", 1: "bid1", 2: "bid2", d: "decline", p: "0000" };

/** @type {Record<string, number | undefined>} */
const VARIATION_STEP_FOR_KEY = { ArrowUp: -1, ArrowDown: 1 };

/**
 * @param {Session} session
 * @param {number} step
 */
function goToSibling(session, step) {
  session.go((record, cursor) => {
    const siblings = siblingsOf(record, cursor);
    return siblings.at((siblings.indexOf(nodeOf(record, cursor)) + step) % siblings.length)?.id;
  });
}

/** @param {Session} session */
export function connectKeys(session) {
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    if (event.defaultPrevented || altKey || document.querySelector("dialog[open]")) return;

    const isChord = ctrlKey || metaKey;
    const buttonId = (isChord ? BUTTON_FOR_CHORD : BUTTON_FOR_KEY)[key];
    const token = !isChord && TOKEN_FOR_KEY[key];
    const step = !isChord && VARIATION_STEP_FOR_KEY[key];
    // A held key repeats only the buttons that a double click would repeat.
    if (buttonId && (!repeat || byId(buttonId).closest("[data-repeats]"))) byId(buttonId).click();
    if (token && !isRepeatedKey()) session.play(token);
    if (step) goToSibling(session, step);
    // Where there is no variation, Up and Down still scroll.
    const hasVariations = siblingsOf(session.record, session.cursor).length > 1;
    if (buttonId || token || (step && hasVariations)) event.preventDefault();
  });
}
