// Usability: the layout at each screen size, confirmations, the rules, and keyboard play.

import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { SCREENS } from "./site.js";

const DUEL = '[Variant "chess2"]\n\nclassic classic 1. e4 d5 2. exd5 bid1 bid2 Qxd5 *';

visit("a move that destroys one's own piece is shown first, and can be cancelled", async (you) => {
  await you.load("4k3/8/8/8/p7/8/P2P4/RN2K3 w - - 0 1 ac 33");
  await you.attempt("b1d2");
  await you.sees(".confirmation", "Nxd2 destroys your own pawn on d2");
  await you.press("#prompt button", "Cancel");
  await you.seesNo(".confirmation");
  assert.equal(await you.pieceOn("d2"), "white pawn");

  await you.square("a1").dragTo(you.square("a4"));
  await you.sees(".confirmation", "your own pawn on a2");
  assert.deepEqual(await you.marked("doomed"), ["a2", "a4"]);
  assert.equal(await you.count(".ply"), 0);
  await you.play("confirm");
  await you.sees(".ply", "Rxa4");
});

for (const [name, screen] of Object.entries(SCREENS)) {
  const steps = async (/** @type {import("./visitor.js").Visitor} */ you) => {
    await you.closeDialog();
    const clipped = await you.page
      .locator("#cards .card b, nav button")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    assert.equal(clipped, 0);
    assert.equal(
      await you.page.evaluate("document.documentElement.scrollWidth <= innerWidth"),
      true,
    );

    await you.load(DUEL);
    // Not the whole row of steps, whose end may lie under the scroll bar.
    await you.hasInView(".duel button, .ply[aria-current], #previous, #next, #squares");
    const places = new Set();
    for (let ply = 7; ply >= 4; ply--) {
      await you.press("#previous");
      await you.reachesPly(ply);
      places.add(JSON.stringify(await you.page.locator("#steps").boundingBox()));
    }
    assert.equal(places.size, 1);
  };
  visit(
    `no name is clipped, a duel is in view, and the step buttons do not move: ${name}`,
    steps,
    screen,
  );
}

const LONG_GAME = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. d3 d6 6. c3 g6 *";

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 664],
  [412, 839],
]) {
  visit(
    `the board, the last move, Hint and Take back are in view together: ${width}x${height}`,
    async (you) => {
      for (const game of [
        LONG_GAME,
        LONG_GAME.replace("d6", "{A comment.} d6 (5... b5)"),
        `[Variant "musketeer"]\n\nH E H@b0 H@b9 E@h0 E@h9 ${LONG_GAME.replace("Nc6", "Nc6/H")}`,
        `[Variant "chess2"]\n\nclassic classic ${LONG_GAME}`,
        '[Variant "chess2"]\n\ntwokings classic 1. e4 *',
        DUEL,
      ]) {
        await you.load(game);
        await you.hasInView("#squares, .ply[aria-current], #hint, #take-back");
      }
      await you.load(LONG_GAME);
      await you.playOn({ opponent: "human", time: "30+0" });
      await you.hasInView('#squares, .ply[aria-current], #hint, #take-back, [data-key="pause"]');
      await you.press("#hint");
      await you.sees("#advice", "Hint:");
      await you.hasInView("#squares, #advice");
    },
    { ...SCREENS.upright, viewport: { width, height } },
  );
}

for (const screen of ["upright", "sideways"]) {
  visit(
    `every button but the squares is at least 44 px high on a phone: ${screen}`,
    async (you) => {
      const check = async () => {
        const low = await you.page
          .locator("button:not(.square), .button, select, .segments label")
          .filter({ visible: true })
          .evaluateAll((all) =>
            all
              .filter((each) => each.isConnected && each.offsetHeight < 44)
              .map((each) => each.outerHTML),
          );
        assert.deepEqual(low, []);
      };
      await check();
      await you.hasInView("#start");
      await you.load(DUEL);
      await you.press("#analyse");
      await you.press("#previous");
      await you.sees(".line");
      await check();
      for (const name of ["load", "save", "comment", "games", "puzzles", "editor", "rules"]) {
        await you.press(`#open-${name}`);
        await you.sees(`#${name}-dialog`);
        await check();
        await you.closeDialog();
      }
    },
    SCREENS[screen],
  );
}

