// What the user has loaded, played or typed is never changed or lost without a message.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { visit } from "./harness.js";

/** @import { Visitor } from "./visitor.js" */

visit(
  "A variation stays after leaving it, and a take-back in it does not change the main line",
  async (you) => {
    await you.load("1. e4 e5 2. Nf3 1-0");
    await you.goTo("e4");
    await you.play("c7c5 c2c3");
    await you.type("ArrowLeft ArrowLeft");
    await you.reachesPly(1);
    await you.type("ArrowRight ArrowDown");
    await you.sees(".variation [aria-current]", "c5");
    await you.press("#take-back");
    await you.seesNo(".ply", "c3");
    assert.equal((await you.saved()).moves, "1. e4 e5 (1... c5) 2. Nf3 1-0");
    await you.press("#redo");
    await you.sees(".ply", "c3");

    // A move after the end starts a variation too. A take-back on the main line keeps them all.
    await you.goTo("Nf3");
    await you.play("b8c6");
    const { moves } = await you.saved();
    assert.equal(moves, "1. e4 e5 (1... c5 2. c3) 2. Nf3 (2. Nf3 Nc6) 1-0");
    await you.load(moves);
    assert.deepEqual(await you.texts(".variation .ply"), ["1… c5", "2. c3", "2… Nc6"]);
    await you.type("u u");
    await you.reachesPly(1);
    await you.isTold(/its result is gone/);
    assert.equal((await you.saved()).moves, "1. e4 (1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6) *");

    await you.load("1. e4 (1. d4) 1-0");
    await you.goTo("d4");
    await you.press("#promote");
    await you.isTold(/its result is gone/);
  },
);

visit(
  "A loaded loss on time is kept, and a truncated game is reported and blocks no other",
  async (you) => {
    await you.load(
      '[Result "0-1"] [Termination "Time forfeit"] 1. e4 e5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 Nf6 5. Ng1 Ng8 0-1',
    );
    await you.sees(".result", "Time forfeit · Black wins");
    assert.match((await you.saved()).pgn, /Result "0-1"[^]*Time forfeit[^]*Ng8 0-1/);

    await you.load('[Result "1-0"]\n\n1. e4 e5');
    await you.isTold(/cut short/);
    assert.equal(await you.count(".result"), 0);

    await you.tryToLoad('[White "A"]\n\n1. d4 1-0\n\n[White "B"]\n\n1. c4 {torn');
    await you.press("#load-games button", /B .* damaged/);
    await you.sees("#load-error", "cut short");
    await you.press("#load-games button", "1. A");
    await you.sees(".ply", "d4");
  },
);

visit("Glyphs, clock times and PlyCount stay correct after another move", async (you) => {
  await you.load('[PlyCount "2"]\n\n1. e4! {[%clk 1:04:58] best} e5 $2 $140 {[%clk 0:00:09.7]} *');
  assert.deepEqual(await you.texts(".ply"), ["e4!", "e5? $140"]);
  assert.deepEqual(await you.texts(".turn small"), ["1:04:58", "0:09.7"]);
  assert.deepEqual(await you.texts(".comment"), ["best"]);
  await you.play("g1f3");
  const { pgn, moves } = await you.saved();
  assert.match(pgn, /\[PlyCount "3"\]/);
  assert.equal(moves, "1. e4 $1 {[%clk 1:04:58] best} 1... e5 $2 $140 {[%clk 0:00:09.7]} 2. Nf3 *");
});

visit(
  "A position loads with its variant and castling rights, or the page says what changed",
  async (you) => {
    await you.load("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1");
    await you.isTold(/Chess960/);
    await you.play("e1b1");
    assert.equal(await you.pieceOn("c1"), "white king");
    await you.load("4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1");
    await you.isTold(/castling rights 'KQkq'.*read as 'K'/);

    for (const [variant, heading] of [
      ["musketeer", "first musketeer"],
      ["chess2", "White picks an army"],
    ]) {
      await you.start({ variant, opponent: "human" });
      const { fen } = await you.saved();
      await you.load("1. e4 *");
      await you.load(fen);
      await you.sees("#cards h2", heading);
    }
  },
);

