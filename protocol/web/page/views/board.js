// Draws the board: squares, pieces, the gates behind the back ranks, marks and arrows.

import { byId, fill, html, svg } from "./dom.js";
import { piecePicture } from "./pictures.js";
import { COLORS, opposite, pieceName } from "./rules_text.js";

/** @import { Action, Color, Position } from "../state/types.js" */
/** @typedef {{from: string, to: string, style: string}} Arrow */

export const FILES = [..."abcdefgh"];
export const SQUARES = [..."87654321"].flatMap((rank) => FILES.map((file) => file + rank));
const SLIDE = { duration: 170, easing: "ease-out" };

/** @type {Record<string, number[] | undefined>} The step in screen columns and rows for each arrow key. */
export const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @param {number} index In `SQUARES`. */
export const squareColor = (index) => ((index + (index >> 3)) % 2 ? "dark" : "light");

/** @type {(action: Action | null, style: string) => Arrow[]} */
export const arrowFor = (action, style) =>
  action?.target ? [{ from: action.from ?? action.target, to: action.target, style }] : [];

export class Board {
  element = byId("squares");
  /** @type {Color | null} */
  #bottom = null;
  /** @type {Map<string, Arrow[]>} */
  #arrows = new Map();
  #cells = new Map(
    SQUARES.map((square, index) => [
      square,
      html(`button.square.${squareColor(index)}`, {
        "data-square": square,
        tabindex: square === "e2" ? 0 : -1,
      }),
    ]),
  );

  /** @param {string} square */
  cell(square) {
    return /** @type {HTMLElement} */ (this.#cells.get(square));
  }

  /** Focuses the square that had the focus last. */
  focus() {
    [...this.#cells.values()].find((cell) => cell.tabIndex === 0)?.focus();
  }

  /**
   * The square in this column and row of the screen, if there is one.
   * @param {number} column
   * @param {number} row
   */
  squareAt(column, row) {
    if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return null;
    return SQUARES[this.#bottom === "white" ? row * 8 + column : 63 - row * 8 - column];
  }

  /** @param {string} square */
  placeOf(square) {
    const index = this.#bottom === "white" ? SQUARES.indexOf(square) : 63 - SQUARES.indexOf(square);
    return { column: index % 8, row: index >> 3 };
  }

  /**
   * @param {Position} position
   * @param {Color} bottom
   */
  draw(position, bottom) {
    if (bottom !== this.#bottom) this.#orient(bottom);
    this.#drawPieces(position);
    const lastMove = position.lastTurn.flatMap(({ from, target }) =>
      from && target ? [from, target] : [],
    );
    this.mark("last", lastMove);
    this.mark("check", position.checks);
    const { duel, destroyed } = position;
    this.mark("destroyed", destroyed);
    this.mark("contested", duel ? [duel.square] : []);
    this.setArrows("duel", duel ? [{ from: duel.from, to: duel.square, style: "attack" }] : []);
  }

  /**
   * @param {Position} position
   * @param {Action[]} actions A gate that one of these places a musketeer in is a button.
   * @param {(token: string) => void} play
   */
  drawGates(position, actions, play) {
    for (const color of COLORS) {
      const files = this.#bottom === "white" ? FILES : FILES.toReversed();
      const gates = files.map((file) => {
        const square = file + (color === "white" ? 1 : 8);
        const piece = position.waiting.find(({ gate }) => gate === square)?.piece;
        const action = actions.find(({ type, target }) => type === "place" && target === square);
        if (action?.piece) {
          const label = `Place the ${action.piece.kind} behind ${square}`;
          const attributes = {
            "data-token": action.token,
            "aria-label": label,
            click: () => play(action.token),
          };
          return html("button.gate.open", attributes, piecePicture(action.piece, position));
        }
        if (!piece) return html("div.gate");
        const label = `The ${piece.color} ${piece.kind} waits behind ${square}`;
        return html(
          "div.gate.held",
          { role: "img", "aria-label": label, title: label },
          piecePicture(piece, position),
        );
      });
      fill(byId(color === this.#bottom ? "gates-bottom" : "gates-top"), ...gates);
    }
  }

  /**
   * Sets a CSS class on these squares and removes it from all others.
   * @param {string} name
   * @param {(string | null)[]} squares
   */
  mark(name, squares) {
    for (const [square, cell] of this.#cells) cell.classList.toggle(name, squares.includes(square));
  }

  /**
   * @param {string} owner Replaces the arrows that were set under this name.
   * @param {Arrow[]} arrows
   */
  setArrows(owner, arrows) {
    this.#arrows.set(owner, arrows);
    fill(byId("arrows"), ...[...this.#arrows.values()].flat().map((arrow) => this.#arrow(arrow)));
  }

  /** @param {Color} bottom */
  #orient(bottom) {
    this.#bottom = bottom;
    const order = bottom === "white" ? SQUARES : SQUARES.toReversed();
    order.forEach((square, index) => {
      this.cell(square).dataset.file = index >= 56 ? square[0] : "";
      this.cell(square).dataset.rank = index % 8 === 0 ? square[1] : "";
    });
    this.element.replaceChildren(...order.map((square) => this.cell(square)));
    byId("stage").classList.remove(`${opposite(bottom)}-below`);
    byId("stage").classList.add(`${bottom}-below`);
  }

  /** @param {Position} position */
  #drawPieces(position) {
    /** @type {{square: string, name: string}[]} */
    const left = [];
    const arrived = [];
    for (const [square, cell] of this.#cells) {
      const piece = position.board[square];
      const name = piece && `${piece.color} ${pieceName(piece, position)}`;
      const note = position.destroyed.includes(square) && "destroyed";
      cell.ariaLabel = [square, name, note].filter(Boolean).join(", ");
      const old = cell.querySelector("svg");
      if (old?.dataset.piece === name) continue;
      // A piece that was dragged is already where it belongs.
      if (old?.dataset.piece && !old.style.translate)
        left.push({ square, name: old.dataset.piece });
      fill(cell, piece && piecePicture(piece, position));
      if (name) arrived.push({ square, name });
    }
    if (arrived.length > 3 || matchMedia("(prefers-reduced-motion)").matches) return;
    for (const { square, name } of arrived) {
      const origin = left.find((piece) => piece.name === name);
      if (origin) this.#slide(origin.square, square);
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #slide(from, to) {
    const [start, end] = [this.placeOf(from), this.placeOf(to)];
    const translate = `${(start.column - end.column) * 100}% ${(start.row - end.row) * 100}%`;
    this.cell(to).firstElementChild?.animate(
      { translate: [translate, "0 0"], zIndex: [3, 3] },
      SLIDE,
    );
  }

  /** @param {Arrow} arrow An arrow from a square to itself is drawn as a ring. */
  #arrow({ from, to, style }) {
    const [start, end] = [this.placeOf(from), this.placeOf(to)];
    const [x, y] = [start.column + 0.5, start.row + 0.5];
    if (from === to) return svg("circle", { class: style, cx: x, cy: y, r: 0.45 });
    const [across, down] = [end.column - start.column, end.row - start.row];
    const neck = Math.hypot(across, down) - 0.45;
    const shaft = style === "other" ? 0.05 : 0.085;
    return svg("path", {
      class: style,
      d: `M.28 ${-shaft}H${neck}V${-shaft - 0.15}L${neck + 0.38} 0L${neck} ${shaft + 0.15}V${shaft}H.28z`,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
    });
  }
}
