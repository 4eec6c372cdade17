// A sealed choice cannot be found out, whether it is the engine's or the other player's.

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { visit } from "./harness.js";
import { SCREENS } from "./site.js";

/** @import { Visitor } from "./visitor.js" */

/** So small that the last army is out of view. */
const TINY_WINDOW = { viewport: { width: 360, height: 420 } };
const CAPTURE = '[Variant "chess2"]\n\nclassic classic 1. e4 d5 2. exd5 *';
/** A reaper can capture with the first move, and then a duel is offered. */
const AFTER_FIRST_MOVE = '.status:has-text("Your turn"), .duellists';

/** @param {Visitor} you The page, the hovered element and the focus. */
const traces = (you) =>
  you.page.locator("main").evaluate((main) => ({
    page: main.outerHTML,
    scrolled: main.ownerDocument.documentElement.scrollTop,
    pointedAt: [...main.querySelectorAll(":hover")].at(-1)?.outerHTML,
    // A disabled button keeps the focus until the next frame.
    focused: main.ownerDocument.querySelector(":focus:not(:disabled)")?.cloneNode().outerHTML,
  }));

/** @type {[string, (you: Visitor) => Promise<void>, string[], object?][]} */
const CHOICES = [
  [
    "army",
    (you) => you.start({ variant: "chess2", opponent: "human" }),
    ["nemesis", "animals"],
    TINY_WINDOW,
  ],
  ["bid", (you) => you.load(CAPTURE), ["bid0", "bid2"]],
];

for (const [kind, begin, tokens, screen] of CHOICES) {
  visit(
    `A sealed ${kind} leaves no trace, after a double click or a step back`,
    async (you) => {
      const seen = [];
      for (const token of tokens) {
        await begin(you);
        const before = Number(await you.page.getAttribute("body", "data-ply"));
        await you.page.dblclick(`[data-token="${token}"]`, { delay: 100 });
        await you.sees("#hand-over");
        assert.equal(await you.count("main [data-token]"), 0);
        await you.page.dblclick("#hand-over", { delay: 100 });
        await you.sees("main [data-token]");
        const atOnce = await traces(you);
        await you.press("#previous");
        await you.reachesPly(before);
        const lookingBack = await traces(you);
        await you.press("#next");
        await you.reachesPly(before + 1);
        assert.equal(await you.text(".ply[aria-current]"), `sealed ${kind}`);
        seen.push({
          atOnce,
          lookingBack,
          again: await traces(you),
          saved: (await you.saved()).moves,
        });
      }
      assert.deepEqual(seen[0], seen[1]);

      // Trying the same choice must start a variation. Following the main line would reveal it.
      await you.press("#previous");
      await you.press(`[data-token="${tokens[1]}"]`);
      await you.sees(".variation [aria-current]");
      await you.sees(".turn .ply", `sealed ${kind}`);
    },
    screen,
  );
}

visit(
  "A held bid key bids once, and Undo skips a sealed bid that has been revealed",
  async (you) => {
    await you.load(CAPTURE);
    await you.page.keyboard.down("2");
    await you.reachesPly(6);
    await you.page.keyboard.down("2");
    await you.page.keyboard.up("2");
    await you.type("Enter");
    await you.sees(".bid.sealed");
    await you.type("1");
    await you.sees(".reveal", "outbid, 1 to 2");
    await you.type("z");
    await you.reachesPly(5);
  },
);

visit("The engine's army and bid stay out of the browser until yours are made", async (you) => {
  await you.intercept(/decide|reveal/, async (request, send, notes) => {
    // A short clock keeps full strength quick.
    const clock = { remaining: { white: 5000, black: 5000 }, increment: 0 };
    const answer = await send({ ...request, clock });
    notes.push(answer);
    return answer;
  });
  const answers = () => you.page.evaluate("notes.splice(0)");
  await you.start({ variant: "chess2", side: "black", rating: "800" });
  await you.sees("#cards h2", "Black picks an army");
  assert.deepEqual(await answers(), [{ token: "army?" }]);
  await you.play("classic");
  await you.sees(AFTER_FIRST_MOVE);
  assert.match(
    await you.text("#player-top .who span"),
    /^(Classic|Nemesis|Empowered|Reaper|Two Kings|Animals)$/,
  );

  // With six stones against one, the engine wins the queen back for certain. At full strength it always bids.
  await you.load("6k1/pp6/8/3q4/8/8/PP6/3Q2K1 w - - 0 1 cc 16");
  await you.playOn({ side: "white", strength: "full" });
  await answers();
  await you.play("d1d5");
  await you.sees(".bid.sealed");
  assert.deepEqual(await answers(), [{ token: "bid?" }]);
  // It bids one stone now and then, which would only match a bid of one.
  await you.press('[data-token="bid0"]');
  await you.sees(".reveal", "White’s queen is outbid");
});

