// No choice that is sealed can be found out: the engine's, or the other person's at the screen.

import assert from "node:assert/strict";
import { visit } from "./harness.js";

/** @import { Visitor } from "./visitor.js" */

/** So small that the last army is out of view. */
const CRAMPED = { viewport: { width: 360, height: 420 } };
const CAPTURE = '[Variant "chess2"]\n\nclassic classic 1. e4 d5 2. exd5 *';

/** @param {Visitor} you All that the next person could see: the page, the pointer and the focus. */
const traces = (you) =>
  you.page.locator("main").evaluate((main) => ({
    page: main.outerHTML,
    scrolled: main.ownerDocument.documentElement.scrollTop,
    pointedAt: [...main.querySelectorAll(":hover")].at(-1)?.outerHTML,
    // A disabled button keeps the focus until the next frame.
    focused: main.ownerDocument.querySelector(":focus:not(:disabled)")?.cloneNode().outerHTML,
  }));

/** @type {[string, (you: Visitor) => Promise<void>, string[], object?][]} */
const CHOICES = [
  [
    "army",
    (you) => you.start({ variant: "chess2", opponent: "human" }),
    ["nemesis", "animals"],
    CRAMPED,
  ],
  ["bid", (you) => you.load(CAPTURE), ["bid0", "bid2"]],
];

for (const [kind, begin, tokens, screen] of CHOICES) {
  visit(
    `a sealed ${kind} leaves no trace, after a double click or a step back`,
    async (you) => {
      const seen = [];
      for (const token of tokens) {
        await begin(you);
        const before = Number(await you.page.getAttribute("body", "data-ply"));
        await you.page.dblclick(`[data-token="${token}"]`, { delay: 100 });
        await you.sees("#hand-over");
        assert.equal(await you.count("main [data-token]"), 0);
        await you.page.dblclick("#hand-over", { delay: 100 });
        await you.sees("main [data-token]");
        const atOnce = await traces(you);
        await you.press("#previous");
        await you.reachesPly(before);
        const lookingBack = await traces(you);
        await you.press("#next");
        await you.reachesPly(before + 1);
        assert.equal(await you.text(".ply[aria-current]"), `sealed ${kind}`);
        seen.push({
          atOnce,
          lookingBack,
          again: await traces(you),
          saved: (await you.saved()).moves,
        });
      }
      assert.deepEqual(seen[0], seen[1]);

      // To try the same choice in a side line must not lead into the game.
      await you.press("#previous");
      await you.press(`[data-token="${tokens[1]}"]`);
      await you.sees(".variation [aria-current]");
      await you.sees(".turn .ply", `sealed ${kind}`);
    },
    screen,
  );
}

visit(
  "keys bid unseen, a held key bids once, and undo does not stop at a bid that was seen",
  async (you) => {
    await you.load(CAPTURE);
    await you.page.keyboard.down("2");
    await you.reachesPly(6);
    await you.page.keyboard.down("2");
    await you.page.keyboard.up("2");
    await you.type("1");
    await you.sees(".reveal", "outbid, 1 to 2");
    await you.type("z");
    await you.reachesPly(5);
  },
);

visit("the engine's army and bid stay out of the browser until yours are made", async (you) => {
  await you.intercept(/decide|reveal/, async (request, send, notes) => {
    const answer = await send(request);
    notes.push(answer);
    return answer;
  });
  const answers = () => you.page.evaluate("notes.splice(0)");
  await you.start({ variant: "chess2", side: "black", level: "1" });
  await you.sees("#cards h2", "Black picks an army");
  assert.deepEqual(await answers(), [{ token: "army?" }]);
  await you.play("classic");
  await you.sees(".status", "Your turn");
  assert.match(
    await you.text("#player-top .who span"),
    /^(Classic|Nemesis|Empowered|Reaper|Two Kings|Animals)$/,
  );

  // With six stones against one, the engine wins the queen back for certain, so it must bid.
  await you.load("6k1/pp6/8/3q4/8/8/PP6/3Q2K1 w - - 0 1 cc 16");
  await you.playOn({ side: "white", level: "4" });
  await answers();
  await you.play("d1d5");
  await you.sees(".bid.sealed");
  assert.deepEqual(await answers(), [{ token: "bid?" }]);
  // It bids one stone now and then, which would only match a bid of one.
  await you.press('[data-token="bid0"]');
  await you.sees(".reveal", "White’s queen is outbid");
});
