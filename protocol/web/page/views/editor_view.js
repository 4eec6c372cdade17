// Draws the position editor: the board, the gates, the palette of pieces, and the form.

import { FILES, squareColor, SQUARES } from "./board.js";
import { byId, capitalised, fill, html } from "./dom.js";
import { ARMIES, COLORS, pieceName, resultText } from "./rules_text.js";
import { piecePicture } from "./pictures.js";
import { colorOf, GATE_RANK, letterAt } from "../study/editor_pieces.js";

/** @import { Editor } from "../study/editor.js" */
/** @import { Color, Piece } from "../state/types.js" */
/** @typedef {string[][]} Choices Each is a value and its label. */

/** Every other tool is the FEN letter of a piece. */
export const MOVE_TOOL = "move";
export const ERASE_TOOL = "erase";

const MAX_STONES = 6;
const BACK_RANK = { white: "1", black: "8" };

/** @type {(editor: Editor, letter: string) => Piece} */
const pieceOf = ({ variant }, letter) => ({
  color: colorOf(letter),
  kind: variant.pieces.find((piece) => piece.letter === letter.toUpperCase())?.kind ?? "",
  letter: letter.toUpperCase(),
});

/** @type {(editor: Editor, letter: string) => string} */
function nameOf(editor, letter) {
  const piece = pieceOf(editor, letter);
  return `${piece.color} ${pieceName(piece, editor.draft)}`;
}

/** @param {Editor} editor */
function squares(editor) {
  const { draft, selected, focused } = editor;
  return SQUARES.map((square, index) => {
    const letter = draft.board[square];
    const attributes = {
      "data-key": square,
      "data-place": square,
      "data-letter": letter ?? null,
      "data-file": square[1] === "1" && square[0],
      "data-rank": square[0] === "a" && square[1],
      "aria-label": letter ? `${square}, ${nameOf(editor, letter)}` : square,
      tabindex: square === focused ? 0 : -1,
      click: () => editor.click(square),
    };
    return html(
      `button.square.${squareColor(index)}.${square === selected ? "selected" : ""}`,
      attributes,
      letter && piecePicture(pieceOf(editor, letter), draft),
    );
  });
}

/**
 * The row behind a back rank, where musketeers wait. The keyboard uses the menus instead.
 * @param {Editor} editor
 * @param {Color} color
 */
function gates(editor, color) {
  const { draft, selected, variant } = editor;
  if (variant.layout !== "musketeer") return [];
  return FILES.map((file) => {
    const place = file + GATE_RANK[color];
    const letter = letterAt(draft, place);
    const label = letter && `The ${nameOf(editor, letter)} waits behind ${file}${BACK_RANK[color]}`;
    const attributes = {
      "data-place": place,
      click: () => editor.click(place),
      ...(letter && label && { "data-letter": letter, role: "img", "aria-label": label }),
    };
    return html(
      `div.gate.${letter ? "held" : ""}.${place === selected ? "selected" : ""}`,
      attributes,
      letter && piecePicture(pieceOf(editor, letter), draft),
    );
  });
}

/** @param {Editor} editor */
function tools(editor) {
  const { draft, variant } = editor;
  /** @type {(tool: string, label: string, face: Node | string) => HTMLElement} */
  const button = (tool, label, face) => {
    const attributes = {
      "data-key": tool,
      "data-letter": typeof face !== "string" && tool,
      "aria-label": label,
      "aria-pressed": String(tool === editor.tool),
      title: label,
      click: () => editor.chooseTool(tool),
    };
    return html("button", attributes, face);
  };
  const letters = variant.pieces
    .filter(
      ({ letter, isReserve }) =>
        !isReserve || draft.reserves.some((each) => each.letter === letter),
    )
    .map(({ letter }) => letter);
  /** @param {string} letter */
  const piece = (letter) =>
    button(
      letter,
      capitalised(nameOf(editor, letter)),
      piecePicture(pieceOf(editor, letter), draft),
    );
  return [
    html("div", {}, button(MOVE_TOOL, "Move pieces", "Move"), ...letters.map(piece)),
    html(
      "div",
      {},
      button(ERASE_TOOL, "Erase pieces", "Erase"),
      ...letters.map((letter) => piece(letter.toLowerCase())),
    ),
  ];
}

/**
 * @param {string} label
 * @param {string} value
 * @param {Choices} choices
 * @param {(value: string) => void} choose
 */
function select(label, value, choices, choose) {
  const options = choices.map(([each, text]) =>
    html("option", { value: each, selected: each === value }, text),
  );
  const attributes = {
    "data-key": label,
    change: (/** @type {any} */ { target }) => choose(target.value),
  };
  return html("label", {}, html("span", {}, label), html("select", attributes, ...options));
}

/**
 * A checkbox for each back-rank piece that `fits`, ticked if its square is in the draft's `list`.
 * @param {Editor} editor
 * @param {"castling" | "gates"} list
 * @param {string} legend
 * @param {(piece: Piece) => boolean} fits
 */
