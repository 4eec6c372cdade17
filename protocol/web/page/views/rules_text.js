// Names and descriptions of games, pieces, armies and moves. Nothing here decides what is legal.

import { capitalised } from "./dom.js";

/** @import { Action, Color, Phase, Piece, Ply, Position, GameRecord } from "../state/types.js" */

/** @type {Color[]} */
export const COLORS = ["white", "black"];

/** @type {(color: Color) => Color} */
export const opposite = (color) => (color === "white" ? "black" : "white");

/** @type {(phase: Phase) => boolean} */
export const isSetupPhase = (phase) => ["pick", "place", "army"].includes(phase);

/** @type {(phase: Phase) => boolean} Duels and king-turns belong to the move before them. */
export const startsTurn = (phase) => phase === "move" || isSetupPhase(phase);

const CHESS960 = { title: "Chess960", summary: "Chess with the back rank in a random order." };

const MIDLINE_RULE = "Win by checkmate, or by taking your king across the midline.";
const DUEL_RULE = "A capture may start a duel.";

/** @type {Record<string, {title: string, summary: string} | undefined>} */
const GAMES = {
  musketeer: {
    title: "Musketeer Chess",
    summary:
      "Two extra pieces wait behind each back rank. Each enters when the piece before it leaves.",
  },
  chess2: {
    title: "Chess 2",
    summary: `${MIDLINE_RULE} ${DUEL_RULE}`,
  },
  chess: { title: "Chess", summary: "The orthodox game." },
  chess960: CHESS960,
  fischerandom: CHESS960,
  seirawan: {
    title: "Seirawan Chess",
    summary: "Two pieces in hand may each enter where a back-rank piece first leaves.",
  },
};

/** @param {string} variant */
export const gameTitle = (variant) => GAMES[variant]?.title ?? capitalised(variant);

/**
 * @param {string} variant
 * @param {Position} position
 */
export function gameSummary(variant, { layout, hasDuels }) {
  if (GAMES[variant] || layout !== "chess2") return GAMES[variant]?.summary;
  return `Chess 2 with house rules. ${MIDLINE_RULE} ${hasDuels ? DUEL_RULE : "There are no duels."}`;
}

/** @type {Record<string, string | undefined>} */
export const MUSKETEERS = {
  leopard: "A knight that also slides up to 2 diagonally.",
  cannon: "Steps like a king, leaps 2 straight, or makes a wide knight leap.",
  unicorn: "A knight that also makes a longer leap, 3 by 1.",
  dragon: "A queen and a knight in one.",
  chancellor: "A rook and a knight in one.",
  archbishop: "A bishop and a knight in one.",
  elephant: "Steps 1 or leaps 2, straight or diagonally.",
  hawk: "Leaps 2 or 3, straight or diagonally.",
  fortress: "Slides up to 3 diagonally, leaps 2 straight, or makes a tall knight leap.",
  spider: "A knight that also slides up to 2 diagonally or leaps 2 straight.",
};

/**
 * `pieces` maps an orthodox piece to [the name of the piece that replaces it, how that moves].
 * `emblem` is the piece whose picture stands for the army.
 * @typedef {{title: string, emblem: string, summary: string, pieces: Record<string, string[]>}} Army
 * @type {Record<string, Army>}
 */
