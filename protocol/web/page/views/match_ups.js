// The table of how the armies have scored against each other, shown below their cards.

import { capitalised, html } from "./dom.js";
import { picture } from "./pictures.js";
import { ARMIES, opposite } from "./rules_text.js";

/** @import { Color, Position } from "../state/types.js" */

/** A score this far from 50% has the full colour. */
const FULL_COLOR_MARGIN = 40;

/** @type {(army: string, color: Color) => SVGElement} */
const emblem = (army, color) => picture(ARMIES[army].emblem, color);

/** @param {number} score In percent. */
function scoreCell(score) {
  const cell = html(`td.${score < 50 ? "worse" : "better"}`, {}, String(Math.round(score)));
  cell.style.setProperty(
    "--strength",
    String(Math.min(1, Math.abs(score - 50) / FULL_COLOR_MARGIN)),
  );
  return cell;
}

/**
 * Null if this game has not been measured.
 * @param {Position} position
 */
export function matchUpTable({ matchUps, actions, actor }) {
  if (!matchUps) return null;
  const armies = actions.map(({ token }) => token);
  const columns = armies.map((army) => {
    const name = `Against ${ARMIES[army].title}`;
    return html(
      "th",
      { scope: "col", title: name, "aria-label": name },
      emblem(army, opposite(actor)),
    );
  });
  const rows = armies.map((ours) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, emblem(ours, actor), ARMIES[ours].title),
      ...armies.map((theirs) => scoreCell(matchUps[ours][theirs])),
    ),
  );
  return html(
    "table.match-ups",
    {},
    html("caption", {}, `${capitalised(actor)}’s score in percent, in Riposte’s own games`),
    html("tr", {}, html("td", {}, "against"), ...columns),
    ...rows,
  );
}
