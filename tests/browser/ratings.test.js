// The engine's rating, the user's own, and the picks that New game can set.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visit } from "./harness.js";

/** @import { Visitor } from "./visitor.js" */

/** @param {Visitor} you The engine then allows a fool's mate, and `notes` has the ratings asked for. */
const scriptEngine = (you) =>
  you.intercept(/decide/, async ({ game, rating }, _, notes) => {
    notes.push(rating);
    return { token: ["f2f3", "g2g4", "a2a3"][game.tokens.length / 2] };
  });

/** @param {Visitor} you */
async function resign(you) {
  await you.page.locator("#resign").dispatchEvent("click");
  await you.page.locator("#resign.armed").dispatchEvent("click");
  await you.sees(".result");
}

/** @type {(you: Visitor, variant: string) => Promise<string>} As New game shows it. */
async function ownRating(you, variant) {
  await you.press("#open-new");
  await you.press(`[name="variant"][value="${variant}"]`);
  const text = await you.text("#own-rating .rating > div");
  await you.closeDialog();
  return text.replace(/\s+/g, " ");
}

const TIMED_AS_BLACK = { variant: "chess", side: "black", time: "30+0" };

visit(
  "A finished game moves the rating of its variant once, and the engine follows",
  async (you) => {
    await scriptEngine(you);
    await you.start(TIMED_AS_BLACK);
    await you.reachesPly(1);
    const other = await you.newTab();
    await you.play("e7e5");
    await you.reachesPly(3);
    await you.play("d8h4");
    assert.deepEqual(await you.page.evaluate("notes"), [1200, 1200]);
    for (const tab of [you, other]) await tab.sees("#prompt .rating", "1434?+234");
    await other.page.close();

    await you.press("#undo");
    await resign(you);
    await you.sees("#prompt", "Only the first result");
    await you.reload();
    assert.equal(await ownRating(you, "chess"), "Your Chess rating, after 1 game 1434?+234");
    assert.equal(await ownRating(you, "chess2"), "Your Chess 2 rating 1200?");

    await you.start({ variant: "chess", side: "white" });
    assert.deepEqual(await you.texts(".name"), ["Riposte 1434", "You"]);
    await resign(you);
    await you.sees("#prompt .rating", "1294?−140");
    const points = await you.page.getAttribute("#prompt .rating-plot polyline", "points");
    assert.equal(points.split(" ").length, 3);
  },
);

visit("Help makes a game unrated, in any tab and for good", async (you) => {
  await scriptEngine(you);
  const helps = [
    ["a hint", "#hint"],
    ["a take-back", "#take-back"],
    ["a take-back", "#undo"],
    ["a take-back", "#delete"],
    ["a review", "#review"],
    // It is left on, and the next game must switch it off.
    ["analysis", "#analyse"],
  ];
  for (const [cause, button] of helps) {
    await you.start(TIMED_AS_BLACK);
    await you.reachesPly(1);
    await you.play("e7e5");
    await you.reachesPly(3);
    assert.equal(await you.text(".badge"), "1200?");
    await you.press(button);
    await you.sees(".badge", "unrated");
    if (button === "#review") await you.sees(".summary");
    await resign(you);
    await you.sees("#prompt", `Not rated, because of ${cause}`);
  }

  await you.start({ side: "white" });
  await you.sees('#analyse[aria-checked="false"]');
  assert.equal(await you.text(".badge"), "1200?");
  const other = await you.newTab();
  await other.press("#analyse");
  await you.sees(".badge", "unrated");
  await other.page.close();
  await you.reload();
  await resign(you);
  assert.equal(await ownRating(you, "chess"), "Your Chess rating 1200?");
});

visit("Only a game from the start against a rated engine counts", async (you) => {
  await scriptEngine(you);
  await you.start({ ...TIMED_AS_BLACK, strength: "full" });
  await you.reachesPly(1);
  assert.deepEqual(await you.page.evaluate("notes"), [null]);
  await resign(you);
  await you.start({ side: "white", rating: "2000", opponent: "engine" });
  assert.deepEqual(await you.texts(".name"), ["Riposte 2000", "You"]);
  await you.load('[White "You"] [Black "Riposte 1200"]\n\n1. e4 e5 1-0');
  await you.playOn({ side: "white" });
  await you.sees(".badge", "unrated");
  await resign(you);
  await you.start({ opponent: "human" });
  await resign(you);
  assert.equal(await ownRating(you, "chess"), "Your Chess rating 1200?");
});

visit("Stored results of format 1 give the same ratings", async (you) => {
  const sample = new URL("../data/format-1/board-results.json", import.meta.url);
  await you.closeDialog();
  for (const { key, value } of JSON.parse(await readFile(sample, "utf8")))
    await you.store(key, value);
  assert.equal(await ownRating(you, "chess"), "Your Chess rating, after 2 games 1294?−140");
  assert.equal(await ownRating(you, "chess2"), "Your Chess 2 rating, after 1 game 607?−593");
});

visit(
  "The engine plays the army that is set, and a random one is drawn after yours",
  async (you) => {
    const armyOfEngine = () => you.text("#player-top .who > span");
    for (const [side, army, title] of [
      ["white", "twokings", "Two Kings"],
      ["black", "empowered", "Empowered"],
    ]) {
      await you.start({ variant: "chess2", side, time: "30+0", picks: army });
      await you.sees("#cards > p", `The engine plays ${title}`);
      await you.play("classic");
      await you.sees(".status", "Your turn");
      assert.equal(await armyOfEngine(), title);
    }

    await you.start({ side: "black", picks: "random" });
    await you.sees("#cards > p", "Neither side sees");
    await you.reload();
    await you.sees(".ply", "sealed army");
    // The draw is still to come, so it follows a generator that is only replaced now.
    await you.page.evaluate("void (Math.random = () => 0.75)");
    await you.play("classic");
    assert.equal(await armyOfEngine(), "Two Kings");
  },
);

visit("The pair of musketeers can be set, or drawn at random", async (you) => {
  const pair = async (/** @type {string} */ picks) => {
    await you.start({ opponent: "human", picks });
    await you.sees(".status", "White places");
    return (await you.texts(".ply")).join();
  };
  assert.equal(await pair("H D"), "Hawk,Dragon");
  await you.page.evaluate("void (Math.random = () => 0)");
  assert.equal(await pair("L random"), "Leopard,Cannon");
  await you.page.evaluate("void (Math.random = () => 0.99)");
  assert.equal(await pair("random"), "Spider,Fortress");

  // The choice does not carry over to a game that has other picks.
  await you.start({ picks: "H" });
  await you.start({ variant: "chess2", opponent: "engine" });
  await you.sees("#cards > p", "Neither side sees");
});

visit("The cards show the measured values and match-ups", async (you) => {
  await you.intercept(/snapshot/, async (request, send, notes) => {
    const answer = await send(request);
    notes.push(answer.position);
    return answer;
  });
  await you.start({ opponent: "human" });
  const { D } = await you.page.evaluate("notes.at(-1).musketeerValues");
  assert.equal(await you.text('[data-token="D"] .value'), `Worth ${D.toFixed(1)}`);
  await you.start({ variant: "chess2" });
  const { nemesis } = await you.page.evaluate("notes.at(-1).matchUps");
  const row = await you.texts('.match-ups tr:has(th:text("Nemesis")) td');
  assert.equal(row.length, 6);
  assert.equal(row[4], String(Math.round(nemesis.twokings)));
});
