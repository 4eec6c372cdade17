// The dialog for a new game.

import * as api from "../state/api.js";
import { showRules } from "./dialogs.js";
import { chosenArmy, chosenPair, drawSetupChoice } from "./setup_choice.js";
import { chosenRating, connectStrength, drawStrength } from "./strength_choice.js";
import { variantOptions } from "./variant_options.js";
import { byId, dialog, field, fill, html, messageOf, onClick, toast } from "../views/dom.js";
import { extendMainLine, movesUpTo, newRecord } from "../record/edits.js";
import { foldedLines, showNotice } from "../views/notices.js";
import { picture } from "../views/pictures.js";
import { configuredGame, toOpenGame } from "../state/open_game.js";
import { tryAction } from "../state/positions.js";

/** @import { Session } from "../state/session.js" */
/** @import { Color, GameRecord, Variant } from "../state/types.js" */

/** @type {Variant[]} */
let variants = [];
/** The variant of the game on the board. */
let boardVariant = () => "";

const form = () => /** @type {HTMLFormElement} */ (byId("new-form"));

const isFromHere = () => field("from-here").checked;

function chosenVariant() {
  if (isFromHere()) return boardVariant();
  const variant = String(new FormData(form()).get("variant"));
  return variant === "other" ? field("other-variant").value : variant;
}

const chosenRules = () => variants.find(({ name }) => name === chosenVariant());

/** What the dialog may set of the picks. Two people choose their own armies. */
function offeredSetup() {
  const setup = chosenRules()?.setup ?? null;
  const hasEngine = new FormData(form()).get("opponent") !== "human";
  return isFromHere() || (setup?.subject === "armies" && !hasEngine) ? null : setup;
}

/** @param {GameRecord} [record] Gets the players and the clock that the dialog shows. */
export function chosenGame(record = newRecord({ variant: chosenVariant(), fen: null })) {
  const choices = new FormData(form());
  const [opponent, side, time] = ["opponent", "side", "time"].map((name) =>
    String(choices.get(name)),
  );
  return configuredGame(record, {
    opponent,
    side,
    time,
    engineRating: chosenRating(record.start.variant),
    engineArmy: chosenArmy(offeredSetup()),
    isFromStart: !isFromHere(),
  });
}

function drawChoices() {
  const choices = new FormData(form());
  for (const id of ["variants", "other-games"]) byId(id).toggleAttribute("disabled", isFromHere());
  byId("sides").toggleAttribute("disabled", choices.get("opponent") !== "engine");
  byId("strength").toggleAttribute("disabled", choices.get("opponent") === "human");
  drawStrength(chosenVariant());
  drawSetupChoice(offeredSetup());
}

/** Shows the variant file's errors, also above the board, and its notes on the chosen variant. */
async function connectVariantNotes() {
  const { errors, notes: fileNotes } = await api.variants();
  /** @param {string[]} texts */
  const sentences = (texts) => texts.map((text) => `${messageOf(text)}.`);
  const noteBox = html("div", { id: "variant-notes", role: "status" });
  const errorBox = html("div.error", { id: "variant-errors" });
  byId("other-games").after(noteBox, errorBox);
  form().addEventListener("change", () => {
    const variant = chosenRules();
    const notes = variant?.isOwn ? [...variant.notes, ...fileNotes] : [];
    fill(noteBox, notes.length > 0 && foldedLines(sentences(notes)));
  });
  if (errors.length === 0) return;
  fill(errorBox, foldedLines(sentences(errors)));
  showNotice("variant errors", sentences(errors));
}

/** The start of the chosen variant, after the picks of the musketeers if those are set. */
async function startingRecord() {
  const picks = chosenPair(offeredSetup());
  let record = newRecord(await api.start(chosenVariant()));
  for (const token of picks) {
    const { ply } = await tryAction(record, record.last, token);
    record = extendMainLine(record, { token, ply });
  }
  return record;
}

/** @param {Session} session */
async function startGame(session) {
  const record = isFromHere() ? movesUpTo(session.record, session.cursor) : await startingRecord();
  await session.open(toOpenGame(chosenGame(record)));
}

/** @param {boolean} startsFromHere */
export function offerNewGame(startsFromHere) {
  field("from-here").checked = startsFromHere;
  drawChoices();
  dialog("new-dialog").showModal();
}

/**
 * @param {Session} session
 * @param {Variant[]} allVariants
 */
export function connectNewGame(session, allVariants) {
  variants = allVariants;
  boardVariant = () => session.record.start.variant;
  connectStrength();
  for (const slot of document.querySelectorAll("[data-pictures]")) {
    const pieces = (slot.getAttribute("data-pictures") ?? "")
      .split(",")
      .map((piece) => piece.split(":"));
    fill(slot, ...pieces.map(([color, name]) => picture(name, /** @type {Color} */ (color))));
  }
  const others = variants.filter(({ name }) => !["musketeer", "chess2", "chess"].includes(name));
  fill(byId("other-variant"), ...variantOptions(others));
  byId("other-variant").addEventListener("input", () => (field("other").checked = true));

  connectVariantNotes().catch((error) => toast(messageOf(error)));

  let isStarting = false;
  form().addEventListener("input", drawChoices);
  form().addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isStarting) return;
    isStarting = true;
    await startGame(session).catch((error) => toast(messageOf(error)));
    isStarting = false;
    dialog("new-dialog").close();
  });
  onClick("open-new", () => offerNewGame(false));
  onClick("learn", () => showRules(chosenRules()?.layout));
}
