// One gesture makes one decision, and for the right player.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "./harness.js";
import { SCREENS } from "./site.js";

/** @import { Visitor } from "./visitor.js" */

const CAPTURE = '[Variant "chess2"]\n\nclassic classic 1. e4 d5 2. exd5 *';
const SEIRAWAN = '[Variant "seirawan"]\n\n1. d4 d5 *';

/** A tap by Firefox's driver never reaches the page. */
const CAN_TAP = process.env.TEST_BROWSER !== "firefox";

/** @param {Visitor} you */
const plyCount = async (you) => Number(await you.page.getAttribute("body", "data-ply"));

if (CAN_TAP) {
  visit(
    "The tap that opens the piece chooser does not also choose a piece",
    async (you) => {
      for (const square of ["f4", "e3", "g5"]) {
        await you.load(SEIRAWAN);
        await you.attempt(`c1${square}`);
        await you.settles();
        assert.equal(await plyCount(you), 2);
        await you.press(`[data-token="c1${square}h"]`);
        await you.sees(".ply", `B${square}/H`);
      }
    },
    SCREENS.upright,
  );

  visit(
    "A double tap takes back one move, also where the browser does not count taps",
    async (you) => {
      await you.stopTime();
      await you.load("1. e4 e5 *");
      const point = await you.centreOf("#take-back");
      await you.page.touchscreen.tap(...point);
      await you.reachesPly(1);
      // The browser now sees two single taps, but on the page's clock no time passes.
      await sleep(600);
      await you.page.touchscreen.tap(...point);
      await you.settles();
      assert.equal(await plyCount(you), 1);
    },
    SCREENS.upright,
  );
}

visit("A double click on a square leaves the piece chooser open", async (you) => {
  await you.stopTime();
  for (const square of ["f4", "h6"]) {
    await you.load(SEIRAWAN);
    await you.press('[data-square="c1"]');
    await you.page.mouse.dblclick(...(await you.centreOf(`[data-square="${square}"]`)));
    await you.settles();
    assert.equal(await plyCount(you), 2);
    assert.equal(await you.count("#choice button"), 3);
  }
});

visit("Two quick presses of a bid key make one bid, and Enter then makes none", async (you) => {
  for (const keys of ["1 1", "1 2"]) {
    await you.load(CAPTURE);
    await you.type(keys[0]);
    await you.reachesPly(6);
    await you.type(keys[2]);
    await you.settles();
    assert.equal(await plyCount(you), 6);
    await you.sees("#hand-over:focus");
  }
  await you.type("Enter");
  await you.sees(".duel:focus");
  await you.type("Enter");
  await you.settles();
  assert.equal(await plyCount(you), 6);
  await you.type("Tab Tab Enter");
  await you.sees(".reveal", "survives the duel, 1 to 1");
});

visit("Two quick presses of the decline key decline one duel of a rampage", async (you) => {
  await you.load('[FEN "4k3/8/8/8/p7/p7/8/R3K3 w - - 0 1 ac 33"]\n\n1. Rxa4 *');
  await you.stopTime();
  await you.type("d");
  await you.reachesPly(2);
  await you.type("d");
  await you.settles();
  assert.equal(await plyCount(you), 2);
  await you.page.clock.runFor(1000);
  await you.type("d");
  await you.reachesPly(3);
});

visit("Two quick Enters on a card, a gate or a square make one decision", async (you) => {
  await you.stopTime();
  await you.start({ variant: "musketeer", opponent: "human" });
  await you.page.focus(".card");
  for (let ply = 1; ply <= 6; ply++) {
    await you.type("Enter");
    await you.reachesPly(ply);
    await you.type(ply % 2 ? "Enter" : "Space");
    await you.settles();
    assert.equal(await plyCount(you), ply);
    await you.page.clock.runFor(500);
  }

  await you.load("4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
  await you.square("a7").focus();
  await you.type("Enter ArrowUp Enter Enter");
  await you.settles();
  assert.equal(await you.count("#choice button"), 4);

  await you.load("1. e4 e5 2. Nf3 *");
  await you.page.focus("#previous");
  await you.type("Enter Enter");
  await you.reachesPly(1);
});

visit("A double click on Pass makes one pass and does not pause the game", async (you) => {
  await you.start({ variant: "chess2", opponent: "human", time: "30+0" });
  await you.play("twokings hand-over classic e2e4");
  const point = await you.centreOf('[data-token="0000"]');
  await you.doubleClick(point, () => you.reachesPly(4));
  assert.equal(await you.text("#prompt .buttons"), "Pause");
  assert.equal(await you.count("#clock-black.running"), 1);
});

visit("A double click opens a dialog or takes a move back once, but steps twice", async (you) => {
  await you.load("1. e4 e5 2. Nf3 Nc6 *");
  await you.doubleClick(await you.centreOf("#take-back"), () => you.reachesPly(3));
  assert.equal(await plyCount(you), 3);
  await you.doubleClick(await you.centreOf("#previous"), () => you.reachesPly(2));
  assert.equal(await plyCount(you), 1);
  await you.stopTime();
  await you.doubleClick(await you.centreOf("#open-load"), () => you.sees("#load-dialog"));
  assert.equal(await you.count("#load-dialog[open]"), 1);
});

visit("Resign names the player who holds the screen, before and after Hand over", async (you) => {
  await you.start({ variant: "chess2", opponent: "human" });
  await you.play("classic");
  await you.sees("#hand-over", "Hand over to Black");
  await you.press("#resign");
  await you.press("#resign.armed", "White resigns");
  await you.sees(".result", "Resignation · Black wins");

  await you.press("#undo");
  await you.press("#resign", "White resigns");
  await you.play("hand-over");
  await you.press("#resign:not(.armed)", "Black resigns");
  await you.press("#resign.armed");
  await you.sees(".result", "Resignation · White wins");
});
