// Draws pieces, stones and the diagram of a piece's moves.

import { byId, counted, html, svg } from "./dom.js";
import { pieceName } from "./lore.js";

/** @import { Color, Fairy, Piece, Position } from "./types.js" */

/** Puts the artwork into the page, where style sheets can reach it. */
export async function loadPieces() {
  const source = await (await fetch("/pieces.svg")).text();
  const artwork = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  byId("artwork").append(artwork);
}

/**
 * @param {string} name
 * @param {Color} color
 * @param {string} letter Written on a pawn for a piece that has no picture.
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
    !isDrawn && svg("text", { x: 50, y: 58 }, letter),
  );
}

/** @type {(piece: Piece, position: Position) => SVGElement} */
export const piecePicture = (piece, position) =>
  picture(pieceName(piece, position), piece.color, piece.letter);

/**
 * @param {number} count
 * @param {number} places Those beyond `count` are drawn empty.
 */
export function stones(count, places = count) {
  const row = Array.from({ length: places }, (_, index) =>
    html(index < count ? "i.stone" : "i.stone.spent"),
  );
  const label = counted(count, "stone");
  return html("span.stones", { role: "img", "aria-label": label, title: label }, ...row);
}

/**
 * @param {Fairy} fairy
 * @param {Color} color
 */
export function moveDiagram(fairy, color) {
  const squares = Array.from({ length: 49 }, (_, index) => {
    const [x, y] = [(index % 7) - 3.5, Math.floor(index / 7) - 3.5];
    return svg("rect", { x, y, width: 1, height: 1, class: index % 2 ? "dark" : "light" });
  });
  const slides = fairy.slides.flatMap(([files, ranks]) => {
    const length = fairy.slidesOn ? 2 : 1;
    return [
      svg("line", { class: "slide", x2: files * length, y2: -ranks * length }),
      svg("circle", { class: "slide", cx: files, cy: -ranks, r: 0.2 }),
    ];
  });
  const leaps = fairy.leaps.map(([files, ranks]) =>
    svg("circle", { class: "leap", cx: files, cy: -ranks, r: 0.28 }),
  );
  const piece = picture(fairy.kind, color, fairy.letter);
  for (const [name, value] of Object.entries({ x: -0.65, y: -0.7, width: 1.3, height: 1.3 })) {
    piece.setAttribute(name, String(value));
  }
  const attributes = {
    class: "diagram",
    viewBox: "-3.5 -3.5 7 7",
    role: "img",
    "aria-label": `Betza ${fairy.betza}`,
  };
  return svg("svg", attributes, ...squares, ...slides, ...leaps, piece);
}

export const diagramKey = () =>
  html("p.key", {}, html("i.leap"), "leaps over anything", html("i.slide"), "slides until blocked");
