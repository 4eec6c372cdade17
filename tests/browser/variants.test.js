// Variants from a variant file, and Chess960.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { SERVED_ONLY, site, visit } from "./harness.js";
import { startServer } from "./site.js";

/** @import { Visitor } from "./visitor.js" */

const FILE = fileURLToPath(new URL("../../docs/examples/variants.ini", import.meta.url));

/** @type {(you: Visitor, variant: string, choices: Record<string, string>) => Promise<void>} */
async function startOwn(you, variant, choices) {
  await you.closeDialog();
  await you.press("#open-new");
  await you.page.selectOption("#other-variant", variant);
  await you.start(choices);
}

/**
 * A server with this variant file, until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {string} text
 */
async function serveVariants(t, text) {
  const folder = await mkdtemp(path.join(tmpdir(), "riposte-"));
  t.after(() => rm(folder, { recursive: true }));
  const file = path.join(folder, "variants.ini");
  await writeFile(file, text);
  const server = await startServer({ variants: file });
  t.after(() => server.stop());
  return server;
}

test("a variant from a file is played, explained and saved, and its game is kept without the file", async () => {
  let server = await startServer({ variants: FILE });
  const steps = async (/** @type {Visitor} */ you) => {
    await startOwn(you, "eleven", { opponent: "human" });
    assert.equal(await you.count('.card[data-token="W"] .leap'), 16);
    await you.play("W H W@b0 W@b9 H@g0 H@g9 b1c3");
    assert.equal(await you.square("b1").textContent(), "W");

    await startOwn(you, "steppe", { opponent: "engine", rating: "800" });
    assert.deepEqual(await you.texts("#guide .entry b"), ["Piece Z", "Piece C", "Piece T"]);
    assert.deepEqual(await you.texts("#guide .key span"), [
      "leaps over anything",
      "slides until blocked",
      "and so on",
    ]);
    // Only Black has this lance, so its line runs down the screen.
    const onward = you.page.locator("#guide .fairy:nth-child(3) g:has(> g > .onward)");
    assert.equal(await onward.getAttribute("transform"), "translate(0 3)");
    assert.equal(await you.square("a8").textContent(), "T");
    await you.play("e2e4");
    await you.reachesPly(2);
    const { fen, pgn } = await you.saved();
    await you.load(fen);
    assert.equal((await you.saved()).fen, fen);
    await you.load(pgn);
    await you.press("#open-editor");
    await you.sees('#editor-tools [aria-label="Black piece Z"]');
    await you.sees("#editor-study:enabled");

    await server.stop();
    server = await startServer({ port: server.port });
    await you.reload();
    await you.isTold(/stays under Games.*steppe/);
    await you.closeDialog();
    await you.press("#open-games");
    await you.sees(".game", "Steppe");
  };
  await site.visit(steps, { address: server.address }).finally(() => server.stop());
});

