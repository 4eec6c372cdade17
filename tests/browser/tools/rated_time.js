// Times the rated opponent's decisions as the page sees them, in games against itself.
// Usage: RIPOSTE=build/riposte node rated_time.js, or SITE=build-web/site for the static board

import { launch } from "../site.js";

const RATING = 2200;
const GAMES = 4;

/**
 * Runs in the page. Returns the milliseconds of each decision of one game.
 * @param {{variant: string, rating: number}} settings
 */
async function timeGame({ variant, rating }) {
  const api = await import("./state/api.js");
  const game = { variant, fen: null, tokens: [] };
  const times = [];
  const timed = async (request) => {
    const start = performance.now();
    const { token } = await request();
    times.push(performance.now() - start);
    return token;
  };
  const decide = () => timed(() => api.decide(game, rating, null, new AbortController().signal));
  await api.prepare(variant);
  while (!(await api.snapshot(game)).position.ending) {
    game.tokens.push(await decide());
    if (!game.tokens.at(-1).endsWith("?")) continue;
    const answer = await decide();
    game.tokens.splice(-1, 1, await timed(() => api.reveal(game, rating, answer)), answer);
  }
  return times;
}

/** @param {import("../visitor.js").Visitor} you */
async function measure(you) {
  for (const variant of ["chess", "musketeer", "chess2"]) {
    const times = [];
    for (let game = 0; game < GAMES; game++) {
      times.push(...(await you.page.evaluate(timeGame, { variant, rating: RATING })));
    }
    times.sort((one, other) => one - other);
    const [median, longest] = [times[times.length >> 1], times.at(-1)].map(Math.round);
    console.log(
      `${variant}: ${times.length} decisions, median ${median} ms, longest ${longest} ms`,
    );
  }
}

const site = await launch();
await site.visit(measure).finally(() => site.close());
