// The dialog for a new game.

import { showRules, variantOptions } from "./dialogs.js";
import { byId, dialog, field, fill, messageOf, onClick, toast } from "../views/dom.js";
import { bareLine, newScore } from "../state/edits.js";
import { picture } from "../views/pictures.js";
import { agreed, seated } from "../state/open_game.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, Score, Variant } from "../state/types.js" */

const form = () => /** @type {HTMLFormElement} */ (byId("new-form"));

function chosenVariant() {
  const variant = String(new FormData(form()).get("variant"));
  return variant === "other" ? field("other-variant").value : variant;
}

/** @param {Score} [score] On the terms that the dialog shows. */
export function chosenSitting(score = newScore({ variant: chosenVariant(), fen: null })) {
  const choices = new FormData(form());
  const [opponent, side, time] = ["opponent", "side", "time"].map((name) =>
    String(choices.get(name)),
  );
  return agreed(score, { opponent, side, time, level: Number(choices.get("level") ?? 3) });
}

function disableUnused() {
  const choices = new FormData(form());
  for (const id of ["variants", "other-games"])
    byId(id).toggleAttribute("disabled", choices.has("from-here"));
  byId("sides").toggleAttribute("disabled", choices.get("opponent") !== "engine");
  byId("levels").toggleAttribute("disabled", choices.get("opponent") === "human");
}

/** @param {boolean} isFromHere */
export function offerNewGame(isFromHere) {
  field("from-here").checked = isFromHere;
  disableUnused();
  dialog("new-dialog").showModal();
}

/**
 * @param {Session} session
 * @param {Variant[]} variants
 */
export function connectNewGame(session, variants) {
  for (const slot of document.querySelectorAll("[data-pictures]")) {
    const pieces = (slot.getAttribute("data-pictures") ?? "")
      .split(",")
      .map((piece) => piece.split(":"));
    fill(slot, ...pieces.map(([color, name]) => picture(name, /** @type {Color} */ (color))));
  }
  const others = variants.filter(({ name }) => !["musketeer", "chess2", "chess"].includes(name));
  fill(byId("other-variant"), ...variantOptions(others));
  byId("other-variant").addEventListener("change", () => (field("other").checked = true));

  form().addEventListener("change", disableUnused);
  form().addEventListener("submit", async (event) => {
    event.preventDefault();
    const score = field("from-here").checked ? bareLine(session.score, session.cursor) : undefined;
    await session.open(seated(chosenSitting(score))).catch((error) => toast(messageOf(error)));
    dialog("new-dialog").close();
  });
  onClick("open-new", () => offerNewGame(false));
  onClick("learn", () => showRules(chosenVariant()));
}
