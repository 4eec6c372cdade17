// The list of games in the New game, Load and Editor dialogs.

import { html } from "../views/dom.js";
import { gameTitle } from "../views/rules_text.js";

/** @import { Variant } from "../state/types.js" */

/**
 * The name under which a variant is listed. Chess960 has two names, but one title and one entry.
 * @type {(name: string, variants: Variant[]) => string}
 */
export const listedName = (name, variants) =>
  variants.find((variant) => gameTitle(variant.name) === gameTitle(name))?.name ?? name;

/** @param {Variant[]} variants The user's own come first. */
export const variantOptions = (variants) =>
  variants
    .filter(({ name }) => listedName(name, variants) === name)
    .toSorted((one, other) => Number(other.isOwn) - Number(one.isOwn))
    .map(({ name }) => html("option", { value: name }, gameTitle(name)));
