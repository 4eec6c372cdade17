// The bar for each player: name, army, stones, pieces in hand and clock.

import { ratingBadge } from "../rating/rating_view.js";
import { clockText } from "../record/clock.js";
import { byId, fill, html } from "./dom.js";
import { piecePicture, stones } from "./pictures.js";
import { ARMIES, COLORS, playerName } from "./rules_text.js";

/** @import { Session } from "../state/session.js" */

const MAX_STONES = 6;
const LOW_TIME = 20_000;

/** @param {Session} session */
export function drawPlayers(session) {
  const position = session.shown;
  const { bottom, engines } = session.savedGame;

  for (const color of COLORS) {
    const name = playerName(session.record, color);
    const bar = byId(color === bottom ? "player-bottom" : "player-top");
    const playsEngine = engines.length === 1 && engines[0] !== color;
    const inHand = position.waiting.filter(({ piece, gate }) => piece.color === color && !gate);
    bar.classList.toggle(
      "acting",
      color === position.actor && !(session.isAtEnd && session.ending),
    );
    fill(
      bar,
      html(`i.side.${color}`, { role: "img", "aria-label": color }),
      html(
        "div.who",
        {},
        html(
          "div.title",
          {},
          html("b.name", { title: name }, name),
          playsEngine && ratingBadge(session.savedGame),
        ),
        position.armies && html("span", {}, ARMIES[position.armies[color]].title),
      ),
      inHand.length > 0 &&
        html("span.hand", {}, ...inHand.map(({ piece }) => piecePicture(piece, position))),
      position.hasDuels && stones(position.stones[color], MAX_STONES),
      session.clock && html("span.clock", { id: `clock-${color}`, role: "timer" }),
    );
  }
  drawClocks(session);
}

/** @param {Session} session */
export function drawClocks(session) {
  const times = session.timesLeft(performance.now());
  if (!times) return;
  for (const color of COLORS) {
    const face = document.getElementById(`clock-${color}`);
    if (!face) continue;
    face.textContent = clockText(times[color]);
    face.classList.toggle("running", session.clock?.running === color);
    face.classList.toggle("low", times[color] < LOW_TIME);
  }
}
