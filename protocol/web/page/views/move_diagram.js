// Draws the diagram of a piece's moves, and the key to its marks.

import { html, svg } from "./dom.js";
import { picture } from "./pictures.js";

/** @import { Color, Fairy, Mark } from "../state/types.js" */

const MIN_RADIUS = 3;

/** Each kind of move has its own shape, so that the diagram does not depend on colour. */
const MOVE_STYLES = {
  leap: { words: "leaps over anything", outline: "M-.3 0a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0z" },
  slide: {
    words: "slides until blocked",
    outline: "M-.22 0a.22 .22 0 1 0 .44 0a.22 .22 0 1 0-.44 0z",
  },
  hop: { words: "hops over one piece", outline: "M0-.38 .38 0 0 .38-.38 0z" },
  lame: { words: "leaps unless blocked on the way", outline: "M-.27-.27h.54v.54h-.54z" },
};

/** @param {Pick<Mark, "way" | "mode" | "first">} mark */
const symbol = ({ way, mode, first }) =>
  svg(
    "g",
    { class: `mark ${way} ${mode}` },
    svg("path", { d: MOVE_STYLES[way].outline }),
    mode === "capture" && svg("path", { class: "cross", d: "M-.15-.15l.3 .3m0-.3l-.3 .3" }),
    first && svg("path", { class: "first", d: "M.26-.36l.12-.1v.4" }),
  );

const continuationArrow = () => svg("path", { class: "onward", d: "M.1-.36 .52 0 .1 .36z" });

/**
 * @param {Mark} mark
 * @param {Mark[]} marks All marks. Those on the same square are drawn side by side.
 */
function markOnSquare(mark, marks) {
  const { files, ranks, goesOn } = mark;
  const onSameSquare = marks.filter((other) => other.files === files && other.ranks === ranks);
  const shift = (onSameSquare.indexOf(mark) + 0.5) / onSameSquare.length - 0.5;
  const scale = Math.min(1, 1.4 / onSameSquare.length);
  const angle = (Math.atan2(-ranks, files) * 180) / Math.PI;
  return svg(
    "g",
    { transform: `translate(${files} ${-ranks})` },
    goesOn && svg("g", { transform: `rotate(${angle})` }, continuationArrow()),
    svg("g", { transform: `translate(${shift} 0) scale(${scale})` }, symbol(mark)),
  );
}

/**
 * @param {Fairy} fairy
 * @param {Color} color
 * @param {boolean} movesDown For a piece of the side at the top of the screen.
 */
export function moveDiagram(fairy, color, movesDown = false) {
  const sign = movesDown ? -1 : 1;
  const marks = fairy.marks.map((mark) => ({
    ...mark,
    files: sign * mark.files,
    ranks: sign * mark.ranks,
  }));
  const distances = marks.flatMap(({ files, ranks }) => [Math.abs(files), Math.abs(ranks)]);
  const size = 2 * Math.max(MIN_RADIUS, ...distances) + 1;
  const edge = -size / 2;
  const squares = Array.from({ length: size * size }, (_, index) => {
    const [x, y] = [edge + (index % size), edge + Math.floor(index / size)];
    return svg("rect", { x, y, width: 1, height: 1, class: index % 2 ? "dark" : "light" });
  });
  const tracks = marks
    .filter(({ way }) => way === "slide")
    .map(({ files, ranks }) => svg("line", { class: "track", x2: files, y2: -ranks }));
  const piece = picture(fairy.kind, color, fairy.letter);
  for (const [name, value] of Object.entries({ x: -0.65, y: -0.7, width: 1.3, height: 1.3 })) {
    piece.setAttribute(name, String(value));
  }
  const attributes = {
    class: "diagram",
    viewBox: `${edge} ${edge} ${size} ${size}`,
    role: "img",
    "aria-label": `Moves: ${fairy.words}`,
  };
  const symbols = marks.map((mark) => markOnSquare(mark, marks));
  return svg("svg", attributes, ...squares, ...tracks, ...symbols, piece);
}

/** @param {Fairy[]} fairies Only the marks of their diagrams are explained. */
export function diagramKey(fairies) {
  const marks = fairies.flatMap((fairy) => fairy.marks);
  /** @type {(test: (mark: Mark) => boolean, words: string, draw?: () => Element) => Element[]} */
  const entry = (test, words, draw) => {
    const sample = marks.find(test);
    if (!sample) return [];
    const icon = svg("svg", { viewBox: "-.55 -.55 1.1 1.1", "aria-hidden": "true" });
    icon.append(draw?.() ?? symbol(sample));
    return [html("span", {}, icon, words)];
  };
  const ways = /** @type {Mark["way"][]} */ (Object.keys(MOVE_STYLES));
  return html(
    "p.key",
    {},
    ...ways.flatMap((way) =>
      entry(
        (mark) => mark.way === way,
        MOVE_STYLES[way].words,
        () => symbol({ way, mode: "both", first: false }),
      ),
    ),
    ...entry(({ mode }) => mode === "move", "only moves"),
    ...entry(({ mode }) => mode === "capture", "only captures"),
    ...entry(({ first }) => first, "only from the pawns’ rank"),
    ...entry(
      ({ goesOn }) => goesOn,
      "and so on",
      () => svg("g", { transform: "translate(-.3 0)" }, continuationArrow()),
    ),
  );
}