const WINDOWS = {
  ...SCREENS,
  "667×375": { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true },
};

const HIDE_FADING_EFFECTS = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { scrollbar-width: none; -webkit-tap-highlight-color: transparent; }");
  document.adoptedStyleSheets = [sheet];
}`;

const ALL_TOKENS = {
  army: ["classic", "nemesis", "empowered", "reaper", "twokings", "animals"],
  bid: ["bid0", "bid1", "bid2"],
};

/** @param {Visitor} you The DOM, the focus and every scroll offset. */
const pageState = (you) =>
  you.page.locator("html").evaluate((root) => ({
    dom: root.outerHTML.split("<"),
    focused: root.ownerDocument.activeElement.cloneNode().outerHTML,
    scrolled: [root, ...root.querySelectorAll("*")]
      .filter((each) => each.scrollTop || each.scrollLeft)
      .map((each) => [each.tagName, each.id, each.scrollTop, each.scrollLeft]),
  }));

for (const [name, screen] of Object.entries(WINDOWS)) {
  const steps = async (/** @type {Visitor} */ you) => {
    await you.answerPersistRequest(true);
    // Scroll bars and tap highlights fade out over time, so they would differ between screenshots.
    if (you.usesTouch) await you.page.evaluate(HIDE_FADING_EFFECTS);
    for (const [kind, begin] of CHOICES) {
      let first = null;
      for (const token of ALL_TOKENS[kind]) {
        await begin(you);
        await you.play(token);
        const atHandOver = await pageState(you);
        await you.play("hand-over");
        await you.sees("main [data-token]");
        const seen = {
          atHandOver,
          after: await pageState(you),
          image: await you.page.screenshot({ caret: "initial" }),
        };
        first ??= seen;
        assert.deepEqual(seen.after, first.after, `${token} leaves a trace`);
        assert.deepEqual(seen.atHandOver, first.atHandOver, `${token} shows before the hand-over`);
        assert.ok(seen.image.equals(first.image), `${token} changes the screenshot`);
      }
    }
  };
  visit(`The second player's screen is the same for every army and bid: ${name}`, steps, screen);
}

visit("Deleting an answer seals the bid or the army before it again", async (you) => {
  await you.load(CAPTURE.replace("*", "bid2 {a high bid} bid1 *"));
  await you.press("#delete");
  await you.sees("#hand-over");
  assert.equal(await you.text(".ply[aria-current]"), "sealed bid");
  assert.doesNotMatch(await you.text("main"), /bid 2|high bid/);
  assert.doesNotMatch((await you.saved()).moves, /bid/);
  await you.play("hand-over bid2");
  await you.sees(".reveal", "survives the duel, 2 to 2");
  await you.sees(".comment", "a high bid");

  // A variation under the first bid needs that bid in clear, so it keeps a copy.
  await you.load(CAPTURE.replace("*", "bid2 bid1 (bid0) *"));
  await you.press("#delete");
  await you.sees(".turn .ply[aria-current]", "sealed bid");
  assert.deepEqual(await you.texts(".variation .ply"), ["bid 2", "bid 0"]);

  await you.start({ variant: "chess2", side: "black", rating: "800" });
  await you.sees("#cards h2", "Black picks an army");
  await you.play("classic");
  await you.sees(AFTER_FIRST_MOVE);
  await you.press(".turn:nth-child(3) .ply");
  await you.reachesPly(2);
  await you.press("#delete");
  await you.sees(".ply[aria-current]", "sealed army");
  assert.match(await you.page.evaluate("JSON.stringify(localStorage)"), /army\?/);
});

visit("A link that is made while a bid is sealed says that the bid is left out", async (you) => {
  await you.load(CAPTURE);
  await you.play("bid2");
  const { gameLink } = await you.saved();
  assert.match(await you.page.textContent("#save-note"), /Black’s sealed bid is left out/);
  assert.doesNotMatch(
    String(inflateSync(Buffer.from(gameLink.split("=")[1], "base64url"))),
    /bid2/,
  );
  const other = await you.newTab(gameLink);
  await other.sees(".comment", "Black’s sealed bid is left out.");

  await you.play("hand-over bid1");
  await you.saved();
  assert.equal(await you.page.textContent("#save-note"), "");
});

for (const [kind, begin, tokens] of CHOICES) {
  visit(`A link to the position says that a sealed ${kind} is left out`, async (you) => {
    const links = [];
    for (const token of tokens) {
      await begin(you);
      await you.play(token);
      links.push((await you.saved()).positionLink);
    }
    assert.equal(links[0], links[1]);
    const other = await you.newTab(links[0]);
    await other.settles();
    assert.match(await other.text("#moves"), new RegExp(`sealed ${kind} is left out`));
    await other.sees(`[data-token="${tokens[0]}"]`);
  });
}