visit(
  "the first dialog links to the rules, and closing it leaves a game with the engine",
  async (you) => {
    await you.press('[name="variant"][value="chess2"]');
    await you.press("#learn");
    await you.sees("#about-chess2");
    const rules = await you.text("#about-chess2");
    assert.match(rules, /never stand next to an enemy king/);
    assert.match(rules, /defender with no stones cannot challenge\. Against an attacker with none/);
    assert.match(rules, /leaves its own king in check, the attacker’s side loses at once/);
    assert.match(rules, /cannot be captured from more than 2 squares away/);

    const box = you.page.locator("#rules-dialog");
    const { x, y, width, height } = await box.boundingBox();
    await you.page.mouse.click(x + width - 5, y + height - 40);
    await box.evaluate(
      (it) => it.scrollTop > 0 || new Promise((done) => (it.onscroll = () => done())),
    );
    assert.ok(await box.isVisible());
    await you.page.mouse.click(x + width + 20, y + 20);
    await you.seesNo("#rules-dialog");

    await you.type("Escape");
    assert.deepEqual(await you.texts(".name"), ["Riposte 1200", "You"]);
  },
);

visit("a hint during the set-up names the piece and its gate", async (you) => {
  await you.closeDialog();
  await you.press("#hint");
  await you.sees("#advice", /^Hint: [A-Z][a-z]{3,}/);
  await you.load('[Variant "musketeer"]\n\nH E *');
  await you.press("#hint");
  await you.sees("#advice", /^Hint: Hawk behind [a-h]1/);
});

visit("the editor has armies, stones, hands and rights for each kind of game", async (you) => {
  await you.closeDialog();
  await you.press("#open-editor");
  await you.page.selectOption("#editor-variant", "chess2");
  await you.page.selectOption('[data-key="Black’s army"]', "Two Kings");
  await you.sees("#editor-verdict.error", "Two Kings, which has two kings, not 1");
  await you.press('#editor-board [data-key="d8"]');
  await you.type("k");
  await you.sees("#editor-verdict.error", /no castling with a8.*Classic/);
  await you.press("#editor-reset");
  await you.sees("#editor-verdict", " KQ ");
  await you.page.selectOption('[data-key="White’s stones"]', "6");
  await you.page.selectOption('[data-key="To move"]', "Black’s king-turn");
  await you.page.focus("#editor-moveNumber");
  await you.type("End 2");
  await you.sees(
    "#editor-verdict",
    "rnbkkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR k KQ - 0 12 ck 63",
  );

  await you.page.selectOption("#editor-variant", "seirawan");
  await you.press("#confirm-yes");
  await you.page.selectOption('[data-key="White’s hawk"]', "Not waiting");
  await you.press('[data-key="gates b1"]');
  await you.sees("#editor-verdict", "RNBQKBNR[Ehe] w KQCDFGkqbcdfg");
  await you.press("#editor-study");
  await you.sees("#guide h1", "Seirawan");
});

visit("the keyboard alone plays, and Tab and Esc lead out of gates and promotions", async (you) => {
  // Two Enters in quick succession would count as one.
  const hesitate = () => you.page.waitForTimeout(450);
  await you.type("Tab Tab ArrowRight Enter");
  await you.sees(".card:focus");
  for (let ply = 1; ply <= 6; ply++) {
    if (ply === 3) {
      await you.type("Escape");
      await you.sees(".square:focus");
      await you.type("Tab");
    }
    await hesitate();
    await you.type("Enter");
    await you.reachesPly(ply);
  }
  await hesitate();
  await you.type("Enter ArrowUp ArrowUp Enter");
  await you.sees(".ply[aria-current]", "e4");

  await you.load("4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
  for (const keys of ["Escape", "Shift+Tab", "Tab Tab Tab Tab"]) {
    await you.square("a7").focus();
    await you.type("Enter ArrowUp Enter");
    await you.sees("#choice :focus");
    await you.type(keys);
    await you.seesNo("#choice");
    await you.sees("main :focus");
  }
  await you.square("a7").focus();
  await you.type("Enter ArrowUp Enter");
  await hesitate();
  await you.type("Enter");
  await you.sees(".ply", "a8=");
  await you.sees('[data-square="a8"]:focus');
});
