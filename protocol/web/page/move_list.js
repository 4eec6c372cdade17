// The moves so far. A cell holds a whole turn: the move, its duels and its king-turn.

import { byId, capitalised, fill, html } from "./dom.js";
import { choiceName, isSetUp } from "./lore.js";

/** @import { Session } from "./session.js" */
/** @import { Ply } from "./types.js" */

/** @type {(ply: Ply) => string} */
export function plyText({ san, phase, kind }) {
  if (phase === "pick") return capitalised(kind);
  if (phase === "place") return `${capitalised(kind)} ${san.at(-2)}`;
  if (san.endsWith("?")) return phase === "army" ? "sealed army" : "sealed bid";
  if (phase === "king_turn" && san === "--") return "pass";
  return phase === "army" ? choiceName(san) : san.replace(/^bid(\d)$/, "bid $1");
}

/** @param {Session} session */
export function drawMoveList(session) {
  const { cursor, sideLine, shown } = session;
  const { comments } = session.sitting;
  /** @type {(count: number) => string | undefined} */
  const commentAfter = (count) => (sideLine && count > sideLine.at ? undefined : comments[count]);

  /** @type {{label: string, white: HTMLElement, black: HTMLElement}[]} */
  const rows = [];
  /** @type {HTMLElement | null} */
  let cell = null;
  shown.plies.forEach((ply, index) => {
    const opensTurn = ply.phase === "move" || isSetUp(ply.phase);
    if (opensTurn || !cell) {
      const label = isSetUp(ply.phase) ? ply.phase : String(ply.number);
      if (ply.actor === "white" || rows.length === 0)
        rows.push({ label, white: html("div.turn"), black: html("div.turn") });
      cell = rows[rows.length - 1][ply.actor];
    }
    const classes = [
      opensTurn ? "" : "minor",
      sideLine && index >= sideLine.at ? "side" : "",
      commentAfter(index + 1) ? "commented" : "",
    ];
    const isCurrent = index + 1 === cursor;
    const attributes = {
      "data-key": index,
      "aria-current": isCurrent && "step",
      tabindex: -1,
      click: () => session.go(() => index + 1),
    };
    const refuses = ply.phase === "pick" && ply.kind === shown.plies[index - 1]?.kind;
    cell.append(
      html(`button.ply.${classes.join(".")}`, attributes, refuses ? "refuses" : plyText(ply)),
    );
  });

  const list = byId("moves");
  fill(
    list,
    ...rows.flatMap(({ label, white, black }) => [html("div.number", {}, label), white, black]),
  );
  byId("comment").textContent = commentAfter(cursor) ?? "";
}

export function scrollToCurrentMove() {
  const list = byId("moves");
  const current = list.querySelector("[aria-current]");
  list.scrollTop =
    current instanceof HTMLElement
      ? current.offsetTop - list.clientHeight / 2 + current.offsetHeight
      : 0;
}
