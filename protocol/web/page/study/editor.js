// The position editor's state, and the clicks and keys that change it. The server says what is legal.

import * as api from "../state/api.js";
import { SQUARES, STEPS } from "../views/board.js";
import { variantOptions } from "../dialogs/dialogs.js";
import { byId, dialog, field, fill, messageOf, onClick, toast } from "../views/dom.js";
import { drawEditor, ERASER, HAND } from "../views/editor_view.js";
import { newScore } from "../state/edits.js";
import { offerNewGame } from "../dialogs/new_game.js";
import { friendly, seated } from "../state/open_game.js";

/** @import { Session } from "../state/session.js" */
/** @import { Draft, Ending, Game, Start, Variant } from "../state/types.js" */

const COUNTERS = /** @type {const} */ (["moveNumber", "halfmoves"]);

export class Editor {
  #variants;
  draft = /** @type {Draft} */ ({});
  tool = HAND;
  /** @type {string | null} The square whose piece the hand holds. */
  held = null;
  /** The square that Tab reaches. */
  focused = "e4";
  /** @type {{start: Start, fen: string, ending: Ending | null} | null} */
  accepted = null;
  /** Why the draft is not legal. */
  fault = "";

  /** @param {Variant[]} variants */
  constructor(variants) {
    this.#variants = variants;
  }

  get variant() {
    return /** @type {Variant} */ (this.#variants.find(({ name }) => name === this.draft.variant));
  }

  /** @param {Game} game */
  async take(game) {
    const draft = await api.draft(game);
    this.tool = HAND;
    field("editor-variant").value = draft.variant;
    for (const name of COUNTERS) field(`editor-${name}`).value = String(draft[name]);
    await this.change(draft);
  }

  /** The start position, with the armies that are chosen. */
  reset() {
    const { variant, armies } = this.draft;
    return this.take({ variant, fen: null, tokens: armies ? [armies.white, armies.black] : [] });
  }

  clear() {
    const reserves = this.draft.reserves.map(({ letter }) => ({ letter, white: "-", black: "-" }));
    return this.change({ board: {}, castling: [], gates: [], enPassant: "", reserves });
  }

  /** @param {Partial<Draft>} changes */
  async change(changes) {
    const draft = { ...this.draft, ...changes };
    Object.assign(this, { draft, held: null, accepted: null });
    drawEditor(this);
    const verdict = await api.setUp(draft).then(
      (accepted) => ({ accepted, fault: "" }),
      (error) => ({ fault: messageOf(error) }),
    );
    if (draft === this.draft) drawEditor(Object.assign(this, verdict));
  }

  /** @param {string} tool */
  choose(tool) {
    drawEditor(Object.assign(this, { tool, held: null }));
  }

  /** @param {string} square */
  touch(square) {
    const { tool, held } = this;
    const { board } = this.draft;
    this.focused = square;
    if (tool !== HAND)
      return this.#put({ [square]: tool === ERASER || board[square] === tool ? undefined : tool });
    if (held && held !== square) return this.#put({ [held]: undefined, [square]: board[held] });
    this.held = !held && board[square] ? square : null;
    return drawEditor(this);
  }

  /** @param {KeyboardEvent} event On the board: an arrow, a piece's letter, or Delete. */
  press(event) {
    const { key, target } = event;
    const square = target instanceof HTMLElement && target.dataset.key;
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, index] = [STEPS[key], SQUARES.indexOf(square)];
    this.focused = square;
    if (step) {
      const [column, row] = [(index % 8) + step[0], (index >> 3) + step[1]];
      if (Math.min(column, row) >= 0 && Math.max(column, row) < 8)
        this.focused = SQUARES[row * 8 + column];
      drawEditor(this);
      /** @type {HTMLElement} */ (
        byId("editor-board").children[SQUARES.indexOf(this.focused)]
      ).focus();
    } else if (key === "Delete" || key === "Backspace") {
      this.#put({ [square]: undefined });
    } else if (this.variant.pieces.some(({ letter }) => letter === key.toUpperCase())) {
      this.#put({ [square]: key });
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Draft["board"]} changes A right goes with the piece that had it. */
  #put(changes) {
    const { board, castling, gates } = this.draft;
    /** @param {string} square */
    const stays = (square) => !(square in changes);
    return this.change({
      board: { ...board, ...changes },
      castling: castling.filter(stays),
      gates: gates.filter(stays),
    });
  }
}

/**
 * @param {Session} session
 * @param {Variant[]} variants
 */
export function connectEditor(session, variants) {
  const editor = new Editor(variants);
  /** @param {boolean} plays */
  const finish = async (plays) => {
    if (!editor.accepted) return;
    await session.open(seated(friendly(newScore(editor.accepted.start))));
    dialog("editor-dialog").close();
    if (plays) offerNewGame(true);
  };
  fill(byId("editor-variant"), ...variantOptions(variants));
  byId("editor-variant").addEventListener("change", () => {
    const game = { variant: field("editor-variant").value, fen: null, tokens: [] };
    editor.take(game).catch((error) => toast(messageOf(error)));
  });
  for (const name of COUNTERS) {
    const input = field(`editor-${name}`);
    input.addEventListener("input", () => editor.change({ [name]: Number(input.value) }));
  }
  byId("editor-board").addEventListener("keydown", (event) => editor.press(event));
  onClick("open-editor", async () => {
    await editor.take(session.shownGame);
    dialog("editor-dialog").showModal();
  });
  onClick("editor-reset", () => editor.reset());
  onClick("editor-clear", () => editor.clear());
  onClick("editor-study", () => finish(false));
  onClick("editor-play", () => finish(true));
}
