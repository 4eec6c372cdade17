// Links to a position or a game.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { site, visit } from "./harness.js";

/** @import { Visitor } from "./visitor.js" */

const DUEL =
  '[White "Zoë <b>"] [Variant "chess2"]\n\nanimals reaper 1. e4 (1. d4 {½}) d5 2. exd5 *';

/** @type {(text: string) => string} */
const fragmentOf = (text) => `#v1=${deflateSync(text).toString("base64url")}`;

/** @type {(you: Visitor, fragment: string) => Promise<unknown>} As if pasted over the address. */
const paste = (you, fragment) => you.page.evaluate(`location.hash = ${JSON.stringify(fragment)}`);

visit("a link opens its game or position once, and the previous game stays stored", async (you) => {
  await you.load(DUEL);
  await you.goTo("d5");
  const { fen, pgn, gameLink, positionLink } = await you.saved();
  await you.load("1. c4 *");

  const other = await you.newTab(gameLink);
  assert.equal((await other.saved()).pgn, pgn);
  assert.equal(other.page.url(), site.server.address);
  await other.play("decline");
  await other.reload();
  await other.reachesPly(6);

  await paste(you, new URL(positionLink).hash);
  await you.reachesPly(0);
  assert.equal((await you.saved()).fen, fen);
  await you.press("#open-games");
  await you.sees("#games-count", "4 games");
  await you.sees(".game", "1. c4");
});

visit("opening the same link twice stores one game, until that game is played on", async (you) => {
  const fragment = fragmentOf(DUEL);
  /** @param {string} count */
  const hasGames = async (count) => {
    await you.press("#open-games");
    await you.sees("#games-count", count);
    await you.closeDialog();
  };
  await paste(you, fragment);
  await you.reachesPly(5);
  await you.load("1. c4 *");
  await paste(you, fragment);
  await you.reachesPly(5);
  const other = await you.newTab(site.server.address + fragment);
  await other.reachesPly(5);
  await other.page.close();
  await hasGames("2 games");

  await you.play("decline");
  await paste(you, fragment);
  await you.reachesPly(5);
  await hasGames("3 games");
});

visit("links of format 1 open, and a bad one says why and changes nothing", async (you) => {
  const sample = new URL("../data/format-1/board-link.txt", import.meta.url);
  const fragment = (await readFile(sample, "utf8")).trim();
  await paste(you, fragment);
  await you.seesNo("#new-dialog");
  assert.equal((await you.saved()).moves, "H E H@b0 H@b9 E@g0 E@g9 1. Nc3/H {½} 1... e5 *");

  const stored = () => you.page.evaluate("JSON.stringify(localStorage)");
  const before = await stored();
  for (const [bad, cause] of [
    [fragment.slice(0, -4), /cut short or damaged/],
    ["#v1=%25", /cut short or damaged/],
    [fragment.replace("v1", "v2"), /format 2, and this board reads format 1/],
    ["#top", /not a position or a game/],
    [fragmentOf("1. e4 e5 2. Ke3 *"), /Ke3/],
    [fragmentOf("1. e4 *\n\n1. d4 *"), /more than one game/],
    [fragmentOf(" ".repeat(3 << 20)), /more than 2 MB/],
  ]) {
    await paste(you, bad);
    await you.isTold(cause);
  }
  const other = await you.newTab(site.server.address + fragment.slice(0, -4));
  await other.isTold(/The link cannot be opened/);
  await other.sees(".ply", "Nc3/H");
  assert.equal(await stored(), before);
});

visit("a link to a position in a duel opens at the same decision", async (you) => {
  await you.load('[FEN "4k3/8/8/8/p7/p7/8/R3K3 w - - 0 1 ac 33"]\n\n1. Rxa4 decline *');
  const other = await you.newTab((await you.saved()).positionLink);
  assert.equal(await other.text("#prompt"), await you.text("#prompt"));
  assert.match(await you.page.textContent("#fen-label"), /before the capture/);
});
