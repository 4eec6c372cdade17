// Whole games and every dialog, in a real browser. RIPOSTE names the binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { launch } from "./harness.js";

const site = await launch(process.env.RIPOSTE);
after(() => site.close());

test("a whole game of Musketeer, with picks, a gate and a promotion", () =>
  site.visit(async (you) => {
    await you.start({ variant: "musketeer", opponent: "human" });
    const hawk = you.page.locator('.card[data-token="H"]');
    assert.equal(await you.page.locator(".card").count(), 10);
    assert.equal(await hawk.locator(".leap").count(), 16);
    await you.play("H");
    await you.sees("#cards .button", "Refuse, and play with Cannon and Leopard");
    await you.play("E H@b0 H@b9 E@g0 E@g9");
    assert.equal(await you.page.locator(".gate.held").count(), 4);

    await you.square("h2").click();
    assert.deepEqual(await you.marked("target"), ["h3", "h4"]);
    await you.drag("h2", "h4");
    await you.reachesPly(7);
    assert.deepEqual(await you.marked("last"), ["h2", "h4"]);
    await you.play("g7g5 h4g5 b8c6");
    assert.equal(await you.pieceOn("b8"), "black hawk");
    assert.equal(await you.page.locator(".gate.held").count(), 3);

    await you.play("g5g6 a7a6 g6g7 a6a5 g7h8h");
    assert.equal(await you.pieceOn("h8"), "white hawk");
    assert.deepEqual(await you.marked("check"), ["e8"]);
    assert.match(await you.text(".result"), /1–0\s+Checkmate · White wins/);

    const { fen, pgn } = await you.saved();
    await you.start({ variant: "chess" });
    await you.load(pgn);
    assert.equal((await you.saved()).fen, fen);
  }));

test("a whole game of Chess 2, with a duel from each side, a whirlwind and a rampage", () =>
  site.visit(async (you) => {
    await you.start({ variant: "chess2", opponent: "human" });
    await you.play("animals");
    assert.doesNotMatch(await you.text("#moves"), /animals/i);
    await you.play("twokings e2e4 d7d5 0000 e4d5 bid1");
    assert.doesNotMatch(await you.text("#moves"), /bid 1/);
    await you.play("bid2");
    assert.deepEqual(await you.page.locator(".reveal .bid").allInnerTexts(), ["2", "1"]);
    assert.equal(await you.pieceOn("d5"), "white pawn");

    await you.play("g8f6 d8d7 a2a4 f6d5 bid1 bid0");
    await you.sees(".reveal", "Black’s knight is outbid");
    assert.equal(await you.pieceOn("d5"), undefined);
    await you.sees('#player-top [aria-label="3 stones"]');

    await you.play("d7d6 a1a3 a7a6");
    await you.page.hover('[data-token="d6d6"]');
    assert.deepEqual(await you.marked("doomed"), ["c7", "e7"]);
    await you.play("d6d6");
    assert.equal(await you.pieceOn("c7"), undefined);

    await you.square("a3").click();
    await you.square("a6").hover();
    assert.deepEqual(await you.marked("doomed"), ["a4", "a6"]);
    await you.page.keyboard.press("Escape");
    await you.play("a3a6 decline");
    assert.equal(await you.pieceOn("a6"), "white elephant");

    await you.play("d6d7 0000 e1e2 b8c6 0000 e2f3 b7b6 0000 f3f4 b6b5 0000 f4g5");
    assert.match(await you.text(".result"), /Midline invasion · White wins/);

    const { fen } = await you.saved();
    await you.page.click("#open-save");
    const [download] = await Promise.all([
      you.page.waitForEvent("download"),
      you.page.click("#download"),
    ]);
    const buffer = await readFile(await download.path());
    await you.page.keyboard.press("Escape");
    await you.start({ variant: "chess" });
    await you.page.click("#open-load");
    await you.page.setInputFiles("#load-file", {
      name: "game.pgn",
      mimeType: "text/plain",
      buffer,
    });
    await you.sees(".result", "Midline invasion");
    assert.equal((await you.saved()).fen, fen);
  }));

