// The guide beside the board: how this game is won, and how each of its unusual pieces moves.

import { byId, capitalised, fill, html } from "./dom.js";
import { ARMIES, gameSummary, gameTitle, MUSKETEERS, opposite } from "./rules_text.js";
import { diagramKey, moveDiagram } from "./move_diagram.js";
import { picture } from "./pictures.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, Fairy, Layout } from "../state/types.js" */

/** The guide is rebuilt only when this changes, because its diagrams are large. */
let drawnKey = "";

/** @param {Session} session */
export function drawGuide(session) {
  const { armies, fairies, phase, layout } = session.shown;
  const { bottom } = session.savedGame;
  const { variant } = session.record.start;
  const summary = gameSummary(variant, session.shown);
  const inPlay = phase === "pick" ? [] : fairies;
  const sides = armies?.white === armies?.black ? [bottom] : [opposite(bottom), bottom];
  const key = JSON.stringify([variant, bottom, armies, inPlay]);
  if (key === drawnKey) return;
  drawnKey = key;
  fill(
    byId("guide"),
    html("section", {}, html("h1", {}, gameTitle(variant)), summary && html("p", {}, summary)),
    inPlay.length > 0 &&
      html(
        "section",
        {},
        ...inPlay.map((fairy) => fairyEntry(fairy, bottom, layout)),
        diagramKey(inPlay),
      ),
    ...(armies ? sides.map((color) => armyEntry(armies[color], color)) : []),
  );
}

/**
 * @param {string} name
 * @param {Element} drawing
 * @param {string} text
 */
const entry = (name, drawing, text) =>
  html(
    "div.entry",
    {},
    drawing,
    html("div", {}, html("b", {}, capitalised(name)), html("p", {}, text)),
  );

/** @type {(fairy: Fairy, layout: Layout) => string} */
export const movesText = ({ kind, words, betza }, layout) =>
  (layout === "musketeer" && MUSKETEERS[kind]) ||
  (words === betza ? `Betza ${betza}` : `${capitalised(words)}.`);

/**
 * @param {Fairy} fairy
 * @param {Color} bottom
 * @param {Layout} layout
 */
export function fairyEntry(fairy, bottom, layout) {
  const color = fairy.owner ?? bottom;
  return html(
    "div.fairy",
    {},
    entry(fairy.kind, picture(fairy.kind, color, fairy.letter), movesText(fairy, layout)),
    moveDiagram(fairy, color, color !== bottom),
  );
}

/**
 * @param {string} army
 * @param {Color} color
 */
export function armyEntry(army, color) {
  const { title, summary, pieces } = ARMIES[army];
  const entries = Object.values(pieces).map(([name, text]) =>
    entry(name, picture(name, color), text),
  );
  return html(
    "section",
    {},
    html("h2", {}, title),
    ...(entries.length > 0 ? entries : [html("p", {}, summary)]),
  );
}
