// The keyboard reaches and leaves every control, and axe-core finds no serious fault.

import assert from "node:assert/strict";
import axe from "axe-core";
import { visit } from "./harness.js";

/** @import { Visitor } from "./visitor.js" */

const PROMOTION = "4k3/P7/8/8/8/8/8/4K3 w - - 0 1";

/** Runs in the page. Keys of their own reach the squares, the moves, and a group's other radios. */
function watchFocus(root) {
  const stops = [...root.querySelectorAll("button, a[href], input, select, textarea, [tabindex]")]
    .filter((each) => each.checkVisibility() && !each.matches(":disabled, [inert] *"))
    .filter((each) => !each.matches('.square[tabindex="-1"], .ply, [type="radio"]:not(:checked)'));
  root.unreached = new Set(stops);
  root.addEventListener("focusin", ({ target }) => root.unreached.delete(target));
  return stops.length;
}

/** @param {Visitor} you Checks the dialog that is open, or else the page. */
async function audit(you) {
  const scope = (await you.count("dialog[open]")) ? "dialog[open]" : "body";
  const root = you.page.locator(scope);
  const count = await root.evaluate(watchFocus);
  // Enough to go right round, so that a trap anywhere leaves some control unreached.
  await Promise.all(Array.from({ length: count + 4 }, () => you.page.keyboard.press("Tab")));
  assert.deepEqual(
    await root.evaluate(({ unreached }) => [...unreached].map((each) => each.outerHTML)),
    [],
  );

  if (await you.page.evaluate("typeof axe === 'undefined'")) await you.page.evaluate(axe.source);
  const { violations } = await you.page.evaluate(
    `axe.run("${scope}", {resultTypes: ["violations"]})`,
  );
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  assert.deepEqual(faults, []);
}

visit("every dialog passes the audit, and Esc closes it", async (you) => {
  await audit(you);
  await you.load("1. d4 *");
  await you.load("1. e4 *");
  for (const name of ["load", "save", "comment", "games", "puzzles", "editor", "rules"]) {
    await you.page.focus(`#open-${name}`);
    await you.type("Enter");
    await you.sees(`#${name}-dialog`);
    if (name === "load") {
      await you.page.fill("#load-text", "1. e4 *\n\n1. d4 *");
      await you.press("#load");
      await you.sees("#load-games button");
    }
    await audit(you);
    await you.type("Escape");
    await you.seesNo(`#${name}-dialog`);
  }
});

visit("the page passes the audit with cards, gates, a reviewed duel and a puzzle", async (you) => {
  await you.closeDialog();
  await audit(you);
  await you.load('[Variant "musketeer"]\n\nH E H@b0 H@b9 *');
  await audit(you);
  await you.load("4k3/ppp5/8/3q4/8/8/PPP5/3QK3 w - - 0 1 cc 03\n1. Qxd5 {[%clk 0:01:00]} decline");
  await you.press("#review");
  await you.sees(".variation");
  await you.goTo("Qxd5");
  await audit(you);
  await you.press("#open-puzzles");
  await you.press("[data-theme]");
  await you.sees(".exercise");
  await audit(you);
});

visit("the keyboard alone plays, and Tab and Esc lead out of gates and promotions", async (you) => {
  await you.type("Tab Tab ArrowRight Enter");
  await you.sees(".card:focus");
  for (let ply = 1; ply <= 6; ply++) {
    if (ply === 3) {
      await you.type("Escape");
      await you.sees(".square:focus");
      await you.type("Tab");
    }
    await you.type("Enter");
    await you.reachesPly(ply);
  }
  await you.type("Enter ArrowUp ArrowUp Enter");
  await you.sees(".ply[aria-current]", "e4");

  await you.load(PROMOTION);
  for (const keys of ["Escape", "Shift+Tab", "Tab Tab Tab Tab"]) {
    await you.square("a7").focus();
    await you.type("Enter ArrowUp Enter");
    await you.sees("#choice :focus");
    await you.type(keys);
    await you.seesNo("#choice");
    await you.sees("main :focus");
  }
  await you.square("a7").focus();
  await you.type("Enter ArrowUp Enter Enter");
  await you.sees(".ply", "a8=");
  await you.sees('[data-square="a8"]:focus');
});