test("the engine's army and bid stay out of the browser until yours are made", () =>
  site.visit(async (you) => {
    const bodies = [];
    you.page.on("response", (response) => bodies.push(response.text().catch(() => "")));
    const decisionsSent = async () =>
      (await Promise.all(bodies.splice(0))).flatMap(
        (body) => body.match(/(?<=^\{"token":")[^"]+/) ?? [],
      );
    await you.start({ variant: "chess2", side: "black", level: "1" });
    await you.sees("#cards h2", "Black picks an army");
    assert.deepEqual(await decisionsSent(), ["army?"]);
    await you.play("classic");
    await you.sees(".status", "Your turn");
    assert.match(
      await you.text("#player-top .who span"),
      /^(Classic|Nemesis|Empowered|Reaper|Two Kings|Animals)$/,
    );

    // With six stones against one, the engine wins the queen back for certain, so it must bid.
    await you.load("6k1/pp6/8/3q4/8/8/PP6/3Q2K1 w - - 0 1 cc 16");
    await you.page.click("#open-new");
    await you.page.check('[name="side"][value="white"]');
    await you.page.check("#from-here");
    await you.start({ level: "4" });
    await decisionsSent();
    await you.play("d1d5");
    await you.sees(".bid.sealed");
    assert.deepEqual(await decisionsSent(), ["bid?"]);
    await you.page.click('[data-token="bid1"]');
    await you.sees(".reveal", "White’s queen is outbid");
  }));

test("a game against the engine has hints, take-backs and a clock, and survives a reload", () =>
  site.visit(async (you) => {
    await you.start({ variant: "chess", level: "1", time: "30+0" });
    await you.page.click("#hint");
    await you.sees("#arrows .hint");
    await you.play("e2e4");
    await you.reachesPly(2);
    await you.sees("#clock-white.running", /^29:/);
    const { fen } = await you.saved();
    await you.page.reload();
    await you.sees("#clock-white.running", /^2\d:/);
    assert.equal((await you.saved()).fen, fen);

    await you.page.click("#take-back");
    await you.reachesPly(0);
    await you.page.dblclick("#resign");
    await you.sees(".result", "Resignation · Black wins");
    await you.load((await you.saved()).pgn);
    await you.sees(".result", "Resignation · Black wins");

    await you.start({ opponent: "self", time: "" });
    await you.page.locator(".ply").nth(2).waitFor();
    await you.page.click("text=Pause");
    await you.sees(".status", "Paused");
  }));

test("a fallen flag ends the game", () =>
  site.visit(async (you) => {
    await you.page.clock.install();
    await you.start({ variant: "chess", opponent: "human", time: "30+0" });
    await you.play("e2e4");
    await you.page.clock.fastForward("31:00");
    await you.sees(".result", "Time forfeit · White wins");
  }));

test("names and comments stay text, and bad text leaves the game as it was", () =>
  site.visit(async (you) => {
    await you.load('[White "<script>"]\n[Black "<img src=x>"]\n\n1. e4 {<b>bold</b>} *');
    assert.deepEqual(await you.page.locator(".name").allInnerTexts(), ["<img src=x>", "<script>"]);
    assert.equal(await you.text("#comment"), "<b>bold</b>");
    const before = await you.saved();
    assert.match(before.pgn, /\[White "<script>"\]/);

    await you.tryToLoad("8/8/8/8/8/8/4P3/4K3 w - - 0 1");
    await you.sees("#load-error", /king/);
    await you.tryToLoad("1. e4 e5 2. Ke3 *");
    await you.sees("#load-error", /Ke3/);
    await you.page.keyboard.press("Escape");
    assert.deepEqual(await you.saved(), before);

    await you.tryToLoad('[White "A"]\n\n1. d4 1-0\n\n[White "B"]\n\n1. c4 0-1');
    await you.page.click("#load-games >> text=2. B");
    await you.sees(".ply", "c4");
  }));

test("a game of riposte match opens from its file", (context) =>
  site.visit(async (you) => {
    const folder = await mkdtemp(path.join(tmpdir(), "riposte-"));
    context.after(() => rm(folder, { recursive: true }));
    const flags = "--variant chess2 --games 2 --nodes 200 --seed 1 --engine name=a --engine name=b";
    execFileSync(process.env.RIPOSTE, ["match", ...flags.split(" "), "--out", folder]);
    await you.page.keyboard.press("Escape");
    await you.page.click("#open-load");
    await you.page.setInputFiles("#load-file", path.join(folder, "games.pgn"));
    await you.page.click("#load-games >> text=b – a");
    await you.sees(".result");
    assert.deepEqual(await you.page.locator(".name").allInnerTexts(), ["a", "b"]);
  }));

test("analysis shows lines, a graph and a duel's odds, and a side line leaves the game alone", () =>
  site.visit(async (you) => {
    await you.load("1. f3 e5 2. g4 *");
    await you.page.click("#analyse");
    await you.sees(".line", /^#−1.*Qh4#/);
    await you.sees("#arrows .best");
    await you.sees("#graph polygon");
    await you.page.keyboard.press("ArrowLeft");
    await you.reachesPly(2);
    await you.play("d2d4");
    await you.sees(".ply.side", "d4");
    await you.page.click("text=Back to the game");
    await you.sees(".ply[aria-current]", "g4");

    await you.load('[Variant "chess2"]\n\nclassic classic 1. e4 d5 2. exd5 *');
    await you.page.locator(".odds").nth(1).waitFor();
    const shares = await you.page.locator(".odds").first().locator("b").allInnerTexts();
    assert.equal(shares.length, 4);
    assert.ok(
      Math.abs(shares.reduce((sum, share) => sum + parseInt(share), 0) - 100) <= 2,
      String(shares),
    );
  }));

test("the keyboard alone plays, in a narrow window", () =>
  site.visit(
    async (you) => {
      /** @param {string} keys */
      const press = async (keys) => {
        for (const key of keys.split(" ")) await you.page.keyboard.press(key);
      };
      await press("Tab ArrowRight Enter");
      await you.sees(".card:focus");
      for (let ply = 1; ply <= 6; ply++) {
        await press("Enter");
        await you.reachesPly(ply);
      }
      await press("Enter ArrowUp ArrowUp Enter");
      await you.sees(".ply[aria-current]", "e4");
      assert.equal(await you.page.locator("html").evaluate((root) => root.scrollWidth), 360);
    },
    { viewport: { width: 360, height: 740 } },
  ));