function checkboxes(editor, list, legend, fits) {
  const boxes = COLORS.flatMap((color) =>
    FILES.flatMap((file) => {
      const square = file + BACK_RANK[color];
      const letter = editor.draft.board[square];
      const piece = letter && pieceOf(editor, letter);
      if (!piece || piece.color !== color || !fits(piece)) return [];
      const change = () => {
        const others = editor.draft[list].filter((each) => each !== square);
        editor.change({
          [list]: others.length < editor.draft[list].length ? others : [...others, square],
        });
      };
      const checked = editor.draft[list].includes(square);
      const box = html("input", {
        type: "checkbox",
        "data-key": `${list} ${square}`,
        checked,
        change,
      });
      return [html("label", {}, box, square)];
    }),
  );
  return boxes.length > 0 && html("fieldset", {}, html("legend", {}, legend), ...boxes);
}

/** @param {Editor} editor The menus for the pieces that wait off the board. */
function reserveFields(editor) {
  const { variant, draft } = editor;
  const isPicked = variant.layout === "musketeer";
  const kinds = variant.pieces.flatMap(({ letter, kind, isReserve }) =>
    isReserve ? [[letter, capitalised(kind)]] : [],
  );
  /** @type {(color: Color) => Choices} */
  const places = (color) => [
    ["-", "Not waiting"],
    ...(isPicked
      ? FILES.map((file) => [file, `Behind ${file}${BACK_RANK[color]}`])
      : [["?", "In hand"]]),
  ];
  return draft.reserves.flatMap((reserve, slot) => {
    /** @type {(part: string) => (value: string) => void} */
    const setting = (part) => (value) => {
      const { reserves } = editor.draft;
      editor.change({ reserves: reserves.with(slot, { ...reserves[slot], [part]: value }) });
    };
    const { kind } = pieceOf(editor, reserve.letter);
    return [
      isPicked &&
        select(`${slot ? "Second" : "First"} musketeer`, reserve.letter, kinds, setting("letter")),
      ...COLORS.map((color) =>
        select(`${capitalised(color)}’s ${kind}`, reserve[color], places(color), setting(color)),
      ),
    ];
  });
}

/** @param {Editor} editor */
function armyFields(editor) {
  const { armies, stones } = editor.draft;
  if (!armies) return [];
  const { setup, hasDuels } = editor.variant;
  const names = (setup?.options ?? []).map(({ token }) => [token, ARMIES[token].title]);
  const counts = Array.from({ length: MAX_STONES + 1 }, (_, count) => [`${count}`, `${count}`]);
  return COLORS.flatMap((color) => [
    select(`${capitalised(color)}’s army`, armies[color], names, (army) =>
      editor.change({ armies: { ...(editor.draft.armies ?? armies), [color]: army } }),
    ),
    hasDuels &&
      select(`${capitalised(color)}’s stones`, String(stones[color]), counts, (count) =>
        editor.change({ stones: { ...editor.draft.stones, [color]: Number(count) } }),
      ),
  ]);
}

/** @param {Editor} editor */
function fields(editor) {
  const { draft, variant } = editor;
  const turns = Object.entries({
    w: "White",
    b: "Black",
    ...(draft.armies && { K: "White’s king-turn", k: "Black’s king-turn" }),
  });
  const castlingPartners = variant.pieces
    .filter(({ castles }) => castles)
    .map(({ letter }) => letter);
  const enPassantFiles = [["", "None"], ...FILES.map((file) => [file, `On the ${file}-file`])];
  return [
    select("To move", draft.turn, turns, (turn) => editor.change({ turn })),
    ...armyFields(editor),
    ...reserveFields(editor),
    select("En passant", draft.enPassant, enPassantFiles, (enPassant) =>
      editor.change({ enPassant }),
    ),
    checkboxes(editor, "castling", "May castle with", ({ letter }) =>
      castlingPartners.includes(letter),
    ),
    variant.layout === "seirawan" &&
      checkboxes(editor, "gates", "Other unmoved pieces", () => true),
  ];
}

/** @param {Editor} editor */
export function drawEditor(editor) {
  const { accepted, error } = editor;
  fill(byId("editor-board"), ...squares(editor));
  for (const color of COLORS) fill(byId(`editor-gates-${color}`), ...gates(editor, color));
  fill(byId("editor-tools"), ...tools(editor));
  fill(byId("editor-fields"), ...fields(editor));
  const ending = accepted?.ending;
  const verdict = byId("editor-verdict");
  verdict.classList.toggle("error", error !== "");
  verdict.ariaBusy = String(!accepted && !error);
  if (error) verdict.textContent = `${error}.`;
  else if (ending)
    verdict.textContent = `The game is over: ${resultText(ending.result)} by ${ending.reason}.`;
  else if (accepted) verdict.textContent = accepted.fen;
  byId("editor-revert").toggleAttribute("disabled", !editor.isEdited);
  for (const id of ["editor-study", "editor-play"]) byId(id).toggleAttribute("disabled", !accepted);
}
