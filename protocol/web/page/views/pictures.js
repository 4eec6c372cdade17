// Draws pieces and stones.

import { byId, pluralize, html, svg } from "./dom.js";
import { pieceName } from "./rules_text.js";

/** @import { Color, Piece, Position } from "../state/types.js" */

/** Inlines pieces.svg, so that style sheets can colour the pieces. */
export async function loadPieces() {
  const source = await (await fetch("pieces.svg")).text();
  const artwork = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  byId("artwork").append(artwork);
}

/**
 * @param {string} name
 * @param {Color} color
 * @param {string} letter Written on a disc for a piece that has no picture.
 */
export function picture(name, color, letter = "") {
  const id = name.replaceAll(" ", "-");
  const isDrawn = byId("artwork").querySelector(`#${CSS.escape(id)}`) !== null;
  return svg(
    "svg",
    {
      class: `piece ${color}`,
      viewBox: "0 0 100 100",
      "aria-hidden": "true",
      "data-piece": `${color} ${name}`,
    },
    svg("use", { href: `#${isDrawn ? id : "unknown"}` }),
    !isDrawn && svg("text", { x: 50, y: 62 }, letter),
  );
}

/** @type {(piece: Piece, position: Pick<Position, "armies">) => SVGElement} */
export const piecePicture = (piece, position) =>
  picture(pieceName(piece, position), piece.color, piece.letter);

/**
 * @param {number} count
 * @param {number} places The number of slots. Those beyond `count` are drawn empty.
 */
export function stones(count, places = count) {
  const row = Array.from({ length: places }, (_, index) =>
    html(index < count ? "i.stone" : "i.stone.spent"),
  );
  const label = pluralize(count, "stone");
  return html("span.stones", { role: "img", "aria-label": label, title: label }, ...row);
}
