// The rating's pure model. These tests need no browser and no engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as glicko from "../../protocol/web/page/rating/glicko.js";
import { fromFormat2 } from "../../protocol/web/page/storage/old_formats.js";

const { INITIAL_RATING, isProvisional, ratingAfter } = glicko;

/**
 * The rating after games at the default setting, in each of which the player gets the expected score.
 * @param {number} strength
 * @param {number} games
 * @param {glicko.Rating} from
 */
function afterMatchedGames(strength, games, from = INITIAL_RATING) {
  let rating = from;
  for (let game = 0; game < games; game++) {
    const opponent = Math.min(Math.max(rating.rating, 800), 2800);
    rating = ratingAfter(rating, opponent, 1 / (1 + 10 ** ((opponent - strength) / 400)));
  }
  return rating;
}

test("a new rating comes near the player's strength in ten games", () => {
  for (const strength of [600, 900, 1500, 1900]) {
    const rating = afterMatchedGames(strength, 10);
    assert.ok(Math.abs(rating.rating - strength) < 100, `${rating.rating} for ${strength}`);
    assert.ok(!isProvisional(rating));
  }
  assert.ok(isProvisional(afterMatchedGames(1200, 3)));
});

test("an established rating still follows a player who improves", () => {
  const settled = afterMatchedGames(1200, 500);
  assert.equal(Math.round(ratingAfter(settled, 1200, 1).rating), 1219);
  assert.ok(afterMatchedGames(1500, 30, settled).rating > 1430);
});

test("each old level becomes the rating of its Skill Level", () => {
  const ratings = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (level) => fromFormat2({ sitting: { level } }).savedGame.engineRating,
  );
  const ofSkill = [0, 3, 6, 9, 12, 15, 18].map((skill) => 800 + 100 * skill);
  assert.deepEqual(ratings, [...ofSkill, null]);
});
