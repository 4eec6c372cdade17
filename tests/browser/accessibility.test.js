// The keyboard reaches and leaves every control, and axe-core finds no serious fault.

import assert from "node:assert/strict";
import axe from "axe-core";
import { visit } from "./harness.js";

/** @import { Visitor } from "./visitor.js" */

/**
 * Runs in the page. Squares, moves and unchecked radio buttons are reached by arrow keys, not Tab.
 * @param {Element & {unreached?: Set<Element>}} root
 */
function watchFocus(root) {
  const stops = [...root.querySelectorAll("button, a[href], input, select, textarea, [tabindex]")]
    .filter((each) => each.checkVisibility() && !each.matches(":disabled, [inert] *"))
    .filter((each) => !each.matches('[tabindex="-1"], [type="radio"]:not(:checked)'));
  root.unreached = new Set(stops);
  root.addEventListener("focusin", ({ target }) => root.unreached.delete(target));
  return stops.length;
}

/** @param {Visitor} you Checks the dialog that is open, or else the page. */
async function audit(you) {
  const scope = (await you.count("dialog[open]")) ? "dialog[open]" : "body";
  const root = you.page.locator(scope);
  const count = await root.evaluate(watchFocus);
  // More than one full cycle, so that a focus trap anywhere leaves some control unreached.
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

visit(
  "the page passes the audit with cards, a rating, gates, a reviewed duel and a puzzle",
  async (you) => {
    await you.closeDialog();
    await audit(you);
    await you.start({ variant: "chess2" });
    await audit(you);
    await you.page.locator("#resign").dispatchEvent("click");
    await you.page.locator("#resign.armed").dispatchEvent("click");
    await you.sees(".rating-plot");
    await audit(you);
    await you.load('[Variant "musketeer"]\n\nH E H@b0 H@b9 *');
    await audit(you);
    await you.load(
      "4k3/ppp5/8/3q4/8/8/PPP5/3QK3 w - - 0 1 cc 03\n1. Qxd5 {[%clk 0:01:00]} decline",
    );
    await you.press("#review");
    await you.sees(".variation");
    await you.goTo("Qxd5");
    await audit(you);
    await you.press("#open-puzzles");
    await you.press("[data-theme]");
    await you.sees(".exercise");
    await audit(you);
  },
);
