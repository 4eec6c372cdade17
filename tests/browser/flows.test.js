// The main flows, which must work in every browser and on every screen.

import assert from "node:assert/strict";
import { visit } from "./harness.js";

visit(
  "A whole game of Musketeer can be played, with picks, a gate and a promotion",
  async (you) => {
    await you.start({ variant: "musketeer", opponent: "human" });
    assert.equal(await you.count("#cards .card"), 10);
    assert.equal(await you.count('.card[data-token="H"] .leap'), 16);
    await you.play("H");
    await you.sees("#cards .button", "Refuse, and play with Cannon and Leopard");
    await you.play("E H@b0 H@b9 E@g0 E@g9");
    assert.equal(await you.count(".gate.held"), 4);

    await you.press('[data-square="h2"]');
    assert.deepEqual(await you.marked("target"), ["h3", "h4"]);
    await (you.usesTouch
      ? you.press('[data-square="h4"]')
      : you.square("h2").dragTo(you.square("h4")));
    await you.reachesPly(7);
    assert.deepEqual(await you.marked("last"), ["h2", "h4"]);
    await you.play("g7g5 h4g5 b8c6");
    assert.equal(await you.pieceOn("b8"), "black hawk");
    assert.equal(await you.count(".gate.held"), 3);

    await you.play("g5g6 a7a6 g6g7 a6a5 g7h8h");
    assert.equal(await you.pieceOn("h8"), "white hawk");
    assert.deepEqual(await you.marked("check"), ["e8"]);
    assert.match(await you.text(".result"), /1–0\s+Checkmate · White wins/);

    const { fen, pgn } = await you.saved();
    await you.start({ variant: "chess" });
    await you.load(pgn);
    assert.equal((await you.saved()).fen, fen);
  },
);

visit(
  "A whole game of Chess 2 can be played, with duels, a whirlwind and a rampage",
  async (you) => {
    await you.start({ variant: "chess2", opponent: "human" });
    await you.play("animals hand-over twokings e2e4 d7d5 0000 e4d5 bid1 hand-over bid2");
    assert.deepEqual(await you.page.locator(".reveal .bid").allTextContents(), ["2", "1"]);
    assert.equal(await you.pieceOn("d5"), "white pawn");

    await you.play("g8f6 d8d7 a2a4 f6d5 bid1 hand-over bid0");
    await you.sees(".reveal", "Black’s knight is outbid");
    assert.equal(await you.pieceOn("d5"), undefined);
    await you.sees('#player-top [aria-label="3 stones"]');

    await you.play("d7d6 a1a3 a7a6");
    await you.attempt("d6d6");
    await you.sees(".confirmation", "your own pawn on c7 and pawn on e7");
    assert.deepEqual(await you.marked("doomed"), ["c7", "e7"]);
    await you.play("confirm");
    assert.equal(await you.pieceOn("c7"), undefined);

    await you.attempt("a3a6");
    await you.play("confirm decline");
    assert.equal(await you.pieceOn("a6"), "white elephant");

    await you.play("d6d7 0000 e1e2 b8c6 0000 e2f3 b7b6 0000 f3f4 b6b5 0000 f4g5");
    assert.match(await you.text(".result"), /Midline invasion · White wins/);

    const { fen, pgn } = await you.saved();
    await you.start({ variant: "chess" });
    await you.load(Buffer.from(pgn));
    await you.sees(".result", "Midline invasion");
    assert.equal((await you.saved()).fen, fen);
  },
);

visit(
  "A game against the engine has hints, take-backs and a clock, and survives a reload",
  async (you) => {
    await you.start({ variant: "chess", rating: "800", time: "30+0" });
    await you.press("#hint");
    await you.sees("#arrows .hint");
    await you.play("e2e4");
    await you.reachesPly(2);
    await you.sees("#clock-white.running", /^29:/);
    const { fen } = await you.saved();
    await you.reload();
    await you.sees("#clock-white.running", /^2\d:/);
    assert.equal((await you.saved()).fen, fen);

    await you.press("#take-back");
    await you.reachesPly(0);
    await you.press("#undo");
    await you.reachesPly(2);
    await you.press("#resign");
    await you.press("#resign.armed");
    await you.sees(".result", "Resignation · Black wins");
    await you.load((await you.saved()).pgn);
    await you.sees(".result", "Resignation · Black wins");
  },
);

