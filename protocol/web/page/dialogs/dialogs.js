// The behaviour that all dialogs share, and the Rules dialog.

import * as api from "../state/api.js";
import { byId, dialog, fill, onClick } from "../views/dom.js";
import { armyEntry, fairyEntry } from "../views/guide.js";
import { diagramKey } from "../views/move_diagram.js";
import { ARMIES } from "../views/rules_text.js";

/** @import { Session } from "../state/session.js" */
/** @import { Layout } from "../state/types.js" */

/** @param {Layout} [layout] That of the game to explain. */
export async function showRules(layout) {
  const { fairies } = (await api.snapshot({ variant: "musketeer", fen: null, tokens: [] }))
    .position;
  fill(
    byId("all-musketeers"),
    ...fairies.map((fairy) => fairyEntry(fairy, "white", "musketeer")),
    diagramKey(fairies),
  );
  fill(byId("all-armies"), ...Object.keys(ARMIES).map((army) => armyEntry(army, "white")));
  byId(layout === "chess2" ? "tab-chess2" : "tab-musketeer").click();
  dialog("rules-dialog").showModal();
}

/**
 * A press on the backdrop and one on the scroll bar have the same target, so the position decides.
 * @param {HTMLDialogElement} box
 * @param {PointerEvent} event
 */
function isOnBackdrop(box, { target, clientX, clientY }) {
  const { left, right, top, bottom } = box.getBoundingClientRect();
  return target === box && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** @param {Session} session */
export function connectDialogs(session) {
  for (const box of document.querySelectorAll("dialog")) {
    box.addEventListener("close", () => {
      document.body.append(byId("toast"));
      // An empty step redraws the page, which returns the focus to the current decision.
      session.change(() => {});
    });
    box.querySelector(".close")?.addEventListener("click", () => box.close());
    if (box.classList.contains("holds-work")) continue;
    box.addEventListener("pointerdown", (event) => isOnBackdrop(box, event) && box.close());
  }
  onClick("open-rules", () => showRules(session.shown.layout));
}
