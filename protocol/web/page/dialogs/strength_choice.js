// The part of the New game dialog that sets the engine's rating.

import { currentRating } from "../rating/rated_games.js";
import { ratingSummary } from "../rating/rating_view.js";
import { byId, field, fill } from "../views/dom.js";

const slider = () => field("engine-rating");

const chosenStrength = () => byId("strength").querySelector(":checked")?.getAttribute("value");

/**
 * Null for full strength.
 * @param {string} variant
 */
export function chosenRating(variant) {
  if (chosenStrength() === "full") return null;
  const { min, max, valueAsNumber } = slider();
  if (chosenStrength() === "fixed") return valueAsNumber;
  return Math.min(Math.max(Math.round(currentRating(variant).rating), Number(min)), Number(max));
}

/** @param {string} variant */
export function drawStrength(variant) {
  const rating = chosenRating(variant);
  slider().value = String(rating ?? slider().max);
  byId("shown-rating").textContent = String(rating ?? "Full");
  fill(byId("own-rating"), ratingSummary(variant));
}

export function connectStrength() {
  slider().addEventListener("input", () => (field("fixed-rating").checked = true));
}
