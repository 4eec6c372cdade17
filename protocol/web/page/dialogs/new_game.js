// The dialog for a new game.

import * as api from "../state/api.js";
import { showRules } from "./dialogs.js";
import { variantOptions } from "./variant_options.js";
import { byId, dialog, field, fill, html, messageOf, onClick, toast } from "../views/dom.js";
import { movesUpTo, newRecord } from "../record/edits.js";
import { foldedLines, showNotice } from "../views/notices.js";
import { picture } from "../views/pictures.js";
import { configuredGame, toOpenGame } from "../state/open_game.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, GameRecord, Variant } from "../state/types.js" */

const form = () => /** @type {HTMLFormElement} */ (byId("new-form"));

function chosenVariant() {
  const variant = String(new FormData(form()).get("variant"));
  return variant === "other" ? field("other-variant").value : variant;
}

/** @param {GameRecord} [record] Gets the players and the clock that the dialog shows. */
export function chosenGame(record = newRecord({ variant: chosenVariant(), fen: null })) {
  const choices = new FormData(form());
  const [opponent, side, time] = ["opponent", "side", "time"].map((name) =>
    String(choices.get(name)),
  );
  return configuredGame(record, { opponent, side, time, level: Number(choices.get("level") ?? 3) });
}

function disableUnused() {
  const choices = new FormData(form());
  for (const id of ["variants", "other-games"])
    byId(id).toggleAttribute("disabled", choices.has("from-here"));
  byId("sides").toggleAttribute("disabled", choices.get("opponent") !== "engine");
  byId("levels").toggleAttribute("disabled", choices.get("opponent") === "human");
}

/** Shows the variant file's errors, also above the board, and the notes on the chosen variant. */
async function connectVariantNotes() {
  const { variants, errors } = await api.variants();
  /** @param {string[]} texts */
  const sentences = (texts) => texts.map((text) => `${messageOf(text)}.`);
  const noteBox = html("div", { id: "variant-notes", role: "status" });
  const errorBox = html("div.error", { id: "variant-errors" });
  byId("other-games").after(noteBox, errorBox);
  form().addEventListener("change", () => {
    const notes = variants.find(({ name }) => name === chosenVariant())?.notes ?? [];
    fill(noteBox, notes.length > 0 && foldedLines(sentences(notes)));
  });
  if (errors.length === 0) return;
  fill(errorBox, foldedLines(sentences(errors)));
  showNotice("variant errors", sentences(errors));
}

/** @param {Session} session */
async function startGame(session) {
  const record = field("from-here").checked
    ? movesUpTo(session.record, session.cursor)
    : newRecord(await api.start(chosenVariant()));
  await session.open(toOpenGame(chosenGame(record)));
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

  connectVariantNotes().catch((error) => toast(messageOf(error)));

  let isStarting = false;
  form().addEventListener("change", disableUnused);
  form().addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isStarting) return;
    isStarting = true;
    await startGame(session).catch((error) => toast(messageOf(error)));
    isStarting = false;
    dialog("new-dialog").close();
  });
  onClick("open-new", () => offerNewGame(false));
  onClick("learn", () => showRules(chosenVariant()));
}
