// Turns clicks, drags and keys on the board into actions.

import { STEPS } from "./board.js";
import { byId, capitalised, fill, html } from "./dom.js";
import { piecePicture } from "./pictures.js";
import { pieceName } from "./rules_text.js";

/** @import { Board } from "./board.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Action, Position } from "../state/types.js" */

const DRAG_THRESHOLD = 4;

export class BoardInput {
  #board;
  #session;
  /** @type {Position | null} */
  #position = null;
  #wasOver = false;
  /** @type {string | null} */
  #selected = null;
  /** @type {{piece: SVGElement, x: number, y: number, wasSelected: boolean} | null} */
  #drag = null;

  /**
   * @param {Board} board
   * @param {Session} session
   */
  constructor(board, session) {
    this.#board = board;
    this.#session = session;
    const { element } = board;
    element.addEventListener("pointerdown", (event) => this.#onPointerDown(event));
    element.addEventListener("pointermove", (event) => this.#onPointerMove(event));
    element.addEventListener("pointerup", (event) => this.#onPointerUp(event));
    element.addEventListener("pointercancel", () => this.#endDrag());
    element.addEventListener("pointerleave", () => this.#preview(null));
    element.addEventListener("keydown", (event) => this.#moveFocus(event));
    // The mouse leaves the focus alone, so that the arrow keys still step through the game.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("click", (event) => {
      const isFromKeyboard = event.detail === 0;
      if (isFromKeyboard) this.#activate(this.#squareOf(event));
    });
    byId("choice").addEventListener(
      "pointerdown",
      (event) => event.target === byId("choice") && this.cancel(),
    );
    addEventListener("focusin", ({ target }) => {
      const hasLeft = target instanceof Node && !byId("choice").contains(target);
      if (hasLeft && byId("choice").hasChildNodes()) this.cancel();
    });
  }

  /** Call it after the board is drawn. */
  update() {
    const position = this.#session.shown;
    const isOver = this.#session.ending !== null;
    const isStale = position !== this.#position || isOver !== this.#wasOver;
    if (isStale || this.#selectedMoves().length === 0) this.cancel();
    [this.#position, this.#wasOver] = [position, isOver];
    this.#board.mark(
      "movable",
      this.#session.actions.map(({ from }) => from),
    );
  }

  cancel() {
    this.#endDrag();
    this.#select(null);
    fill(byId("choice"));
  }

  #selectedMoves() {
    return this.#session.actions.filter(
      ({ type, from }) => type === "move" && from === this.#selected,
    );
  }

  /**
   * The moves that a click on this square plays. A rampage can also be played by a click on an
   * enemy victim, and castling by a click on the rook.
   * @param {string | null} square
   */
  #movesTo(square) {
    if (!square) return [];
    const { board, actor } = this.#session.shown;
    const direct = this.#selectedMoves().filter(({ target }) => target === square);
    const isEnemy = board[square]?.color !== actor;
    return direct.length > 0
      ? direct
      : this.#selectedMoves().filter(
          ({ rook, captured }) => rook === square || (isEnemy && captured.includes(square)),
        );
  }

  /** @param {string | null} square */
  #select(square) {
    this.#selected = square;
    const moves = this.#selectedMoves();
    this.#board.mark("selected", [square]);
    this.#board.mark(
      "target",
      moves.map(({ target }) => target),
    );
    this.#board.mark(
      "threatened",
      moves.flatMap(({ captured }) => (captured.length > 1 ? captured : [])),
    );
    this.#preview(null);
  }

  /** @param {string | null} square Marks what a move there destroys, unless it is a plain capture. */
  #preview(square) {
    const [move] = this.#movesTo(square);
    const { board, actor } = this.#session.shown;
    const isPlain = move?.captured.every(
      (victim) => victim === move.target && board[victim]?.color !== actor,
    );
    const { proposal } = this.#session;
    this.#board.mark("aimed", move ? [move.target] : []);
    this.#board.mark("doomed", proposal?.captured ?? (move && !isPlain ? move.captured : []));
  }

  /** @param {string | null} square */
  #activate(square) {
    const { actions, shown } = this.#session;
    this.#session.cancelProposal();
    const placement = actions.find(({ type, target }) => type === "place" && target === square);
    const choices = placement ? [placement] : this.#movesTo(square);
    if (choices.length > 1) return this.#showChooser(choices);
    if (choices.length === 1) this.#session.play(choices[0].token);
    const isOwn = square && shown.board[square]?.color === shown.actor;
    const canSelect = choices.length === 0 && isOwn && actions.some(({ from }) => from);
    this.#select(canSelect && square !== this.#selected ? square : null);
  }

  /** @param {Action[]} choices Moves between the same squares, such as promotions. */
  #showChooser(choices) {
    const position = this.#session.shown;
    const buttons = choices.map(({ brings, piece, token }) => {
      const shown = brings ?? piece;
      const attributes = { "data-token": token, click: () => this.#session.play(token) };
      return html(
        "button",
        attributes,
        shown && piecePicture(shown, position),
        shown && capitalised(pieceName(shown, position)),
      );
    });
    fill(
      byId("choice"),
      html("div.choices", { role: "dialog", "aria-label": "Choose a piece" }, ...buttons),
    );
    buttons[0].focus();
  }

  /** @param {Event} event */
  #squareOf(event) {
    return (event.target instanceof HTMLElement && event.target.dataset.square) || null;
  }

  /** @param {PointerEvent} event */
  #squareUnder({ clientX, clientY }) {
    const { left, top, width } = this.#board.element.getBoundingClientRect();
    return this.#board.squareAt(
      Math.floor(((clientX - left) * 8) / width),
      Math.floor(((clientY - top) * 8) / width),
    );
  }

  /** @param {PointerEvent} event */
  #onPointerDown(event) {
    if (event.button !== 0) return this.cancel();
    const square = this.#squareUnder(event);
    const wasSelected = square === this.#selected;
    if (!wasSelected) this.#activate(square);
    const piece =
      square && square === this.#selected && this.#board.cell(square).querySelector("svg");
    if (!piece) return;
    this.#drag = { piece, x: event.clientX, y: event.clientY, wasSelected };
    this.#board.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #onPointerMove(event) {
    this.#preview(this.#squareUnder(event));
    if (!this.#drag || !this.#selected) return;
    const { piece, x, y } = this.#drag;
    if (!piece.style.translate && Math.hypot(event.clientX - x, event.clientY - y) < DRAG_THRESHOLD)
      return;
    const { left, top, width } = this.#board.cell(this.#selected).getBoundingClientRect();
    piece.style.translate = `${event.clientX - left - width / 2}px ${event.clientY - top - width / 2}px`;
    piece.classList.add("dragged");
  }

  /** @param {PointerEvent} event */
  #onPointerUp(event) {
    if (!this.#drag) return;
    const square = this.#squareUnder(event);
    const staysSelected = square === this.#selected && !this.#drag.wasSelected;
    const moves = this.#movesTo(square);
    this.#drag = null;
    // A piece dropped on its target stays there until the new position is drawn.
    if (moves.length !== 1) this.#endDrag();
    if (moves.length > 0) this.#activate(square);
    else if (!staysSelected) this.#select(null);
  }

  #endDrag() {
    this.#drag = null;
    for (const piece of this.#board.element.querySelectorAll("svg")) {
      piece.style.translate = "";
      piece.classList.remove("dragged");
    }
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const [step, square] = [STEPS[event.key], this.#squareOf(event)];
    if (!step || !square) return;
    event.preventDefault();
    const { column, row } = this.#board.placeOf(square);
    const next = this.#board.squareAt(column + step[0], row + step[1]);
    if (!next) return;
    this.#board.cell(square).tabIndex = -1;
    this.#board.cell(next).tabIndex = 0;
    this.#board.cell(next).focus();
    this.#preview(next);
  }
}
