// Brings in the games of the first format: one line of tokens, with a copy for each tab.

import * as api from "./api.js";
import { newScore } from "./edits.js";
import { newId } from "./ids.js";
import { summaryOf } from "./autosave.js";
import { withPlies } from "./positions.js";
import { forAllTabs, forThisTab, listGames, read, writeGame, writePlace } from "./storage.js";

/** @import { ClockState, Color, Ending, Game, Sitting } from "./types.js" */

/**
 * @typedef {object} FirstSitting
 * @property {Game} game
 * @property {Record<Color, string>} names
 * @property {Record<number, string>} comments By the number of plies before them.
 * @property {string[][]} tags
 * @property {Ending | null} ending
 * @property {Color[]} engines
 * @property {number} level
 * @property {ClockState | null} clock
 * @property {Color} bottom
 */

const FIRST_FORMAT = { key: "riposte-game", version: 1 };

/**
 * @param {FirstSitting} first
 * @param {boolean} endsSealed
 * @returns {Sitting}
 */
function upgraded(
  { game, names, comments, tags, ending, engines, level, clock, bottom },
  endsSealed,
) {
  const { tokens, ...start } = game;
  // Earlier times were not kept, so a take-back leaves the clocks as they are.
  const times = clock?.remaining.white && clock.remaining.black ? clock.remaining : undefined;
  const score = newScore(start, /** @type {any} */ (tokens.map((token) => ({ token }))));
  const nodes = score.nodes.map((node) => ({
    ...node,
    comment: comments[node.id],
    times,
    isSealed: (node.id === score.last && endsSealed) || undefined,
  }));
  return {
    score: { ...score, nodes, names, tags, ending },
    engines,
    level,
    clock,
    bottom,
    isPaused: false,
  };
}

/** An old copy is removed only once the new one is stored. */
export async function migrate() {
  for (const store of [forAllTabs, forThisTab]) {
    const first = read(store, FIRST_FORMAT)?.sitting;
    if (!first?.game?.tokens) continue;
    const { position } = await api.snapshot(first.game);
    const sitting = upgraded(first, position.answersSealed);
    const summary = summaryOf(await withPlies(sitting.score), position);
    const text = JSON.stringify(sitting.score);
    const isOwn = store === forThisTab;
    const twin = listGames().find((game) => JSON.stringify(game.sitting.score) === text);
    const id = newId();
    // The copy for all tabs is the latest of any.
    const changed = Date.now() - (isOwn ? 60_000 : 0);
    const game = twin ?? { id, revision: id, changed, summary, sitting };
    if (!writeGame(game)) continue;
    if (isOwn) writePlace({ id: game.id, revision: game.revision, cursor: sitting.score.last });
    store().removeItem(FIRST_FORMAT.key);
  }
}