test("house rules of Chess 2 are played, saved and edited", async () => {
  const server = await startServer({ variants: FILE });
  const steps = async (/** @type {Visitor} */ you) => {
    const backRanks = new Set();
    for (let game = 0; game < 3; game++) {
      await startOwn(you, "noduels", { side: "black", time: "30+0", picks: "twokings" });
      await you.sees("#cards h2", "Black picks");
      backRanks.add((await you.saved()).fen.match(/FEN "(\w{8})/)[1]);
    }
    assert.ok(backRanks.size > 1);
    assert.equal(await you.count(".match-ups"), 0);
    await you.play("animals");
    await you.sees(".status", "Your turn");
    await you.sees("#guide", "There are no duels");
    assert.equal(await you.count(".stones"), 0);
    const { fen, pgn, moves } = await you.saved();
    await you.load(pgn);
    await you.reload();
    assert.equal((await you.saved()).moves, moves);
    await you.load(fen);
    assert.equal((await you.saved()).fen, fen);
    await you.press("#open-editor");
    await you.sees("#editor-study:enabled");
    assert.equal(await you.count('[data-key="White’s stones"]'), 0);

    await startOwn(you, "stoneodds", { opponent: "human" });
    const armies = ["Classic", "Nemesis", "Animals"];
    assert.deepEqual(await you.texts("#cards .card b"), armies);
    await you.play("nemesis hand-over animals");
    assert.equal(await you.count("#player-top .stone:not(.spent)"), 5);
    await you.press("#open-editor");
    await you.sees("#editor-study:enabled");
    assert.deepEqual(await you.texts('[data-key="Black’s army"] option'), armies);
    await you.closeDialog();
    await you.press("#open-rules");
    await you.sees("#about-chess2");
  };
  await site.visit(steps, { address: server.address }).finally(() => server.stop());
});

test("a note on the whole variant file is shown with its variants", SERVED_ONLY, async (t) => {
  const server = await serveVariants(t, "[good:chess]\r\nnMoveRule = 50\r\n");
  const steps = async (/** @type {Visitor} */ you) => {
    await you.page.selectOption("#other-variant", "good");
    await you.sees("#variant-notes", "LF line ends");
  };
  await site.visit(steps, { address: server.address });
});

test("hoppers and riders are drawn and played, and a variant may have twins", async () => {
  const file = fileURLToPath(new URL("../data/pieces/kinds.ini", import.meta.url));
  const server = await startServer({ variants: file });
  const steps = async (/** @type {Visitor} */ you) => {
    await startOwn(you, "medley", { opponent: "human" });
    assert.equal(await you.count("#guide .fairy:nth-child(1) .diagram .hop"), 8);
    await you.play("b1d5 a8a2");
    assert.equal(await you.square("a2").textContent(), "C");
    await you.press("#open-editor");
    await you.sees('[data-key="castling h1"]:checked');

    await you.reload();
    await startOwn(you, "twins", { opponent: "human" });
    await you.play("H H H@b0 H@b9 H@g0 H@a9");
    await you.press("#open-editor");
    await you.sees("#editor-study:enabled");
    await you.press("#editor-study");
    assert.match((await you.saved()).fen, /\[HbHghbha]/);
  };
  await site.visit(steps, { address: server.address }).finally(() => server.stop());
});

visit("Chess960 is listed once, and each new game has a random back rank", async (you) => {
  for (const menu of ["#other-variant", "#load-variant", "#editor-variant"]) {
    const titles = await you.page.locator(`${menu} option`).allTextContents();
    assert.deepEqual(
      titles.filter((title) => /960|fischer/i.test(title)),
      ["Chess960"],
    );
  }
  const backRanks = new Set();
  for (let game = 0; game < 4; game++) {
    await startOwn(you, "chess960", { opponent: "human" });
    backRanks.add((await you.saved()).pgn.match(/FEN "(\w{8})/)[1]);
  }
  assert.ok(backRanks.size > 1);
  for (const rank of backRanks) assert.match(rank, /r.*k.*r/);
  await you.play("e2e4");
  const { pgn } = await you.saved();
  await you.reload();
  assert.equal((await you.saved()).pgn, pgn);

  await you.load('[Variant "fischerandom"]\n\n1. e4 *');
  await you.sees("#guide h1", "Chess960");
  await you.press("#open-editor");
  await you.sees("#editor-study:enabled");
  assert.equal(await you.page.inputValue("#editor-variant"), "chess960");
});

test("the page names a variant file's bad sections, and shows a variant's notes", async (t) => {
  const server = await serveVariants(
    t,
    "[good:chess]\n[typo:chess]\nstartFne = 8\n[<b>:nonesuch]\n[noted:chess]\nstartFen = 4k3/8/8/8/8/8/8/4K2N w K - 0 1\n",
  );
  const steps = async (/** @type {Visitor} */ you) => {
    await you.sees("#variant-errors", /'typo'.*line 3.*startFne/);
    await you.press("#variant-errors summary", "1 more");
    await you.sees("#variant-errors details p", /line 4.*<b>/);
    await you.page.selectOption("#other-variant", "noted");
    await you.sees("#variant-notes", /line \d.*loses the castling rights K/);
    await you.page.selectOption("#other-variant", "good");
    await you.seesNo("#variant-notes");
    await startOwn(you, "good", { opponent: "human" });
    await you.play("e2e4");
    await you.reload();
    await you.sees(".notice", /'typo'.*line 3/);
    await you.press(".notice .close");
    await you.seesNo(".notice");
  };
  await site.visit(steps, { address: server.address });
});

visit(
  "each kind of mark in a move diagram has its own shape and its own line in the key",
  async (you) => {
    const plain = { files: 0, ranks: 2, mode: "both", first: false, goesOn: false };
    const marks = [
      { ...plain, way: "hop", mode: "capture" },
      { ...plain, way: "slide", mode: "move" },
      { ...plain, way: "lame", files: 4, first: true },
    ];
    await you.page.evaluate(`window.marks = ${JSON.stringify(marks)}`);
    await you.intercept(/snapshot/, async (request, send) => {
      const answer = await send(request);
      for (const fairy of answer.position.fairies) fairy.marks = globalThis.marks;
      return answer;
    });
    await startOwn(you, "amazon", { opponent: "human" });
    assert.deepEqual(await you.texts("#guide .key span"), [
      "slides until blocked",
      "hops over one piece",
      "leaps unless blocked on the way",
      "only moves",
      "only captures",
      "only from the pawns’ rank",
    ]);
    assert.equal(await you.count("#guide .diagram > rect"), 81);
    const places = await you.page
      .locator("#guide .diagram .mark")
      .evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().x));
    assert.equal(new Set(places).size, 3);
  },
);
