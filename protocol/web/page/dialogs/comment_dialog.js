// The dialog for the comment and the glyphs of the move shown.

import { byId, dialog, field, html, onClick } from "../views/dom.js";
import { amended } from "../state/edits.js";
import { moveNumber, plyText } from "../views/rules_text.js";
import { MOVE_GLYPHS, POSITION_GLYPHS, proseOf, reworded } from "../state/remarks.js";
import { nodeOf, ROOT } from "../state/tree.js";

/** @import { Session } from "../state/session.js" */

const GROUPS = Object.entries({ "move-glyph": MOVE_GLYPHS, "position-glyph": POSITION_GLYPHS });

/** @type {(name: string, value: number, sign: string, words: string) => HTMLElement} */
const choice = (name, value, sign, words) =>
  html(
    "label",
    { title: words },
    html("input", { type: "radio", name, value, "aria-label": words }),
    sign,
  );

/** @param {Session} session */
export function connectComments(session) {
  const form = /** @type {HTMLFormElement} */ (byId("comment-form"));
  /** @param {string} name */
  const group = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
  /** The game may go on while the dialog is open. */
  let subject = session.node;

  for (const [name, glyphs] of GROUPS) {
    const choices = glyphs.map(({ glyph, sign, words }) => choice(name, glyph, sign, words));
    byId(`${name}s`).append(choice(name, 0, "None", "None"), ...choices);
  }

  onClick("open-comment", () => {
    subject = session.node;
    const { id, ply, glyphs = [] } = subject;
    byId("comment-title").textContent =
      id === ROOT ? "Comment on the game" : `Comment on ${moveNumber(ply, true)}${plyText(ply)}`;
    field("comment-text").value = proseOf(subject);
    for (const [name, known] of GROUPS) {
      group(name).value = String(known.find(({ glyph }) => glyphs.includes(glyph))?.glyph ?? 0);
      byId(`${name}s`).toggleAttribute("disabled", id === ROOT);
    }
    dialog("comment-dialog").showModal();
  });

  form.addEventListener("submit", () => {
    const { id, ply } = subject;
    const prose = field("comment-text").value;
    const chosen = GROUPS.map(([name]) => Number(group(name).value)).filter(Boolean);
    /** @param {number} number */
    const isOther = (number) =>
      GROUPS.every(([, known]) => known.every(({ glyph }) => glyph !== number));
    session.edit((record) => {
      const node = nodeOf(record, id);
      if (!node || node.ply !== ply) throw new Error("the move of that comment is no longer there");
      const glyphs = [...chosen, ...(node.glyphs ?? []).filter(isOther)];
      return amended(record, id, { comment: reworded(node, prose), glyphs });
    });
  });
}
