// Analysis, and a server that several tabs and clients share.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { SERVED_ONLY, site, visit } from "./harness.js";

const CAPTURE = "4k3/ppp5/8/3q4/8/8/PPP5/3QK3 w - - 0 1 cc";

visit(
  "analysis shows three lines from its first search on, a graph, and a duel's odds",
  async (you) => {
    await you.intercept(/analyse/, async (request, send, notes) => {
      // The shortest of searches is the likeliest to lack a line.
      const answer = await send({
        ...request,
        milliseconds: notes.length < 4 ? 1 : request.milliseconds,
      });
      if (request.lines === 3) notes.push(answer.lines.length);
      return answer;
    });
    await you.load('[Variant "chess2"]\n\nreaper reaper 1. e4 e5 *');
    await you.press("#analyse");
    await you.waitsUntil("notes.length === 4");
    assert.deepEqual(await you.page.evaluate("notes"), [3, 3, 3, 3]);

    await you.load("1. f3 e5 2. g4 *");
    await you.sees(".line", /^#−1.*Qh4#/);
    await you.sees("#arrows .best");
    await you.sees("#graph polygon");

    await you.load('[Variant "chess2"]\n\nclassic classic 1. e4 d5 2. exd5 *');
    await you.page.locator(".odds").nth(1).waitFor();
    const shares = await you.texts(".odds:first-of-type b");
    assert.equal(shares.length, 4);
    const total = shares.reduce((sum, share) => sum + parseInt(share), 0);
    assert.ok(Math.abs(total - 100) <= 2, String(shares));
  },
);

visit("a review judges a bid by its odds, and a retry does too", async (you) => {
  await you.load(`${CAPTURE} 03\n1. Qxd5 decline`);
  await you.press("#review");
  await you.sees(".comment", "Odds: bid1 100%. Blunder: bid1 was best.");
  await you.press(".summary.black button");
  await you.sees(".exercise");
  await you.play("bid1");
  await you.sees(".exercise.solved", "bid 1 is best");
});

visit("one tab's search does not block another tab's", async (you) => {
  await you.load("1. e4 *");
  const other = await you.newTab();
  await other.intercept(/analyse/, (request, send, notes) => {
    notes.push(request);
    return send({ ...request, milliseconds: 10_000 });
  });
  await other.press("#analyse");
  await other.waitsUntil("notes.length > 0");
  await you.press("#analyse");
  await you.sees(".line");
  assert.equal(await other.count(".line"), 0);
  await other.page.close();
});

test("the page loads while slow clients hold connections", SERVED_ONLY, (context) =>
  site.visit(async (you) => {
    const sockets = Array.from({ length: 24 }, () => connect(site.server.port, "127.0.0.1"));
    context.after(() => sockets.forEach((socket) => socket.destroy()));
    await Promise.all(sockets.map((socket) => once(socket, "connect")));
    for (const socket of sockets) socket.write("GET / HTTP/1.1\r\n");
    const trickle = setInterval(() => sockets.forEach((socket) => socket.write("A: b\r\n")), 500);
    context.after(() => clearInterval(trickle));
    await you.reload();
    assert.ok(sockets.every((socket) => socket.readyState === "open" && socket.bytesRead === 0));
  }),
);
