// The editor, puzzles, Retry, and the list of games in Load.

import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { SCREENS } from "./site.js";

/** @import { Visitor } from "./visitor.js" */

/** @param {string} name A square or a gate of the editor. */
const place = (name) => `#editor-stage [data-place="${name}"]`;

/**
 * Drags with the mouse or, on a touch screen, with a finger.
 * @param {Visitor} you
 * @param {string} from
 * @param {string} to
 */
async function drag(you, from, to) {
  if (!you.usesTouch) return you.page.dragAndDrop(from, to, { steps: 3 });
  const points = [];
  for (const selector of [from, to]) {
    const { x, y, width, height } = await you.page.locator(selector).boundingBox();
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  const device = await you.page.context().newCDPSession(you.page);
  for (const [type, touchPoints] of [
    ["touchStart", [points[0]]],
    ["touchMove", [points[1]]],
    ["touchEnd", []],
  ])
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
}

for (const screen of ["desk", "upright"]) {
  visit(
    `the editor draws waiting musketeers, and its pieces can be dragged: ${screen}`,
    async (you) => {
      await you.load("4k1n1/8/8/8/8/8/8/1N2K2R[HbU-hgu-] w K - 0 1");
      await you.press("#open-editor");
      await you.sees(`${place("b0")} [data-piece="white hawk"]`);
      await you.sees(`${place("g9")} [data-piece="black hawk"]`);
      for (const [from, to, fen] of [
        [place("h1"), place("h3"), "4k1n1/8/8/8/8/7R/8/1N2K3[HbU-hgu-] w - "],
        [place("b0"), place("e0"), "/1N2K3[HeU-hgu-]"],
        ['#editor-tools [data-key="U"]', place("b0"), "/1N2K3[HeUbhgu-]"],
        [place("g9"), place("a6"), "4k1n1/8/h7/8/8/7R/8/1N2K3[HeUbh-u-]"],
        [place("g8"), "#editor-title", "4k3/8/h7/"],
        // A rook cannot wait behind the board, nor can Black's hawk wait behind White's rank.
        [place("h3"), place("h0"), "/7R/"],
        [place("a6"), place("a0"), "/h7/"],
        ['#editor-tools [data-key="p"]', place("d5"), "4k3/8/h7/3p4/8/7R/8/1N2K3[HeUbh-u-]"],
      ]) {
        await drag(you, from, to);
        await you.sees("#editor-verdict", fen);
      }
      assert.equal(
        await you.count("#editor-stage :is(.selected, .lifted), #editor-stage > svg"),
        0,
      );

      await you.press('#editor-tools [aria-label="Erase pieces"]');
      await you.press(place("b0"));
      await you.sees("#editor-verdict", "[HeU-h-u-]");
    },
    SCREENS[screen],
  );
}

visit("the editor asks before it changes the game, and keeps a draft when closed", async (you) => {
  const fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
  await you.load(fen);
  await you.press("#open-editor");
  await you.page.selectOption("#editor-variant", "chess2");
  await you.press("#confirm-no");
  assert.equal(await you.page.inputValue("#editor-variant"), "chess");
  await you.sees("#editor-verdict", fen);

  await you.press(place("a1"));
  await you.press(place("a4"));
  await you.sees("#editor-verdict", "/R7/");
  await you.type("Escape");
  await you.press("#open-editor");
  await you.sees(`${place("a4")} .piece`);
  await you.press("#editor-revert");
  await you.sees("#editor-verdict", fen);

  await you.page.selectOption("#editor-variant", "chess2");
  await you.press("#confirm-yes");
  await you.sees("#editor-verdict", " cc 33");
  // A start position is no loss, so there is no question.
  await you.page.selectOption("#editor-variant", "seirawan");
  await you.sees("#editor-verdict", /\[(EHeh|HEhe)]/);
});

visit("Retry leaves no duel undecided after a right capture or a solution", async (you) => {
  await you.load("4k3/ppp5/8/3q4/8/8/PPP5/3QK3 w - - 0 1 cc 33\n1. a3 *");
  await you.press("#review");
  for (const [finish, stage] of [
    [() => you.play("d1d5"), "solved"],
    [() => you.press("#prompt button", "Solution"), "shown"],
  ]) {
    await you.press(".summary.white button");
    await you.sees(".exercise.open");
    await finish();
    await you.sees(`.exercise.${stage}`, "Qxd5");
    await you.reachesPly(1);
    assert.doesNotMatch(await you.text("#prompt"), /deciding/);
    await you.press("#prompt button", "Back to the game");
  }
});

visit("a wrong king-turn in a puzzle is told how many moves the win may take", async (you) => {
  await you.closeDialog();
  await you.intercept(/puzzles/, async (request, send) => {
    const { puzzles } = await send(request);
    return { puzzles: puzzles.filter(({ start }) => start.fen.startsWith("rnbqkb2/pppppppp/5n2")) };
  });
  await you.press("#open-puzzles");
  await you.press('[data-theme="Two Kings"]');
  await you.sees(".exercise", "White wins in 2 moves");
  await you.play("d5e5");
  await you.attempt("c3d2");
  await you.sees(".exercise.missed");
  assert.match(await you.text(".exercise"), /does not win in 2 moves/);
});

visit("a double click on Solution shows the solution once", async (you) => {
  await you.closeDialog();
  await you.press("#open-puzzles");
  await you.press('[data-theme="Hawk"]');
  await you.page.dblclick('#prompt button:text("Solution")');
  await you.reachesPly(1);
  // This waits in the queue behind anything that the second click began.
  await you.press("#previous");
  await you.reachesPly(0);
  await you.sees(".exercise.shown", "puzzle 1 of 12");
});

visit("two clicks on Load, or on a row of its list, store one game", async (you) => {
  await you.closeDialog();
  /** @type {Record<string, (selector: string) => Promise<unknown>>} */
  const gestures = {
    quick: (selector) => you.page.dblclick(selector),
    // Two separate clicks, both before the engine has answered.
    slow: (selector) => you.page.locator(selector).evaluate((it) => (it.click(), it.click())),
  };
  let expected = 0;
  for (const clickTwice of Object.values(gestures)) {
    await you.press("#open-load");
    await you.page.fill("#load-text", "1. e4 *");
    await clickTwice("#load");
    await you.seesNo("#load-dialog");
    await you.tryToLoad("1. d4 *\n\n1. c4 *");
    await clickTwice('#load-games [data-key="1"]');
    await you.sees(".ply", "c4");
    await you.press("#open-games");
    await you.sees("#games-dialog");
    assert.equal(await you.count("#games li"), (expected += 2));
    await you.closeDialog();
  }
});

visit("Load lists and finds the round, the pair and the armies", async (you) => {
  const games = [
    ["1", '[Variant "chess2"]\n\nreaper twokings 1. e4 1-0'],
    ["2.1", '[Variant "musketeer"]\n\nH U H@b0 H@b9 U@g0 U@g9 1. e4 0-1'],
    ["21", '[Variant "chess2"] [FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1 an 33"]\n\n1. Ke2 *'],
    ["?", '[White "Level 12"]\n\n1. e4 *'],
  ];
  const pgn = games.map(([round, rest]) => `[Date "2024.01.03"] [Round "${round}"] ${rest}`);
  await you.tryToLoad(pgn.join("\n\n"));
  await you.sees("#load-games button", /^1\. .*Reaper against Two Kings · round 1 · 2024\.01\.03/);
  for (const [search, numbers] of Object.entries({
    "two kings": [1],
    "unicorn hawk": [2],
    nemesis: [3],
    "round 2": [2],
    "round 2.1": [2],
    "Round 21 animals": [3],
    1: [1],
    3: [3],
    12: [4],
    21: [3],
    "21.": [],
    2024: [],
    2024.01: [1, 2, 3, 4],
    "0-1": [2],
  })) {
    await you.page.fill("#load-filter", search);
    const found = (await you.texts("#load-games button")).map((text) => parseInt(text));
    assert.deepEqual(found, numbers, search);
  }
});
