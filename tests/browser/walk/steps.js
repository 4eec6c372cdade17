// What the user of the random walk can do in one step.

import assert from "node:assert/strict";

/** @import { Tab } from "./tab.js" */
/** @import { Walk } from "./walk.js" */

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {(seen: any, walk: Walk) => number | false} weight How likely it is in that state.
 * @property {(tab: Tab, walk: Walk) => Promise<void | (() => void)>} take May return a check of its
 *     effect, which runs once the tabs have been observed again.
 * @property {boolean} [isEdit] Whether it may move the end of the game without playing.
 * @property {string} [dialog] The dialog that must be open for it.
 */

/** @type {(id: string, weight: number, isEdit?: boolean) => Step} */
const button = (id, weight, isEdit = false) => ({
  name: id,
  weight: ({ buttons }) => buttons.includes(id) && weight,
  take: (tab) => tab.press(`#panel :is([id="${id}"], [data-key="${id}"])`),
  isEdit,
});

/** @param {any} seen */
const isEngineToAct = ({ shown, actor, isOver }) => !isOver && shown.engines.includes(actor);

/** @type {Step["take"]} A move, a set-up choice or a duel's decision. */
async function act(tab, walk) {
  const { actions, ply } = tab.seen;
  // Captures lead to duels.
  const captures = actions.filter(({ isCapture }) => isCapture);
  const { token, from, target, isCapture } = walk.pick(
    captures.length > 0 && walk.chance(0.7) ? captures : actions,
  );
  walk.note(token);
  const choice = `[data-token="${token}"]`;
  if (from) {
    const squares = [from, target].map((square) => `[data-square="${square}"]`);
    if (walk.chance(0.7)) await tab.drag(...squares);
    else for (const square of squares) await tab.press(square);
    const twins = actions.filter((other) => other.from === from && other.target === target);
    if (twins.length > 1) await tab.press(choice);
  } else {
    await tab.press(choice, walk.chance(0.2));
  }
  // By touch, even a whirlwind that destroys nothing must be confirmed.
  if ((isCapture || !from) && (await tab.ask("has", "#confirm"))) await tab.press("#confirm");
  return () => assert.equal(tab.seen.ply, ply + 1, "one gesture makes one decision");
}

/** @type {Step["take"]} */
export async function startGame(tab, walk) {
  const opponent = walk.pick(["human", "human", "engine"]);
  const choices = {
    variant: walk.pick(["musketeer", "chess2", "chess2"]),
    opponent,
    ...(opponent === "engine" && { side: walk.pick(["white", "black"]) }),
    time: walk.pick(["", "1+0", "3+2", "5+3"]),
  };
  walk.note(Object.values(choices).join(" "));
  if (!(await tab.ask("has", "#new-dialog[open]"))) await tab.press("#open-new");
  for (const [name, value] of Object.entries(choices)) {
    const radio = `[name="${name}"][value="${value}"]`;
    if (!(await tab.ask("has", `${radio}:checked`))) await tab.press(`label:has(${radio})`);
  }
  await tab.press("#start");
  await tab.waitFor("#new-dialog:not([open])");
}

/** @type {Step[]} */
export const STEPS = [
  {
    name: "act",
    weight: ({ actions, isAtLivePosition }) => actions.length > 0 && (isAtLivePosition ? 60 : 20),
    take: act,
  },
  button("hand-over", 30),
  button("pause", 4),
  {
    name: "wait",
    weight: (seen) => (isEngineToAct(seen) && !seen.shown.isPaused ? 60 : seen.clock ? 14 : 1),
    take: (_, walk) => walk.wait(walk.chance(0.03) ? 70_000 : walk.pick([500, 1500, 4000, 8000])),
  },
  button("previous", 3),
  button("next", 3),
  button("first", 0.3),
  button("last", 2),
  button("Back to the game", 15),
  {
    name: "go to a move",
    weight: ({ shown }) => shown.moves.length > 0 && 2,
    take: (tab, walk) => tab.press(`.ply[data-key="${walk.pick(tab.seen.shown.moves)}"]`),
  },
  button("flip", 0.5),
  button("take-back", 3, true),
  button("delete", 2, true),
  button("promote", 6, true),
  button("undo", 4, true),
  button("redo", 10, true),
  {
    name: "resign",
    weight: ({ buttons }) => buttons.includes("resign") && 0.5,
    async take(tab) {
      await tab.press("#resign");
      if (await tab.ask("has", "#resign.armed")) await tab.press("#resign");
      return () => assert.ok(tab.seen.isOver);
    },
  },
  {
    name: "type a comment",
    weight: ({ buttons }) => buttons.includes("open-comment") && 2,
    async take(tab, walk) {
      await tab.press("#open-comment");
      tab.typed = `<note ${walk.log.length}>`;
      await tab.page.keyboard.insertText(tab.typed);
    },
  },
  {
    name: "close the comment",
    dialog: "comment-dialog",
    weight: () => 20,
    async take(tab, walk) {
      await tab.press(walk.pick(["#keep-comment", "#comment-dialog .close"]));
      return () => assert.ok(tab.seen.stored.comments.join().includes(tab.typed), "it is kept");
    },
  },
  {
    name: "open Save",
    weight: () => 1,
    async take(tab) {
      await tab.press("#open-save");
      await tab.waitFor("#save-dialog[open]");
      const [saved, shown] = await tab.ask("savedTrees");
      assert.equal(saved, shown, "Save gives the tree that is shown");
    },
  },
  {
    name: "close Save",
    dialog: "save-dialog",
    weight: () => 100,
    take: (tab) => tab.press("#save-dialog .close"),
  },
  { name: "open Games", weight: () => 0.7, take: (tab) => tab.press("#open-games") },
  {
    name: "reopen a game",
    dialog: "games-dialog",
    weight: () => 100,
    async take(tab, walk) {
      const row = `#games li:nth-child(${walk.pick([1, 2, 2, 3])}) .game`;
      await tab.press((await tab.ask("has", row)) ? row : "#games-dialog .close");
    },
  },
  { name: "new game", weight: ({ isOver }) => (isOver ? 6 : 0.8), take: startGame },
  {
    name: "reload",
    weight: () => 0.4,
    async take(tab) {
      const { gameId, moveTexts, shown } = tab.seen;
      await tab.page.reload();
      return () => {
        // A game with no moves may not be stored.
        if (moveTexts.length === 0) return;
        assert.deepEqual([tab.seen.gameId, tab.seen.moveTexts], [gameId, moveTexts]);
        assert.deepEqual(tab.seen.shown, shown);
      };
    },
  },
  {
    name: "open a tab",
    weight: (_, { tabs }) => tabs.length === 1 && 0.25,
    take: (_, walk) => walk.openTab(),
  },
  {
    name: "close the tab",
    weight: (_, { tabs }) => tabs.length === 2 && 1.2,
    take: (_, walk) => walk.closeTab(),
  },
];