export const ARMIES = {
  classic: {
    title: "Classic",
    emblem: "queen",
    summary: "The orthodox pieces, and the only army that castles.",
    pieces: {},
  },
  nemesis: {
    title: "Nemesis",
    emblem: "nemesis",
    summary: "An untouchable hunter, and pawns that close in on the enemy king.",
    pieces: {
      queen: [
        "nemesis",
        "Moves as a queen and gives check, but captures nothing. Only a king can take it.",
      ],
      pawn: [
        "nemesis pawn",
        "May also step to an empty square towards an enemy king. No double step.",
      ],
    },
  },
  empowered: {
    title: "Empowered",
    emblem: "empowered rook",
    summary: "Knights, bishops and rooks share their moves with their neighbours.",
    pieces: {
      knight: [
        "empowered knight",
        "Also moves as a friendly bishop or rook orthogonally next to it.",
      ],
      bishop: [
        "empowered bishop",
        "Also moves as a friendly knight or rook orthogonally next to it.",
      ],
      rook: [
        "empowered rook",
        "Also moves as a friendly knight or bishop orthogonally next to it.",
      ],
      queen: ["empowered queen", "Moves as a king."],
    },
  },
  reaper: {
    title: "Reaper",
    emblem: "reaper",
    summary: "A reaper that strikes almost anywhere, and two ghosts that block.",
    pieces: {
      queen: ["reaper", "Moves or captures anywhere but the enemy back rank. Never checks a king."],
      rook: ["ghost", "Moves to any empty square. Cannot capture or be captured."],
    },
  },
  twokings: {
    title: "Two Kings",
    emblem: "warrior king",
    summary: "No queen, but two warrior kings and an extra king move every turn.",
    pieces: {
      king: [
        "warrior king",
        "Gets an extra turn after each move. Its whirlwind destroys all next to it, friend or foe. " +
          "Both kings must cross the midline; mate of either loses.",
      ],
    },
  },
  animals: {
    title: "Animals",
    emblem: "tiger",
    summary: "Rampaging elephants, pouncing tigers, wild horses and a jungle queen.",
    pieces: {
      knight: ["wild horse", "A knight that may also take its own side."],
      bishop: ["tiger", "Slides up to 2 diagonally, and captures without moving."],
      rook: [
        "elephant",
        "Slides up to 3 straight. A capture tramples all 3 squares. It cannot be taken from more " +
          "than 2 squares away.",
      ],
      queen: ["jungle queen", "A rook and a knight in one."],
    },
  },
};

/**
 * What a piece is called in its own army.
 * @param {Piece} piece
 * @param {Pick<Position, "armies">} position
 */
export function pieceName(piece, { armies }) {
  return (armies && ARMIES[armies[piece.color]].pieces[piece.kind]?.[0]) ?? piece.kind;
}

/** @type {(token: string) => string} */
export const choiceName = (token) =>
  ARMIES[token]?.title ?? capitalised(token.replace(/^bid(\d)$/, "bid $1"));

/** @type {(ply: Pick<Ply, "san" | "phase" | "kind" | "gate">) => string} */
export function plyText({ san, phase, kind, gate }) {
  if (phase === "pick") return capitalised(kind);
  if (phase === "place") return `${capitalised(kind)} ${gate}`;
  if (phase === "king_turn" && san === "--") return "pass";
  return phase === "army" ? choiceName(san) : san.replace(/^bid(\d)$/, "bid $1");
}

/** @type {(ply: Ply, isFirst: boolean) => string} Empty if the ply needs no number. */
export function moveNumber({ phase, actor, number }, isFirst) {
  if (phase !== "move") return "";
  if (actor === "white") return `${number}. `;
  return isFirst ? `${number}… ` : "";
}

/** @param {Ply[]} plies */
export const lineText = (plies) =>
  plies
    .map((ply, index) => moveNumber(ply, index === 0) + plyText(ply) + (ply.kind ? "," : ""))
    .filter((word, index) => index === 0 || !["decline", "pass"].includes(word))
    .join(" ")
    .replace(/,$/, "");

/**
 * The SAN of an action, or words if it is a pick, a placement, an army or a bid.
 * @param {string} token
 * @param {Position} position
 */
export function actionText(token, { actions, phase, waiting }) {
  const { san = token, piece, target } = actions.find((action) => action.token === token) ?? {};
  const kind = piece?.kind ?? "";
  if (phase === "pick" && kind === waiting[0]?.piece.kind) return "Refuse";
  if (phase === "place") return `${capitalised(kind)} behind ${target}`;
  return plyText({ san, phase, kind, gate: null });
}

/** @type {(action: Action, position: Position) => string[]} The actor's own squares. */
export const ownVictims = ({ captured }, { board, actor }) =>
  captured.filter((square) => board[square]?.color === actor);

/** @type {(record: GameRecord, color: Color) => string} In PGN, "?" is an unknown name. */
export const playerName = ({ names }, color) =>
  /^\??$/.test(names[color]) ? capitalised(color) : names[color];

/** @param {string} result */
export const resultText = (result) => result.replaceAll("1/2", "½").replace("-", "–");