visit(
  "Variations can be entered, annotated, promoted and deleted, and survive a reload",
  async (you) => {
    await you.load("1. e4 e5 2. Nf3 *");
    await you.goTo("e4");
    await you.play("c7c5 g1f3");
    await you.goTo("c5");
    await you.play("c2c3");
    await you.press("#open-comment");
    await you.page.fill("#comment-text", "The <b>Alapin</b>");
    await you.press('[aria-label="Interesting"]');
    await you.press('[aria-label="Equal"]');
    await you.press("#keep-comment");
    await you.sees(".comment", "The <b>Alapin</b>");
    await you.reload();
    await you.sees(".variation .variation [aria-current]", "2. c3!? =");
    const alapin = "2. c3 $5 $10 {The <b>Alapin</b>}";
    assert.equal((await you.saved()).moves, `1. e4 e5 (1... c5 2. Nf3 (${alapin})) 2. Nf3 *`);

    await you.press("#promote");
    await you.seesNo(".variation .variation [aria-current]");
    await you.press("#promote");
    await you.sees(".turn [aria-current]", "c3");
    const promoted = `1. e4 c5 (1... e5 2. Nf3) ${alapin} (2. Nf3) *`;
    assert.equal((await you.saved()).moves, promoted);
    await you.goTo("e5");
    await you.press("#delete");
    await you.seesNo(".ply", "e5");

    await you.reload();
    await you.press("#undo");
    await you.sees(".ply[aria-current]", "e5");
    assert.equal((await you.saved()).moves, promoted);
    await you.press("#redo");
    await you.seesNo(".ply", "e5");
    await you.load(promoted);
    assert.equal((await you.saved()).moves, promoted);
  },
);

