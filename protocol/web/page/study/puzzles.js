// Puzzles: the dialog that lists them, and solving one against the mate solver's best defence.

import * as api from "../state/api.js";
import { byId, capitalised, pluralize, dialog, fill, html, onClick, sleep } from "../views/dom.js";
import { newRecord } from "../record/edits.js";
import { isFinished, playInExercise, exerciseGame } from "./exercises.js";
import { actionText, ARMIES, gameTitle } from "../views/rules_text.js";
import { MIN_MOVE_DELAY } from "../state/opponent.js";
import { picture } from "../views/pictures.js";
import { markSolved, solvedPuzzles } from "../storage/storage.js";
import { gameAt, mainLine } from "../record/tree.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, Exercise, Puzzle } from "../state/types.js" */

/** @param {Puzzle} puzzle */
const keyOf = ({ start }) => start.fen ?? "";

/**
 * @param {Session} session
 * @param {Puzzle[]} set The puzzles of one theme.
 * @param {number} index
 */
function solve(session, set, index) {
  const puzzle = set[index];
  /** @type {Color} */
  const solver = keyOf(puzzle).split(" ")[1] === "w" ? "white" : "black";
  const turnsLeft = () =>
    puzzle.turns -
    mainLine(session.record).filter(({ ply }) => ply.actor === solver && ply.phase === "move")
      .length;
  /** @param {string} [token] */
  const winningLine = async (token) =>
    (await api.prove(gameAt(session.record, session.record.last), turnsLeft(), token)).line;

  /** @type {(line: string[], shouldStop: () => boolean) => Promise<void>} */
  async function playLine(line, shouldStop) {
    for (const [count, token] of line.entries()) {
      if (count > 0 && shouldStop()) return;
      if (count > 0) await sleep(MIN_MOVE_DELAY);
      await playInExercise(session, token);
    }
  }

  /** @type {Exercise} */
  const exercise = {
    title: `${puzzle.theme} puzzle ${index + 1} of ${set.length}`,
    message: `${capitalised(solver)} wins in ${pluralize(puzzle.turns, "move")}.`,
    stage: "open",
    next: set[index + 1] ? () => solve(session, set, index + 1) : null,

    async attempt(token) {
      const text = actionText(token, session.live);
      const line = await winningLine(token);
      if (line.length === 0) {
        // In a king-turn, the current turn has had its move but is not over.
        const turns = turnsLeft() + (session.live.phase === "move" ? 0 : 1);
        const limit = turns > 1 ? `in ${turns} moves` : "at once";
        Object.assign(this, {
          stage: "missed",
          message: `${text} does not win ${limit}. Try again.`,
        });
        return;
      }
      Object.assign(this, { stage: "open", message: `${text} is right. Go on.` });
      // The win holds against every bid, so both sides' bids are played automatically.
      await playLine(line, () => session.live.actor === solver && !session.live.duel);
      if (!session.ending) return;
      Object.assign(this, { stage: "solved", message: `Solved, by ${session.ending.reason}.` });
      markSolved(keyOf(puzzle));
    },

    async showSolution() {
      if (isFinished(this)) return;
      const line = await winningLine();
      Object.assign(this, { stage: "shown", message: "This is the solution." });
      await playLine(line, () => false);
    },
  };
  session.startExercise(exercise, exerciseGame(newRecord({ ...puzzle.start }), solver));
}

/**
 * @param {Session} session
 * @param {Puzzle[]} set
 */
function themeCard(session, set) {
  const { theme } = set[0];
  const solved = () => set.map((puzzle) => solvedPuzzles().includes(keyOf(puzzle)));
  const army = Object.values(ARMIES).find(({ title }) => title === theme);
  const emblem = army ? (Object.values(army.pieces)[0]?.[0] ?? "queen") : theme.toLowerCase();
  const click = () => {
    dialog("puzzles-dialog").close();
    solve(session, set, Math.max(0, solved().indexOf(false)));
  };
  return html(
    "button.card",
    { "data-theme": theme, click },
    picture(emblem, "white", theme[0]),
    html("b", {}, theme),
    html("span", {}, `${solved().filter(Boolean).length} of ${set.length}`),
  );
}

/** @param {Session} session */
export function connectPuzzles(session) {
  onClick("open-puzzles", async () => {
    const puzzles = (await api.puzzles()).puzzles.toSorted((one, other) => one.turns - other.turns);
    /** @type {(names: string[]) => string[]} */
    const distinct = (names) => [...new Set(names)].sort();
    const sections = distinct(puzzles.map(({ start }) => start.variant))
      .reverse()
      .map((variant) => {
        const ofGame = puzzles.filter(({ start }) => start.variant === variant);
        const cards = distinct(ofGame.map(({ theme }) => theme)).map((name) =>
          themeCard(
            session,
            ofGame.filter(({ theme }) => theme === name),
          ),
        );
        return html(
          "section",
          {},
          html("h3", {}, gameTitle(variant)),
          html("div.deck", {}, ...cards),
        );
      });
    fill(byId("themes"), ...sections);
    dialog("puzzles-dialog").showModal();
  });
}
