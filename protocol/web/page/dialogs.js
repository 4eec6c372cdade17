// The dialogs for a new game and for the rules.

import * as api from "./api.js";
import { byId, capitalised, fill, messageOf, toast } from "./dom.js";
import { armyEntry, fairyEntry } from "./guide.js";
import { ARMIES, COLORS, opposite } from "./lore.js";
import { diagramKey, picture } from "./pictures.js";

/** @import { Session } from "./session.js" */
/** @import { Color, Game, Sitting } from "./types.js" */

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @type {(variant: string) => Game} */
export const newGame = (variant) => ({ variant, fen: null, tokens: [] });

/**
 * An untimed game for two people.
 * @param {Game} game
 * @returns {Sitting}
 */
export function friendly(game) {
  const names = { white: "White", black: "Black" };
  return {
    game,
    names,
    comments: {},
    tags: [],
    ending: null,
    engines: [],
    level: 3,
    clock: null,
    bottom: "white",
  };
}

/**
 * @param {FormData} form
 * @param {Game} shown
 * @returns {Sitting}
 */
function sittingFrom(form, shown) {
  const [variant, opponent, side, time] = ["variant", "opponent", "side", "time"].map((name) =>
    String(form.get(name)),
  );
  const level = Number(form.get("level") ?? 3);
  const chosen =
    side === "random" ? COLORS[Math.floor(Math.random() * 2)] : /** @type {Color} */ (side);
  const bottom = opponent === "engine" ? chosen : "white";
  const engines = { engine: [opposite(bottom)], self: COLORS }[opponent] ?? [];
  /** @type {(color: Color) => string} */
  const name = (color) =>
    engines.includes(color)
      ? `Riposte level ${level}`
      : engines.length > 0
        ? "You"
        : capitalised(color);
  const [minutes, seconds] = time.split("+").map(Number);
  const initial = minutes * 60_000;
  const clock = time
    ? { initial, increment: seconds * 1000, remaining: { white: initial, black: initial } }
    : null;
  // Only the engine that sealed a choice could reveal it, so it is made again.
  const fromHere = { ...shown, tokens: shown.tokens.filter((token) => !token.endsWith("?")) };
  const game = form.has("from-here") ? fromHere : newGame(variant);
  // Swedish writes the year first, as PGN does.
  const today = new Date().toLocaleDateString("sv").replaceAll("-", ".");
  const tags = [
    ["Date", today],
    ["TimeControl", time ? `${minutes * 60}+${seconds}` : "-"],
  ];
  return {
    ...friendly(game),
    tags,
    names: { white: name("white"), black: name("black") },
    engines,
    level,
    clock,
    bottom,
  };
}

/** @param {Session} session */
function connectNewGame(session) {
  const form = /** @type {HTMLFormElement} */ (byId("new-form"));
  const disableUnused = () => {
    const choices = new FormData(form);
    byId("variants").toggleAttribute("disabled", choices.has("from-here"));
    byId("sides").toggleAttribute("disabled", choices.get("opponent") !== "engine");
    byId("levels").toggleAttribute("disabled", choices.get("opponent") === "human");
  };
  form.addEventListener("change", disableUnused);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await session
      .start(sittingFrom(new FormData(form), session.shownGame))
      .catch((error) => toast(messageOf(error)));
    dialog("new-dialog").close();
  });
  byId("open-new").addEventListener("click", () => {
    /** @type {HTMLInputElement} */ (byId("from-here")).checked = false;
    disableUnused();
    dialog("new-dialog").showModal();
  });
}

/** @param {string} variant */
async function showRules(variant) {
  const { fairies } = (await api.snapshot(newGame("musketeer"), 0)).position;
  fill(
    byId("all-musketeers"),
    ...fairies.map((fairy) => fairyEntry(fairy, "white", "musketeer")),
    diagramKey(),
  );
  fill(byId("all-armies"), ...Object.keys(ARMIES).map((army) => armyEntry(army, "white")));
  byId(variant === "chess2" ? "tab-chess2" : "tab-musketeer").click();
  dialog("rules-dialog").showModal();
}

/** @param {Session} session */
export function connectDialogs(session) {
  for (const slot of document.querySelectorAll("[data-pictures]")) {
    const pieces = (slot.getAttribute("data-pictures") ?? "")
      .split(",")
      .map((piece) => piece.split(":"));
    fill(slot, ...pieces.map(([color, name]) => picture(name, /** @type {Color} */ (color))));
  }
  for (const box of document.querySelectorAll("dialog")) {
    box.addEventListener("close", () => session.refresh());
    box.querySelector(".close")?.addEventListener("click", () => box.close());
    box.addEventListener("pointerdown", (event) => event.target === box && box.close());
  }
  connectNewGame(session);
  byId("open-rules").addEventListener("click", () => {
    showRules(session.sitting.game.variant).catch((error) => toast(messageOf(error)));
  });
}