visit(
  "A review marks a blunder, shows the better move and the accuracy, and allows a retry",
  async (you) => {
    await you.load("1. e4 e5 2. Bc4 Nc6 3. Qh5 {mine} Nf6 4. Qxf7# 1-0");
    await you.press("#review");
    await you.sees(".ply.blunder", "Nf6??");
    await you.sees(".comment", /Blunder: \S+ was best/);
    await you.sees(".variation", /^3… (g6|Qe7|Qf6)/);
    const [white, black] = (await you.texts(".summary b")).map((text) => parseInt(text));
    assert.ok(white > black && black > 0, `${white} against ${black}`);
    const { pgn } = await you.saved();
    assert.match(pgn, /BlackAccuracy[^]*mine\s\[%eval[^]*Nf6\s\$4/);

    await you.load(pgn);
    await you.press(".summary.black button");
    await you.sees(".exercise");
    while (!(await you.text(".exercise")).includes("Nf6")) {
      const title = await you.text(".exercise b");
      await you.press("#prompt button", "Next");
      await you.seesNo(".exercise b", title);
    }
    assert.equal(await you.count(".variation"), 0);
    await you.attempt("a7a6");
    await you.sees(".exercise.missed", "a6 is a blunder");
    await you.play("g7g6");
    await you.sees(".exercise.solved", /g6 is (best|good)/);
    await you.press("#prompt button", "Back to the game");
    await you.sees(".result", "Checkmate");
    assert.equal((await you.saved()).pgn, pgn);
  },
);

visit("The editor says why a position is not legal, and sets up one that is", async (you) => {
  /** @type {(tool: string, squares: string) => Promise<void>} */
  const put = async (tool, squares) => {
    await you.press(`#editor-tools [aria-label="${tool}"]`);
    for (const square of squares.split(" "))
      await you.press(`#editor-board [data-key="${square}"]`);
  };
  await you.closeDialog();
  await you.press("#open-editor");
  await you.press("#editor-clear");
  await you.sees("#editor-verdict.error", "There is no white king");
  await put("White king", "e1");
  await put("Black king", "e8");
  await put("White rook", "h1");
  await you.page.selectOption('[data-key="First musketeer"]', "Hawk");
  await you.page.selectOption('[data-key="White’s hawk"]', "Behind b1");
  await you.sees("#editor-verdict.error", "hawk waits behind b1, where no white piece is");
  assert.equal(await you.count("#editor-study:disabled"), 1);
  await put("White knight", "b2");
  await put("Move pieces", "b2 b1");
  await you.press('[data-key="castling h1"]');
  await you.sees("#editor-verdict", "4k3/8/8/8/8/8/8/1N2K2R[HbL-h-l-] w K - 0 1");
  await you.press("#editor-play");
  await you.sees("#new-dialog");
  await you.start({ opponent: "human" });
  await you.play("b1c3 e8e7 e1g1");
  assert.equal((await you.saved()).moves, "1. Nc3/H Ke7 2. O-O *");
});

visit("A puzzle refuses a wrong move, defends itself, and is remembered as solved", async (you) => {
  await you.load("1. d4 *");
  await you.press("#open-puzzles");
  await you.press('[data-theme="Reaper"]');
  await you.sees(".exercise", /Reaper puzzle 1 of 12\s*White wins in 2 moves/);
  await you.attempt("a2a3");
  await you.sees(".exercise.missed", "a3 does not win in 2 moves");
  await you.play("d6f4");
  await you.reachesPly(2);
  await you.press("#prompt button", "Solution");
  await you.sees("#steps #next:disabled");
  await you.sees(".exercise.shown");
  await you.press("#prompt button", "Next");
  await you.sees(".exercise", "puzzle 2 of 12");

  await you.press("#open-puzzles");
  await you.press('[data-theme="Hawk"]');
  await you.sees(".exercise", "wins in 1 move");
  await you.play("d1f1");
  await you.sees(".exercise.solved", "Solved, by checkmate");
  await you.reload();
  await you.sees(".ply[aria-current]", "d4");
  await you.press("#open-puzzles");
  await you.sees('[data-theme="Hawk"]', "1 of 12");
  await you.sees('[data-theme="Reaper"]', "0 of 12");
});

visit(
  "Stored games are listed with their details, and can be reopened and deleted",
  async (you) => {
    await you.load('[White "Ann"]\n[Variant "chess2"]\n\nreaper animals 1. d4 1-0');
    await you.load('[Variant "musketeer"]\n\nH E H@b0 H@b9 E@g0 E@g9 1. e4 e5 *');
    await you.start({ variant: "chess", opponent: "human" });
    await you.start({ variant: "chess" });
    await you.press("#open-games");
    await you.sees("#games-count", "2 games");
    const [newer, older] = await you.texts(".game");
    assert.match(newer, /Musketeer Chess · \w+ and \w+ · [^]*1 move · 1\. e4 e5/);
    assert.match(older, /Ann – Black\s*1–0\s+Chess 2 · Reaper against Animals/);
    await you.press(".game", "Ann");
    await you.sees(".result", "White wins");
    await you.press("#open-games");
    await you.press(".remove");
    await you.press(".remove.armed");
    await you.sees("#games-count", "1 game in");
  },
);

visit(
  "A bid that may lose the game at once has a warning, whatever the sealed bid is",
  async (you) => {
    // White's rook is all that stands between its king and Black's rook.
    const shield = '[FEN "4r1k1/8/8/8/4n3/8/4R3/4K3 w - - 0 1 cc 33"]\n\n1. Rxe4 *';
    for (const bid of ["bid0", "bid2"]) {
      await you.load(shield);
      assert.equal(await you.count(".duel .warning"), 0);
      await you.play(`${bid} hand-over`);
      await you.sees(".duel p.warning", "If the rook falls, your king is left in check");
      const warned = you.page.locator(".duel button:has(.warning)");
      assert.deepEqual(await warned.evaluateAll((all) => all.map(({ dataset }) => dataset.token)), [
        "bid0",
        "bid1",
      ]);
    }
    await you.play("bid1");
    await you.sees(".result", "King left in check · Black wins");

    await you.load(shield.replace("4r1k1", "6k1"));
    await you.play("bid2 hand-over");
    await you.sees(".bid.sealed");
    assert.equal(await you.count(".duel .warning"), 0);
  },
);

visit("A rampage's earlier victims are marked during its later duels", async (you) => {
  await you.load('[FEN "4k3/8/8/8/p7/p7/P7/R3K3 w - - 0 1 ac 33"]\n\n1. Rxa4 *');
  assert.deepEqual(await you.marked("destroyed"), ["a2"]);
  await you.play("decline");
  assert.deepEqual(await you.marked("destroyed"), ["a2", "a3"]);
  assert.deepEqual(await you.marked("contested"), ["a4"]);
  await you.play("decline");
  assert.deepEqual(await you.marked("destroyed"), []);
});

visit("The prompt of a king-turn offers only what is legal", async (you) => {
  for (const [rank, advice] of [
    ["3KK3", "Move a king or pass."],
    ["1K2K3", "Move a king, whirlwind, or pass."],
  ]) {
    await you.load(`4k3/8/8/8/8/8/P7/${rank} K - - 0 1 kc 33`);
    assert.equal(await you.text(".status p"), advice);
  }
});

visit("A duel that a resignation cut short can be played out as a variation", async (you) => {
  await you.load('[Variant "chess2"]\n\nclassic classic 1. e4 d5 2. exd5 *');
  await you.press("#resign");
  await you.press("#resign.armed");
  await you.sees(".result", "White wins");
  await you.play("decline");
  await you.sees(".variation .ply", "decline");
  await you.sees(".result", "White wins");
});

visit("After the result, a move that destroys one's own piece can be confirmed", async (you) => {
  await you.load('[Variant "chess2"]\n\nanimals classic 1. e4 e5 1-0');
  await you.attempt("a1a4");
  await you.play("confirm");
  await you.sees(".variation .ply", "a4");
});
