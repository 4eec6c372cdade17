// Reads and changes the pieces of a draft. A place is a square, or the gate behind a back-rank
// square: "b0" is behind b1, and "b9" is behind b8.

/** @import { Color, Draft } from "../state/types.js" */

/** @type {Record<Color, string>} */
export const GATE_RANK = { white: "0", black: "9" };

/** @type {(letter: string) => Color} */
export const colorOf = (letter) => (letter === letter.toUpperCase() ? "white" : "black");

/** @type {(place: string) => Color | null} Null for a square of the board. */
const gateOwner = ([, rank]) =>
  rank === GATE_RANK.white ? "white" : rank === GATE_RANK.black ? "black" : null;

/** @type {(draft: Draft, place: string) => string | undefined} The FEN letter of the piece there. */
export function letterAt({ board, reserves }, place) {
  const owner = gateOwner(place);
  if (!owner) return board[place];
  const letter = reserves.find((reserve) => reserve[owner] === place[0])?.letter;
  return owner === "white" ? letter : letter?.toLowerCase();
}

/** @type {(draft: Draft, place: string, letter: string) => boolean} A gate takes only a musketeer. */
export function canHold({ reserves }, place, letter) {
  const owner = gateOwner(place);
  const isMusketeer = reserves.some((reserve) => reserve.letter === letter.toUpperCase());
  return !owner || (isMusketeer && owner === colorOf(letter));
}

/** @type {(draft: Draft, place: string) => Draft} The piece's castling or gating right goes too. */
export function withoutPiece(draft, place) {
  const owner = gateOwner(place);
  if (owner) {
    const reserves = draft.reserves.map((reserve) =>
      reserve[owner] === place[0] ? { ...reserve, [owner]: "-" } : reserve,
    );
    return { ...draft, reserves };
  }
  return {
    ...draft,
    board: { ...draft.board, [place]: undefined },
    castling: draft.castling.filter((square) => square !== place),
    gates: draft.gates.filter((square) => square !== place),
  };
}

/** @type {(draft: Draft, place: string, letter: string) => Draft} Needs `canHold` to be true. */
export function withPiece(draft, place, letter) {
  const cleared = withoutPiece(draft, place);
  const owner = gateOwner(place);
  if (!owner) return { ...cleared, board: { ...cleared.board, [place]: letter } };
  // If the pair is two of a kind, prefer the one that is not waiting already.
  const candidates = cleared.reserves.filter((each) => each.letter === letter.toUpperCase());
  const chosen = candidates.find((each) => each[owner] === "-") ?? candidates[0];
  const reserves = cleared.reserves.map((each) =>
    each === chosen ? { ...each, [owner]: place[0] } : each,
  );
  return { ...cleared, reserves };
}
