// The user's record is never changed or lost without a word.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { visit } from "./harness.js";

visit(
  "a side line stays when one steps out of it, and a take-back in it leaves the game",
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

    // Play past the end is a side line too, and a take-back of the game spares them all.
    await you.goTo("Nf3");
    await you.play("b8c6");
    const { moves } = await you.saved();
    assert.equal(moves, "1. e4 e5 (1... c5 2. c3) 2. Nf3 (2. Nf3 Nc6) 1-0");
    await you.load(moves);
    assert.deepEqual(await you.texts(".variation .ply"), ["1… c5", "2. c3", "2… Nc6"]);
    await you.type("u u");
    await you.reachesPly(1);
    assert.equal((await you.saved()).moves, "1. e4 (1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6) *");

    await you.load("1. e4 (1. d4) 1-0");
    await you.goTo("d4");
    await you.press("#promote");
    await you.isTold(/its result is gone/);
  },
);

visit("an older tab never writes over a newer game", async (you) => {
  await you.load("1. e4 *");
  const other = await you.newTab();
  await other.play("e7e5");
  await you.sees(".status", "goes on in another tab");
  await other.load("1. d4 d5 *");
  await you.press("#flip");
  await you.press("#previous");
  await you.reload();
  await you.sees(".ply", "e5");
  const third = await you.newTab();
  assert.deepEqual(await third.texts(".ply"), ["d4", "d5"]);

  // A tab that was asleep has missed the news.
  await third.page.addInitScript(
    'addEventListener("storage", (news) => news.stopImmediatePropagation())',
  );
  await third.reload();
  await other.play("c2c4");
  await third.play("g1f3");
  await third.isTold(/Both versions are kept/);
  await third.press("#open-games");
  const exported = String(await third.downloads("#export"));
  assert.deepEqual(exported.match(/^1\..*/gm), [
    "1. e4 e5 *",
    "1. d4 d5 2. c4 *",
    "1. d4 d5 2. Nf3 *",
  ]);
});

visit("a store that is full says so, and the game goes on", async (you) => {
  await you.load("1. e4 *");
  await you.page.evaluate(`for (let size = 1 << 22, key = 0; size > 0; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; } }`);
  await you.play("e7e5");
  await you.isTold(/no room for this game/);
  assert.equal((await you.saved()).moves, "1. e4 e5 *");
});

visit("the games that the first release stored open whole", async (you) => {
  const sample = new URL("../data/format-1/board-games.json", import.meta.url);
  const { loaded, sealed, engine } = JSON.parse(await readFile(sample, "utf8"));
  /** @type {(store: string, game: object) => Promise<void>} */
  const plant = (store, game) =>
    you.page.evaluate(`${store}.setItem("riposte-game", ${JSON.stringify(JSON.stringify(game))})`);
  await plant("localStorage", loaded);
  await plant("sessionStorage", sealed);
  await you.reload();
  await you.sees(".ply[aria-current]", "sealed bid");
  await you.sees("#clock-white.running", /^(29|30):/);
  await you.play("hand-over bid1");
  await you.sees(".reveal", "outbid, 1 to 2");

  await you.press("#open-games");
  await you.press(".game", "Zoë – Ann");
  await you.sees(".result", "Time forfeit · Black wins");
  await you.sees(".turn small", /^4:58$/);
  const { pgn, moves } = await you.saved();
  assert.match(pgn, /\[Event "Cup"\][^]*\[Termination "time forfeit"\]/);
  assert.equal(
    moves,
    "{A short one.} H E H@b0 H@b9 E@g0 E@g9 1. Nc3/H {[%clk 0:04:58] good} 1... e5 0-1",
  );

  await plant("sessionStorage", engine);
  await you.reload();
  await you.play("reaper");
  await you.sees(".status", "Your turn");
});

visit(
  "a loss on time stays one, and a game that is cut short says so and blocks no other",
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

visit("glyphs, times and the count of plies are true after playing on", async (you) => {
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
  "a position loads as the same game with its rights, or says what became of them",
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

visit("other text gives its position or the true cause, and Load starts afresh", async (you) => {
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
});

visit("names and comments stay text", async (you) => {
  await you.load('[White "<script>"]\n[Black "<img src=x>"]\n\n1. e4 {<b>bold</b>} *');
  assert.deepEqual(await you.texts(".name"), ["<img src=x>", "<script>"]);
  assert.equal(await you.text(".comment"), "<b>bold</b>");
  await you.press("#open-save");
  assert.match(String(await you.downloads("#download")), /\[White "<script>"\]/);
});

visit("any game of a long file can be found, as can one of riposte match", async (you, context) => {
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
});
