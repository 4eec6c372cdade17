// The games that the browser stores: across tabs, releases, variants and a full store.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visit } from "./harness.js";

/** @param {number} format */
const sampleGames = async (format) =>
  JSON.parse(
    await readFile(new URL(`../data/format-${format}/board-games.json`, import.meta.url), "utf8"),
  );

const FORMAT_2 = await sampleGames(2);

/** @param {string} pgn Its tags and moves, apart from their order, wrapping and move numbers. */
const contentOf = (pgn) => ({
  tags: pgn.match(/^\[\w+ ".*/gm).sort(),
  moves: pgn
    .slice(pgn.indexOf("\n\n"))
    .replace(/(?<=[\s(])\d+\.+\s/g, "")
    .trim()
    .split(/\s+/),
});

visit("A tab with an older version never overwrites a newer game", async (you) => {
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

  // Simulates a suspended tab, which misses storage events.
  await third.page.addInitScript(
    'addEventListener("storage", (event) => event.stopImmediatePropagation())',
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

visit("A move survives another tab's late save of the version before it", async (you) => {
  await you.load("1. e4 *");
  const other = await you.newTab();
  await other.page.evaluate("void (window.earlier = { ...localStorage })");
  await you.play("e7e5");
  await other.reachesPly(2);
  await other.page.evaluate("void Object.assign(localStorage, earlier)");
  await other.waitsUntil('JSON.stringify(localStorage).includes("e7e5")');
  for (const tab of [you, other]) {
    await tab.settles();
    assert.deepEqual(await tab.texts(".ply"), ["e4", "e5"]);
  }
});

visit("A flip survives another tab's saves of its clock and its moves", async (you) => {
  await you.start({ variant: "chess", opponent: "human", time: "30+0" });
  await you.play("e2e4");
  const other = await you.newTab();
  await you.press("#flip");
  await other.waitsUntil(`Object.values(localStorage).join().includes('"bottom":"black"')`);
  await other.page.evaluate('import("./main.js").then(({ session }) => session.save())');
  await other.play("e7e5");
  await you.reachesPly(2);
  await you.reload();
  assert.deepEqual(await you.texts(".name"), ["White", "Black"]);
});

visit(
  "With storage full, the games are exported as played, and stored once there is room",
  async (you) => {
    await you.load("1. c4 {a game to delete} c5 2. Nc3 Nc6 3. g3 g6 *");
    await you.load("1. e4 *");
    await you.page.evaluate(`for (let size = 1 << 22, key = 0; size > 0; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; } }`);
    await you.play("e7e5");
    await you.isTold(/no room for this game/);
    await you.load("1. d4 *");
    await you.isTold(/no room for this game/);
    await you.press("#open-games");
    assert.equal(await you.count(".unsaved"), 2);
    const exported = String(await you.downloads("#export"));
    assert.deepEqual(exported.match(/^1\. [de].*/gm), ["1. e4 e5 *", "1. d4 *"]);

    await you.press("li:last-child .remove");
    await you.press(".remove.armed");
    await you.seesNo(".unsaved");
    await you.closeDialog();
    await you.reload();
    await you.press("#open-games");
    await you.sees(".game", "1. e4 e5");
    await you.sees("#games-count", "2 games");
  },
);

visit("Stored games of format 1 open whole", async (you) => {
  const { loaded, sealed, engine } = await sampleGames(1);
  /** @type {(store: string, game: object) => Promise<void>} */
  const plant = (store, game) =>
    you.page.evaluate(`${store}.setItem("riposte-game", ${JSON.stringify(JSON.stringify(game))})`);
  await plant("localStorage", loaded);
  await plant("sessionStorage", sealed);
  await you.reload();
  await you.sees(".ply[aria-current]", "sealed bid");
  await you.play("hand-over");
  await you.sees("#clock-white.running", /^29:/);
  await you.play("bid1");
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

visit("Stored games of format 2 open whole", async (you) => {
  await you.stopTime();
  await you.closeDialog();
  for (const { key, value } of FORMAT_2) await you.store(key, value);
  const checks = [
    () => you.sees(".variation .comment", "or"),
    () => you.sees(".summary.black button:enabled"),
    () => you.sees(".ply", "O-O-O"),
    async () => {
      await you.sees(".ply[aria-current]", "sealed army");
      await you.intercept(/reveal/, (request, send, notes) => (notes.push(request), send(request)));
      await you.play("classic");
      assert.equal(await you.page.evaluate("notes[0].rating"), 1100);
      assert.deepEqual(await you.texts(".title"), ["Riposte level 2", "You\nunrated"]);
    },
    async () => assert.deepEqual(await you.texts(".clock"), ["2:49", "2:55"]),
    async () => {
      assert.deepEqual(await you.texts(".clock"), ["4:48", "4:39"]);
      await you.play("hand-over bid1");
      await you.sees(".reveal", "outbid, 1 to 2");
    },
  ];
  assert.equal(FORMAT_2.length, checks.length);
  for (const [index, { value, pgn }] of FORMAT_2.entries()) {
    await you.press("#open-games");
    await you.press(`[data-id="${value.id}"] .game`);
    await you.seesNo("#games-dialog");
    assert.deepEqual(contentOf((await you.saved()).pgn), contentOf(pgn));
    await checks[index]();
  }
});

visit("Stored games of format 3 open whole", async (you) => {
  await you.closeDialog();
  for (const { key, value, pgn } of await sampleGames(3)) {
    await you.store(key, value);
    await you.press("#open-games");
    await you.press(`[data-id="${value.id}"] .game`);
    await you.seesNo("#games-dialog");
    assert.deepEqual(contentOf((await you.saved()).pgn), contentOf(pgn));
  }
  // The last is a rated game against a set army.
  await you.play("classic");
  await you.sees("#player-top", /Riposte 1850\s*Two Kings/);
  await you.sees(".badge", "1200?");
});

visit("A review replaces that of release 0.1.0 in a game that was played on", async (you) => {
  const { key, value } = FORMAT_2[1];
  await you.store(key, value);
  await you.reload();
  await you.press("#take-back");
  await you.isTold(/its result is gone/);
  await you.play("h5h4");
  await you.press("#review");
  await you.sees(".summary");
  const { pgn, moves } = await you.saved();
  assert.match(moves, /3\. Qh5 (\$\d )?\{mine /);
  assert.equal(moves.match(/Nf6 \$4 \{[^}]*/)[0].match(/was best/g).length, 1);
  // Every score is now one that this review has written and marked.
  assert.equal(moves.match(/%eval/g).length, moves.match(/%riposte eval=/g).length);
  assert.doesNotMatch(pgn, /Accuracy "0\.0"/);
});

visit("Export all includes a game whose variant the board no longer has", async (you) => {
  const [{ key, value, pgn }] = FORMAT_2;
  const lost = structuredClone(value);
  lost.sitting.score.start.variant = "forgotten";
  await you.store(key, lost);
  await you.closeDialog();
  await you.press("#open-games");
  const exported = String(await you.downloads("#export"));
  await you.sees("#games-error", /Zoë – Ann is exported with its moves as coordinates.*forgotten/);
  await you.load(exported.replace('"forgotten"', '"musketeer"'));
  assert.deepEqual(contentOf((await you.saved()).pgn), contentOf(pgn));
});

visit("Undo works after opening another game and coming back, and after a reload", async (you) => {
  await you.load("1. e4 (1. d4 d5) *");
  await you.goTo("d4");
  await you.press("#delete");
  await you.seesNo(".variation");
  await you.load("1. c4 *");
  await you.play("c7c5");
  for (const [opening, restored] of [
    ["1. e4", "1. e4 (1. d4 d5) *"],
    ["1. c4", "1. c4 *"],
  ]) {
    await you.press("#open-games");
    await you.press(".game", opening);
    await you.seesNo("#games-dialog");
    await you.press("#undo");
    await you.sees("#redo:enabled");
    assert.equal((await you.saved()).moves, restored);
    await you.reload();
  }
});

visit(
  "The page asks for persistent storage, and offers the export if that is refused",
  async (you) => {
    await you.answerPersistRequest(true);
    await you.load("1. e4 *");
    await you.waitsUntil("window.hasAskedToPersist");
    assert.equal(await you.count("#storage-notice[hidden], #games-warning[hidden]"), 2);

    await you.page.addInitScript("navigator.storage.persist = async () => false");
    await you.reload();
    await you.sees("#storage-notice", "may delete your stored games");
    assert.match(String(await you.downloads("#storage-export")), /1\. e4 \*/);
    await you.press("#storage-dismiss");
    await you.reload();
    await you.press("#open-games");
    await you.sees("#games-warning", "Export them");
    assert.equal(await you.count("#storage-notice[hidden]"), 1);
  },
);