visit(
  "Load reads EPD, names the cause of bad input, and opens empty the next time",
  async (you) => {
    const fen = "4k3/8/8/8/8/8/8/R3K3 w - -";
    await you.load(`${fen} bm Ra8+; id "check";`);
    await you.sees(".comment", "bm Ra8+");
    await you.load(`${fen} 0 1 ${fen} 0 2`);
    await you.isTold(/second position on the line/);
    const before = await you.saved();

    await you.tryToLoad(`${fen} 0 1\n${fen} 0 2`);
    await you.sees("#load-count", "2 games");
    await you.tryToLoad(Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
    await you.sees("#load-error", "not a text file");
    await you.tryToLoad("8/8/8/8/8/8/4P3/4K3 w - - 0 1");
    await you.sees("#load-error", "no black king");
    await you.tryToLoad("1. e4 e5 2. Ke3 *");
    await you.sees("#load-error", "Ke3");
    await you.page.selectOption("#load-variant", "musketeer");
    await you.closeDialog();
    assert.deepEqual(await you.saved(), before);

    await you.press("#open-load");
    assert.equal(await you.page.inputValue("#load-text"), "");
    assert.equal(await you.page.inputValue("#load-variant"), "");
    assert.equal(await you.text("#load-error"), "");
  },
);

visit("Markup in names and comments is shown as text", async (you) => {
  await you.load('[White "<script>"]\n[Black "<img src=x>"]\n\n1. e4 {<b>bold</b>} *');
  assert.deepEqual(await you.texts(".name"), ["<img src=x>", "<script>"]);
  assert.equal(await you.text(".comment"), "<b>bold</b>");
  await you.press("#open-save");
  assert.match(String(await you.downloads("#download")), /\[White "<script>"\]/);
});

visit(
  "Any game of a long file or of a match file can be found and opened",
  async (you, context) => {
    const games = Array.from(
      { length: 10_050 },
      (_, index) => `[White "w${index + 1}"]\n\n1. e4 *\n`,
    );
    await you.tryToLoad(Buffer.from(games.join("\n")));
    await you.sees("#load-count", "The first 10,000 games");
    await you.page.fill("#load-filter", "W10049");
    await you.press("#load-games .more");
    await you.press("#load-games button", "10049.");
    await you.sees(".name", "w10049");

    const folder = await mkdtemp(path.join(tmpdir(), "riposte-"));
    context.after(() => rm(folder, { recursive: true }));
    const flags = "--variant chess2 --games 2 --nodes 200 --seed 1 --engine name=a --engine name=b";
    execFileSync(process.env.RIPOSTE, ["match", ...flags.split(" "), "--out", folder]);
    await you.tryToLoad(await readFile(path.join(folder, "games.pgn")));
    await you.press("#load-games button", "b – a");
    await you.sees(".result");
    assert.deepEqual(await you.texts(".name"), ["a", "b"]);
  },
);

/** @type {(you: Visitor, text: string) => Promise<void>} Leaves the dialog open. */
async function typeComment(you, text) {
  await you.press("#open-comment");
  await you.page.fill("#comment-text", text);
}

visit("A comment is kept however its dialog closes, unless it is discarded", async (you) => {
  await you.load("1. e4 *");
  await typeComment(you, "by Esc");
  await you.type("Escape");
  await you.sees(".comment", "by Esc");
  await typeComment(you, "by the cross");
  await you.closeDialog();
  await you.sees(".comment", "by the cross");
  await typeComment(you, "unwanted");
  await you.press("#discard-comment");
  assert.equal((await you.saved()).moves, "1. e4 {by the cross} *");
});

visit("A comment is kept while another tab plays, comments or deletes its move", async (you) => {
  await you.load("1. e4 *");
  const other = await you.newTab();
  await typeComment(you, "first");
  await other.play("e7e5");
  await you.reachesPly(2);
  await you.press("#keep-comment");
  await other.sees(".comment", "first");

  await typeComment(you, "mine");
  await typeComment(other, "theirs");
  await other.press("#keep-comment");
  await you.sees(".comment", "theirs");
  await you.press("#keep-comment");
  await other.sees(".comment", /mine\s+theirs/);

  await other.play("g1f3");
  await you.reachesPly(3);
  await typeComment(you, "last");
  await other.press("#take-back");
  await you.reachesPly(2);
  await you.press("#keep-comment");
  await you.isTold(/back as a variation/);
  assert.match((await you.saved()).moves, /e4 \{first\} .*\(.*Nf3 \{last\}\) \*$/);
});

visit("A comment stays in its dialog if a link has replaced its game", async (you) => {
  await you.load("1. d4 *");
  const { gameLink } = await you.saved();
  await you.load("1. e4 *");
  await typeComment(you, "about e4");
  await you.page.evaluate(`location.hash = "${new URL(gameLink).hash}"`);
  await you.sees(".ply", "d4");
  await you.press("#keep-comment");
  await you.sees("#comment-error", "Another game is now on the board");
  assert.equal(await you.page.inputValue("#comment-text"), "about e4");
});

visit(
  "The comment before a variation's first move can be edited, removed and added",
  async (you) => {
    await you.load("1. e4 ({or} 1. d4 {after}) *");
    await you.goTo("d4");
    let previous = "or";
    for (const text of ["instead", "", "again"]) {
      await you.press("#open-comment");
      assert.equal(await you.page.inputValue("#comment-before"), previous);
      await you.page.fill("#comment-before", text);
      await you.press("#keep-comment");
      await (text ? you.sees(".comment", text) : you.seesNo(".comment", previous));
      assert.equal((await you.saved()).moves, `1. e4 (${text && `{${text}} `}1. d4 {after}) *`);
      previous = text;
    }
  },
);

visit("A game that changes during its review gets the right marks and a message", async (you) => {
  await you.intercept(/review/, async (request, send, notes) => {
    const answer = await send(request);
    await new Promise((release) => notes.push(release));
    return answer;
  });
  /** @param {() => Promise<unknown>} meanwhile */
  const reviewDuring = async (meanwhile) => {
    await you.load("1. e4 f6 2. d4 g5 3. a3 *");
    await you.press("#review");
    await you.waitsUntil("notes.length > 0");
    await meanwhile();
    await you.page.evaluate("notes.pop()()");
  };
  await reviewDuring(async () => {
    await you.press("#take-back");
    await you.reachesPly(4);
    await you.play("b2b3");
  });
  await you.isTold(/game changed during the review/);
  await you.sees(".ply.blunder", "g5??");
  assert.equal(await you.text(".ply[aria-current]"), "b3");
  assert.equal(await you.count(".summary"), 0);

  // The same moves, played again, are still the reviewed game.
  await reviewDuring(async () => {
    await you.press("#take-back");
    await you.reachesPly(4);
    await you.play("a2a3");
  });
  await you.sees(".ply.blunder", "a3??");
  await you.sees(".summary");

  await reviewDuring(() => you.load("1. c4 *"));
  await you.isTold(/review has stopped/);
  assert.equal((await you.saved()).moves, "1. c4 *");
});

visit("A take-back or a deletion says which comments and result it removes", async (you) => {
  await you.load("1. e4 e5 {a} 2. Nf3 {b} Nc6 {c} 1-0");
  await you.press("#take-back");
  await you.isTold(/Removed: 2… Nc6 and 1 comment\. .* its result is gone\. Undo/);
  await you.goTo("e5");
  await you.press("#delete");
  await you.isTold(/Removed: 1… e5, what followed it and 2 comments\. Undo/);
  await you.load("1. f3 e5 2. g4 Qh4# 0-1");
  await you.press("#take-back");
  await you.isTold(/Removed: 2… Qh4#\. .* its result is gone/);
});

visit("After a deletion or a take-back, Save gives the tree that is shown", async (you) => {
  const moveList = () =>
    you.page
      .locator("#moves")
      .evaluate((list) => list.innerHTML.replace(/ (data-key|aria-current)="\w+"/g, ""));
  for (const [pgn, move, button, expected] of [
    ["1. e4 (1. d4 d5) (1. c4) e5 *", "e4", "#delete", "1. d4 (1. c4) 1... d5 *"],
    ["1. e4 e5 ({or} 1... c5) *", "e5", "#delete", "1. e4 (1. e4 {or} 1... c5) *"],
    [
      "{Hi} 1. e4 ({or} 1. d4 d5) (1. c4) *",
      "e4",
      "#take-back",
      "{Hi} 1. d4 ({or} 1. d4 d5) (1. c4) *",
    ],
  ]) {
    await you.load(pgn);
    await you.goTo(move);
    await you.press(button);
    await you.seesNo(".ply", move);
    const [shown, saved] = [await moveList(), await you.saved()];
    assert.equal(saved.moves, expected);
    await you.load(saved.pgn);
    assert.equal(await moveList(), shown);
  }
});

visit("The editor asks before another game replaces a position that was set up", async (you) => {
  await you.load("1. e4 *");
  await you.press("#open-editor");
  await you.press("#editor-clear");
  await you.page.selectOption("#editor-variant", "chess2");
  await you.press("#confirm-no");
  await you.seesNo("#confirm-dialog");
  assert.equal(await you.page.inputValue("#editor-variant"), "chess");
  assert.equal(await you.count("#editor-board .piece"), 0);
  await you.page.selectOption("#editor-variant", "chess2");
  await you.press("#confirm-yes");
  await you.sees("#editor-verdict", "cc 33");
});

visit("The engine scores of a match file are shown as scores from White's side", async (you) => {
  const file = new URL("../data/format-1/chess2-match/games.pgn", import.meta.url);
  await you.tryToLoad(await readFile(file));
  await you.press("#load-games button");
  await you.sees(".result");
  const figures = await you.texts(".turn small");
  assert.deepEqual(figures.slice(7, 10), ["book", "−0.26", "−0.25"]);
  assert.doesNotMatch((await you.texts(".comment")).join(), /\d\/\d|book/);
  assert.match((await you.saved()).moves, /Ra2 \{-0\.26\/4 0\.004s\}/);

  await you.load("1. e4 {2.5/3 so far} *");
  assert.deepEqual(await you.texts(".comment"), ["2.5/3 so far"]);
});

visit('A person\'s comment "book" is shown and edited as a comment', async (you) => {
  await you.load("1. e4 {book} e5 {book, I think} 2. Nf3 *");
  assert.deepEqual(await you.texts(".comment"), ["book", "book, I think"]);
  assert.equal(await you.count(".turn small"), 0);
  await you.goTo("e4");
  await you.press("#open-comment");
  assert.equal(await you.page.inputValue("#comment-text"), "book");

  await you.load("1. e4 {book} e5 {+0.10/5 0.1s} 2. Nf3 {book} *");
  assert.deepEqual(await you.texts(".turn small"), ["book", "−0.10"]);
  assert.deepEqual(await you.texts(".comment"), ["book"]);
});

visit("A review replaces only what an earlier review wrote", async (you) => {
  const outdated = `$4 {Blunder: c5 was best. [%riposte grade=Blunder best=c5 nag=4]}
    (1... c5 {[%riposte line=d3701feb]} 2. Nf3 Nc6 3. c3 e5 4. d4 cxd4 5. cxd4)`;
  await you.load(`1. e4 {Mistake: d4 was best.} e5 ${outdated} (1... h6) *`);
  await you.goTo("c3");
  await you.press("#review");
  await you.sees(".summary");
  const { moves } = await you.saved();
  assert.match(moves, /e4 \{Mistake: d4 was best\..*\(1\.\.\. h6\)/);
  assert.doesNotMatch(moves, /c5|\$4/);
  assert.equal(await you.text(".ply[aria-current]"), "e4");
});
