// The column that teaches: how this game is won, and how each unusual piece in it moves.

import { byId, capitalised, fill, html } from "./dom.js";
import { ARMIES, GAMES, MUSKETEERS, opposite } from "./lore.js";
import { diagramKey, moveDiagram, picture } from "./pictures.js";

/** @import { Session } from "./session.js" */
/** @import { Color, Fairy } from "./types.js" */

/** @param {Session} session */
export function drawGuide(session) {
  const { armies, fairies, phase } = session.shown.position;
  const { game, bottom } = session.sitting;
  const about = GAMES[game.variant];
  const inPlay = phase === "pick" ? [] : fairies;
  const sides = armies?.white === armies?.black ? [bottom] : [opposite(bottom), bottom];
  fill(
    byId("guide"),
    html(
      "section",
      {},
      html("h1", {}, about?.title ?? capitalised(game.variant)),
      about && html("p", {}, about.summary),
    ),
    inPlay.length > 0 &&
      html(
        "section",
        {},
        ...inPlay.map((fairy) => fairyEntry(fairy, bottom, game.variant)),
        diagramKey(),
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

/**
 * @param {Fairy} fairy
 * @param {Color} color
 * @param {string} variant
 */
export function fairyEntry(fairy, color, variant) {
  const text = (variant === "musketeer" && MUSKETEERS[fairy.kind]) || `Betza ${fairy.betza}`;
  return html(
    "div.fairy",
    {},
    entry(fairy.kind, picture(fairy.kind, color, fairy.letter), text),
    moveDiagram(fairy, color),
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
