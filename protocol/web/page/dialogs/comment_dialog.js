// The dialog for the comments and glyphs of the move shown. However it is closed, the text is kept,
// unless the user presses Discard changes.

import { addVariation, updateNode } from "../record/edits.js";
import { MOVE_GLYPHS, POSITION_GLYPHS, proseOf, reworded } from "../record/remarks.js";
import { matchPath, nodeOf, pathTo, ROOT, siblingsOf } from "../record/tree.js";
import { byId, dialog, field, html, messageOf, onClick, toast } from "../views/dom.js";
import { moveNumber, plyText } from "../views/rules_text.js";

/** @import { Session } from "../state/session.js" */
/** @import { GameRecord, Remarks, TreeNode } from "../state/types.js" */

/**
 * What the dialog's fields hold. `glyphs` has one for each group, which is 0 for none.
 * @typedef {{before: string, after: string, glyphs: number[]}} Fields
 */

/**
 * The move that the dialog is for. It is known by its path, because the game may change while the
 * dialog is open.
 * @typedef {{gameId: string | undefined, path: TreeNode[], original: Fields}} Subject
 */

const GROUPS = Object.entries({ "move-glyph": MOVE_GLYPHS, "position-glyph": POSITION_GLYPHS });

const form = () => /** @type {HTMLFormElement} */ (byId("comment-form"));

/** @param {string} name */
const radios = (name) => /** @type {RadioNodeList} */ (form().elements.namedItem(name));

/** @type {(name: string, value: number, sign: string, words: string) => HTMLElement} */
const radio = (name, value, sign, words) =>
  html(
    "label",
    { title: words },
    html("input", { type: "radio", name, value, "aria-label": words }),
    sign,
  );

/** @type {(record: GameRecord, node: TreeNode) => Fields} */
const fieldsOf = (record, node) => ({
  before: proseOf(record, node.lead ?? {}),
  after: proseOf(record, node),
  glyphs: GROUPS.map(
    ([, known]) => known.find(({ glyph }) => node.glyphs?.includes(glyph))?.glyph ?? 0,
  ),
});

/** @returns {Fields} */
const readFields = () => ({
  before: field("comment-before").value.trim(),
  after: field("comment-text").value.trim(),
  glyphs: GROUPS.map(([name]) => Number(radios(name).value)),
});

/**
 * Finds the end of a path in the record. Moves of it that have been deleted are added again.
 * @param {GameRecord} record
 * @param {TreeNode[]} path
 */
function restorePath(record, path) {
  const matched = matchPath(record, path);
  const parent = matched.at(-1)?.id ?? ROOT;
  if (matched.length === path.length) return { record, id: parent };
  const grown = addVariation(record, parent, path.slice(matched.length));
  return { record: grown, id: grown.nodes[grown.nodes.length - 1].id };
}

/**
 * A three-way merge of the user's fields into a node. If a text has also changed in the record,
 * as by another tab or a review, both texts are kept.
 * @param {GameRecord} record
 * @param {TreeNode} node
 * @param {Fields} original
 * @param {Fields} typed
 * @returns {Partial<TreeNode>}
 */
function mergeFields(record, node, original, typed) {
  /** @type {(remarks: Remarks, part: "before" | "after") => string | undefined} */
  const mergeText = (remarks, part) => {
    if (typed[part] === original[part]) return remarks.comment;
    const current = proseOf(record, remarks);
    const hasConflict = current !== original[part] && current !== typed[part];
    return reworded(record, remarks, hasConflict ? `${typed[part]}\n\n${current}` : typed[part]);
  };
  const glyphs = GROUPS.reduceRight((kept, [, known], index) => {
    if (typed.glyphs[index] === original.glyphs[index]) return kept;
    const others = kept.filter((number) => known.every(({ glyph }) => glyph !== number));
    return [typed.glyphs[index], ...others].filter(Boolean);
  }, node.glyphs ?? []);
  const before = mergeText(node.lead ?? {}, "before");
  const lead = before || node.lead ? { ...node.lead, comment: before } : undefined;
  return { comment: mergeText(node, "after"), glyphs, lead };
}

class CommentDialog {
  #session;
  /** @type {Subject | null} Null once the text is kept or discarded. */
  #subject = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get hasEdits() {
    return (
      this.#subject !== null &&
      JSON.stringify(readFields()) !== JSON.stringify(this.#subject.original)
    );
  }

  open() {
    const { record, node, gameId } = this.#session;
    const { id, ply, parent } = node;
    const { before, after, glyphs } = fieldsOf(record, node);
    byId("comment-title").textContent =
      id === ROOT ? "Comment on the game" : `Comment on ${moveNumber(ply, true)}${plyText(ply)}`;
    const startsVariation =
      id !== ROOT && (parent === record.last || siblingsOf(record, id)[0] !== node);
    byId("comment-before-part").hidden = !startsVariation && !before;
    field("comment-before").value = before;
    field("comment-text").value = after;
    GROUPS.forEach(([name], index) => {
      radios(name).value = String(glyphs[index]);
      byId(`${name}s`).toggleAttribute("disabled", id === ROOT);
    });
    byId("comment-error").textContent = "";
    this.#subject = { gameId, path: pathTo(record, id), original: readFields() };
    dialog("comment-dialog").showModal();
  }

  discard() {
    this.#subject = null;
    dialog("comment-dialog").close();
  }

  /** If that fails, the dialog opens again with the text and the cause. */
  async keep() {
    const [subject, typed, hasEdits] = [this.#subject, readFields(), this.hasEdits];
    this.#subject = null;
    if (!subject || !hasEdits) return;
    try {
      this.#session.catchUp();
      await this.#session.run(() => this.#apply(subject, typed));
    } catch (error) {
      this.#subject = subject;
      byId("comment-error").textContent =
        `${messageOf(error)}. Copy the text, and press Discard changes.`;
      dialog("comment-dialog").showModal();
    }
  }

  /**
   * @param {Subject} subject
   * @param {Fields} typed
   */
  async #apply({ gameId, path, original }, typed) {
    const session = this.#session;
    if (session.gameId !== gameId) throw new Error("another game is now on the board");
    const { record, id } = restorePath(session.record, path);
    const isRestored = record !== session.record;
    const changes = mergeFields(record, nodeOf(record, id), original, typed);
    await session.commit(updateNode(record, id, changes), session.cursor);
    if (isRestored)
      toast("That move had been deleted. It is back as a variation, with your comment.");
  }
}

/** @param {Session} session */
export function connectComments(session) {
  const [comments, box] = [new CommentDialog(session), dialog("comment-dialog")];
  for (const [name, glyphs] of GROUPS) {
    const choices = glyphs.map(({ glyph, sign, words }) => radio(name, glyph, sign, words));
    byId(`${name}s`).append(radio(name, 0, "None", "None"), ...choices);
  }
  onClick("open-comment", () => comments.open());
  onClick("discard-comment", () => comments.discard());
  box.addEventListener("close", () => box.open || comments.keep());
  addEventListener("beforeunload", (event) => comments.hasEdits && event.preventDefault());
}
