// The position editor's state, and the clicks and keys that change it. The engine checks legality.

import { confirmFirst } from "../dialogs/confirm_dialog.js";
import { offerNewGame } from "../dialogs/new_game.js";
import { listedName, variantOptions } from "../dialogs/variant_options.js";
import * as api from "../state/api.js";
import { newRecord } from "../record/edits.js";
import { twoPlayerGame, toOpenGame } from "../state/open_game.js";
import { SQUARES, STEPS } from "../views/board.js";
import { byId, dialog, field, fill, html, messageOf, onClick, toast } from "../views/dom.js";
import { drawEditor, ERASE_TOOL, MOVE_TOOL } from "../views/editor_view.js";
import { connectDragging } from "./editor_drag.js";
import { canHold, letterAt, withoutPiece, withPiece } from "./editor_pieces.js";

/** @import { Session } from "../state/session.js" */
/** @import { Draft, Ending, Game, Position, Start, Variant } from "../state/types.js" */

const COUNTERS = /** @type {const} */ (["moveNumber", "halfmoves"]);

export class Editor {
  #variants;
  draft = /** @type {Draft} */ ({});
  /** `MOVE_TOOL`, `ERASE_TOOL`, or the FEN letter of a piece. */
  tool = MOVE_TOOL;
  /** @type {string | null} The place of the piece that the next click moves. */
  selected = null;
  /** The square that Tab reaches. */
  focused = "e4";
  /** @type {{start: Start, fen: string, ending: Ending | null} | null} Null unless it is legal. */
  accepted = null;
  /** Why the draft is not legal. */
  error = "";
  /** Whether the draft differs from the position on the board. */
  isEdited = false;
  /** Whether the draft is a start position, which is no loss to replace. */
  isStartPosition = false;

  /** @param {Variant[]} variants */
  constructor(variants) {
    this.#variants = variants;
  }

  get variant() {
    return /** @type {Variant} */ (this.#variants.find(({ name }) => name === this.draft.variant));
  }

  /** The name under which the Game menu lists the draft's variant. */
  get listedVariant() {
    return listedName(this.draft.variant, this.#variants);
  }

  /** @param {Game} game The game on the board, up to the position shown. */
  async copyBoard(game) {
    await this.#load(game, false, game.fen === null && game.tokens.length === 0);
  }

  /** @param {string} variant Its start position. The same variant keeps its armies. */
  async reset(variant) {
    const armies = variant === this.draft.variant ? this.draft.armies : null;
    const tokens = armies ? [armies.white, armies.black] : [];
    await this.#load({ variant, fen: null, tokens }, true, true);
  }

  clear() {
    const reserves = this.draft.reserves.map(({ letter }) => ({ letter, white: "-", black: "-" }));
    return this.change({ board: {}, castling: [], gates: [], enPassant: "", reserves });
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    Object.assign(this, { isEdited: true, isStartPosition: false });
    return this.#show({ ...this.draft, ...changes });
  }

  /** @param {string} tool */
  chooseTool(tool) {
    drawEditor(Object.assign(this, { tool, selected: null }));
  }

  /**
   * @param {string} letter
   * @param {string | null} from Null for a new piece.
   * @param {string | null} to Null to remove the piece.
   */
  move(letter, from, to) {
    if (from === to || (to && !canHold(this.draft, to, letter))) return this.chooseTool(this.tool);
    const lifted = from ? withoutPiece(this.draft, from) : this.draft;
    return this.change(to ? withPiece(lifted, to, letter) : lifted);
  }

  /** @param {string} place Applies the current tool there. */
  click(place) {
    const { draft, tool, selected } = this;
    const letter = letterAt(draft, place);
    if (SQUARES.includes(place)) this.focused = place;
    if (tool === ERASE_TOOL || tool === letter) return this.change(withoutPiece(draft, place));
    if (tool !== MOVE_TOOL) return this.move(tool, null, place);
    if (selected) return this.move(letterAt(draft, selected) ?? "", selected, place);
    this.selected = letter ? place : null;
    return drawEditor(this);
  }

  /** @param {KeyboardEvent} event On the board: an arrow, a piece's letter, or Delete. */
  pressKey(event) {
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
      this.change(withoutPiece(this.draft, square));
    } else if (this.variant.pieces.some(({ letter }) => letter === key.toUpperCase())) {
      this.move(key, null, square);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {Game} game
   * @param {boolean} isEdited
   * @param {boolean} isStartPosition
   */
  async #load(game, isEdited, isStartPosition) {
    const draft = await api.draft(game);
    Object.assign(this, { draft, isEdited, isStartPosition, tool: MOVE_TOOL });
    field("editor-variant").value = this.listedVariant;
    for (const name of COUNTERS) field(`editor-${name}`).value = String(draft[name]);
    await this.#show(draft);
  }

  /** @param {Draft} draft Is drawn at once, and again with the engine's verdict on it. */
  async #show(draft) {
    Object.assign(this, { draft, selected: null, accepted: null });
    drawEditor(this);
    const verdict = await api.setUp(draft).then(
      (accepted) => ({ accepted, error: "" }),
      (error) => ({ error: messageOf(error) }),
    );
    if (draft === this.draft) drawEditor(Object.assign(this, verdict));
  }
}

/** @param {Editor} editor Switches to the game that the menu shows, but asks first. */
async function changeVariant(editor) {
  const variant = field("editor-variant").value;
  const question = "Another game replaces the position that you have set up.";
  if (!editor.isStartPosition) {
    field("editor-variant").value = editor.listedVariant;
    if (!(await confirmFirst(question, "Change the game"))) return;
  }
  await editor.reset(variant);
}

/**
 * @param {Session} session
 * @param {Variant[]} variants
 */
export function connectEditor(session, variants) {
  const editor = new Editor(variants);
  /** @type {Position | null} The position on the board from which the draft was copied. */
  let source = null;

  /** @param {boolean} startsGame */
  const finish = async (startsGame) => {
    if (!editor.accepted) return;
    await session.open(toOpenGame(twoPlayerGame(newRecord(editor.accepted.start))));
    dialog("editor-dialog").close();
    if (startsGame) offerNewGame(true);
  };

  byId("editor-board").before(html("div.editor-gates.black", { id: "editor-gates-black" }));
  byId("editor-board").after(html("div.editor-gates.white", { id: "editor-gates-white" }));
  byId("editor-form").append(
    html("button.button", { id: "editor-revert" }, "Revert to the position on the board"),
  );
  fill(byId("editor-variant"), ...variantOptions(variants));
  byId("editor-variant").addEventListener("change", () =>
    changeVariant(editor).catch((error) => toast(messageOf(error))),
  );
  for (const name of COUNTERS) {
    const input = field(`editor-${name}`);
    input.addEventListener("input", () => editor.change({ [name]: Number(input.value) }));
  }
  byId("editor-board").addEventListener("keydown", (event) => editor.pressKey(event));
  connectDragging(editor);
  onClick("open-editor", async () => {
    // Closing the editor by accident must not lose the draft.
    if (!editor.isEdited || source !== session.shown) await editor.copyBoard(session.shownGame);
    source = session.shown;
    dialog("editor-dialog").showModal();
  });
  onClick("editor-revert", () => editor.copyBoard(session.shownGame));
  onClick("editor-reset", () => editor.reset(editor.draft.variant));
  onClick("editor-clear", () => editor.clear());
  onClick("editor-study", () => finish(false));
  onClick("editor-play", () => finish(true));
}
