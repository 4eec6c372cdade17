// The part of the New game dialog that sets the engine's army or the pair of musketeers.

import { randomItem } from "../state/random.js";
import { byId, field, fill, html } from "../views/dom.js";

/** @import { Setup } from "../state/types.js" */

const RANDOM = "random";

/** @type {(value: string, text: string) => HTMLElement} */
const option = (value, text) => html("option", { value }, text);

/** @type {(options: Setup["options"]) => HTMLElement[]} */
const optionsFor = (options) => options.map(({ token, name }) => option(token, name));

/** @type {(setup: Setup, first: string) => Setup["options"]} */
const partnersOf = ({ options, allowsSamePick }, first) =>
  options.filter(({ token }) => allowsSamePick || token !== first);

/**
 * Replaces a menu's options. It keeps its choice if that is still on offer.
 * @param {string} id
 * @param {HTMLElement[]} options
 */
function setOptions(id, options) {
  const menu = field(id);
  const { value } = menu;
  fill(menu, ...options);
  menu.value = value;
  if (menu.value !== value || !value) menu.value = options[0].getAttribute("value") ?? "";
}

/** @param {Setup | null} setup Null if there is nothing to set. */
export function drawSetupChoice(setup) {
  byId("setup").hidden = !setup;
  if (!setup) return;
  const isArmy = setup.subject === "armies";
  byId("setup-label").textContent = isArmy ? "The engine’s army" : "Musketeers";
  setOptions("first-pick", [
    option("", isArmy ? "Its own choice" : "Picked by the players"),
    option(RANDOM, isArmy ? "Random, and secret" : "A random pair"),
    ...optionsFor(setup.options),
  ]);
  const first = field("first-pick").value;
  setOptions("second-pick", [option(RANDOM, "Random"), ...optionsFor(partnersOf(setup, first))]);
  byId("second-pick").hidden = isArmy || first === "" || first === RANDOM;
}

/** @param {Setup | null} setup Gives the `engineArmy` of a SavedGame. */
export const chosenArmy = (setup) =>
  (setup?.subject === "armies" && field("first-pick").value) || null;

/**
 * The tokens of the two musketeers, or none if the players pick them.
 * @param {Setup | null} setup
 */
export function chosenPair(setup) {
  const { value } = field("first-pick");
  if (setup?.subject !== "pieces" || !value) return [];
  const first = value === RANDOM ? randomItem(setup.options).token : value;
  const second = value === RANDOM ? RANDOM : field("second-pick").value;
  return [first, second === RANDOM ? randomItem(partnersOf(setup, first)).token : second];
}
