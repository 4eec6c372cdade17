// Takes the manual's screenshots. Usage: RIPOSTE=build/riposte node pictures.js docs/images

import path from "node:path";
import { launch, SCREENS } from "../site.js";

/** @import { Visitor } from "../visitor.js" */

const DESK = { viewport: { width: 1440, height: 804 } };

const DUEL = `[Variant "chess2"] [White "White"] [Black "Black"]

animals reaper 1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 (3... Bc5 4. d3) 4. d3 d6 5. h3 Bg4 6. a4 Bxf3 *`;

const GAME = `[Variant "musketeer"]

H U H@b0 H@b9 U@g0 U@g9 1. e4 e5 2. Nf3/U Nc6/H 3. Bc4 {The Italian, with a unicorn behind it.} d6
(3... Bc5 4. c3) 4. Nc3/H Bg4 5. h3 Bh5 6. Nxe5 Bxd1 7. Bxf7+ Ke7 8. Nd5# 1-0`;

/** The engine's rating and the user's score. */
const RESULTS = [
  [1200, 0],
  [966, 1],
  [1106, 1],
  [1206, 0],
  [1128, 1],
  [1192, 0.5],
  [1192, 1],
  [1240, 1],
];

/** @param {Visitor} you */
async function duel(you) {
  await you.load(DUEL);
  await you.sees(".duel");
}

/** @type {Record<string, [object, (you: Visitor) => Promise<void>]>} */
const SCENES = {
  chess2: [
    DESK,
    async (you) => {
      await duel(you);
      const isLastSearch = (/** @type {import("playwright-core").Request} */ sent) =>
        sent.postData()?.includes('"milliseconds":5000');
      await Promise.all([
        you.page.waitForEvent("requestfinished", isLastSearch),
        you.press("#analyse"),
      ]);
    },
  ],
  new: [
    { viewport: { width: 760, height: 804 } },
    async (you) => {
      for (const [time, [opponent, score]] of RESULTS.entries()) {
        const result = { version: 1, id: String(time), variant: "chess2", time, opponent, score };
        await you.store(`riposte-result:${time}`, result);
      }
      await you.press('[name="variant"][value="chess2"]');
    },
  ],
  armies: [DESK, (you) => you.start({ variant: "chess2" })],
  pick: [DESK, (you) => you.closeDialog()],
  review: [
    DESK,
    async (you) => {
      await you.load(GAME);
      await you.press("#review");
      await you.sees(".summary");
      await you.goTo("Bxd1");
    },
  ],
  editor: [
    DESK,
    async (you) => {
      await you.load(GAME);
      await you.goTo("Bc4");
      await you.press("#open-editor");
      await you.page.selectOption('[data-key="Black’s unicorn"]', "Behind b8");
      await you.press('#editor-board [data-key="b8"]');
      await you.press('#editor-board [data-key="b6"]');
      await you.sees("#editor-verdict.error");
    },
  ],
  upright: [{ ...SCREENS.upright, deviceScaleFactor: 2 }, duel],
  sideways: [{ ...SCREENS.sideways, deviceScaleFactor: 2 }, duel],
};

const site = await launch();
try {
  for (const [name, [screen, arrange]] of Object.entries(SCENES)) {
    await site.visit(async (you) => {
      await you.answerPersistRequest(true);
      await arrange(you);
      if (!you.usesTouch) await you.page.mouse.move(0, 0);
      await you.page.screenshot({ path: path.join(process.argv[2], `play-${name}.png`) });
    }, screen);
  }
} finally {
  await site.close();
}
