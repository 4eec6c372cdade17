// Draws the user's rating: the number, its change in a game, and its history.

import { readResult } from "../storage/storage.js";
import { html, pluralize, svg } from "../views/dom.js";
import { gameTitle } from "../views/rules_text.js";
import { isProvisional } from "./glicko.js";
import { currentRating, ratingHistory, userScore } from "./rated_games.js";

/** @import { SavedGame } from "../state/types.js" */
/** @import { Rating } from "./glicko.js" */
/** @import { RatingPoint } from "./rated_games.js" */

const PLOTTED_GAMES = 30;
const PLOT = { width: 132, height: 40, margin: 4, minSpan: 100 };

const HELP_TEXT = {
  hint: "a hint",
  "take-back": "a take-back",
  analysis: "analysis",
  review: "a review",
};

/** @param {Rating} rating */
const ratingText = (rating) => `${Math.round(rating.rating)}${isProvisional(rating) ? "?" : ""}`;

/** @param {RatingPoint[]} history */
function plot(history) {
  const ratings = history.slice(-PLOTTED_GAMES - 1).map(({ rating }) => Math.round(rating));
  const { width, height, margin, minSpan } = PLOT;
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const span = Math.max(high - low, minSpan);
  const points = ratings.map((rating, index) => [
    margin + ((width - 2 * margin) * index) / (ratings.length - 1),
    height / 2 - ((height - 2 * margin) * (rating - (low + high) / 2)) / span,
  ]);
  const [cx, cy] = points[points.length - 1];
  const label = `Between ${low} and ${high} over the last ${pluralize(ratings.length - 1, "game")}`;
  return svg(
    "svg",
    { class: "rating-plot", viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, label),
    svg("polygon", { points: [[margin, height], ...points, [cx, height]].join(" ") }),
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx, cy, r: 3 }),
  );
}

/**
 * The last rating of a history, its last change, and the plot.
 * @param {string} caption
 * @param {RatingPoint[]} history
 */
function ratingCard(caption, history) {
  const [after, before] = history.toReversed();
  const change = before ? Math.round(after.rating) - Math.round(before.rating) : 0;
  const [sign, style] = change > 0 ? ["+", "gain"] : change < 0 ? ["−", "loss"] : ["±", ""];
  return html(
    "div.rating",
    {},
    html(
      "div",
      {},
      html("small", {}, caption),
      html("b", { title: isProvisional(after) && "Provisional" }, ratingText(after)),
      before && html(`span.change.${style}`, {}, sign + Math.abs(change)),
    ),
    before ? plot(history) : html("small", {}, "A first guess. A few games will find your level."),
  );
}

/** @param {string} variant For the New game dialog. */
export function ratingSummary(variant) {
  const history = ratingHistory(variant);
  const games = history.length > 1 ? `, after ${pluralize(history.length - 1, "game")}` : "";
  return ratingCard(`Your ${gameTitle(variant)} rating${games}`, history);
}

/**
 * The user's rating for the player bar, or that the game is unrated.
 * @param {SavedGame} game
 */
export function ratingBadge({ resultId, record }) {
  const stored = resultId ? readResult(resultId) : null;
  const isRated = resultId && !(stored && "help" in stored);
  const text = isRated ? ratingText(currentRating(record.start.variant)) : "unrated";
  return html("span.badge", {}, text);
}

/**
 * What a finished game has done to the rating, or why it has not counted. Null if it never could.
 * @param {SavedGame} game
 * @param {string} result
 */
export function ratingOutcome(game, result) {
  const stored = game.resultId ? readResult(game.resultId) : null;
  if (!stored) return null;
  if ("help" in stored)
    return html(
      "p.unrated",
      {},
      `Not rated, because of ${HELP_TEXT[stored.help]} during the game.`,
    );
  if (stored.score !== userScore(game, result))
    return html("p.unrated", {}, "Only the first result of this game was rated.");
  const history = ratingHistory(stored.variant);
  const index = history.findIndex((point) => point.result?.id === stored.id);
  return ratingCard("Your new rating", history.slice(0, index + 1));
}
