// Tests of the static board alone. SITE names its folder.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { site, visit } from "./harness.js";
import { startServer } from "./site.js";

/** @import { TestContext } from "node:test" */
/** @import { serveFiles } from "./file_server.js" */
/** @import { Visitor } from "./visitor.js" */
/** @typedef {Awaited<ReturnType<typeof serveFiles>>} Host */

const CHESS2_GAME = '[Variant "chess2"]\n\nclassic classic 1. e4 *';

const CHROMIUM_ONLY = { skip: process.env.TEST_BROWSER === "firefox" && "it needs DevTools" };

/**
 * A first visit to a host that the test may change or stop.
 * @param {(you: Visitor, host: Host) => Promise<void>} steps
 * @param {Parameters<typeof site.visit>[1]} [options]
 */
async function withOwnHost(steps, options) {
  const host = await startServer();
  await site
    .visit((you) => steps(you, host), { address: host.address, ...options })
    .finally(() => host.stop());
}

/**
 * @param {string} name
 * @param {(you: Visitor, host: Host, context: TestContext) => Promise<void>} steps
 * @param {Parameters<typeof site.visit>[1]} [options]
 */
const visitOwnHost = (name, steps, options) =>
  test(name, (context) => withOwnHost((you, host) => steps(you, host, context), options));

/** @type {(you: Visitor, name: string) => Promise<void>} */
const hasCached = (you, name) =>
  you.waitsUntil(`navigator.serviceWorker.controller && caches.match("${name}")`);

/** @type {Record<string, (you: Visitor) => Promise<void>>} Each plays until the engine replies. */
const PLAYS = {
  async musketeer(you) {
    await you.start({ variant: "musketeer", rating: "800" });
    await you.play("H");
    await you.reachesPly(2);
  },
  async chess2(you) {
    await you.start({ variant: "chess2", rating: "800" });
    await you.play("classic");
    await you.reachesPly(2);
    await you.play("e2e4");
    await you.page.locator(".ply").nth(3).waitFor();
  },
};

visit("the engine gives the native bench signature", async (you) => {
  const signature = readFileSync(new URL("../../bench/signature", import.meta.url), "utf8");
  const { lines } = await you.ask("bench");
  assert.equal(lines.at(-1).split(" ")[0], signature.trim());
});

for (const [variant, network] of [
  ["musketeer", "chess.nnue"],
  ["chess2", "chess2.nnue"],
]) {
  visitOwnHost(
    `${variant} is playable after at most 3 MB, and fetches only its own network`,
    async (...given) => {
      const [you, { sent, files }, context] = given;
      await PLAYS[variant](you);
      await hasCached(you, network);
      assert.deepEqual(
        sent.filter((name) => name.endsWith(".nnue")),
        [network],
      );
      const bytes = sent.reduce((sum, name) => sum + gzipSync(files.get(name)).length, 0);
      context.diagnostic(`${bytes} bytes with gzip`);
      assert.ok(bytes <= 3e6);
    },
  );
}

visit(
  "aborting a search stops it, and searches on different workers run side by side",
  async (you) => {
    const events = await you.page.evaluate(`import("./state/api.js").then(async (api) => {
    const game = { variant: "chess", fen: null, tokens: [] };
    const events = [];
    const note = (name, answer) => answer.then(() => events.push(name), () => events.push("no " + name));
    await Promise.all([api.prepare("chess"), api.analyse(game, 1, 1)]);

    // It would take three seconds, and "prepare" has the same worker.
    const work = new AbortController();
    note("move", api.decide(game, null, null, work.signal));
    await note("analysis", api.analyse(game, 200, 1));
    work.abort();
    await Promise.all([note("next", api.prepare("chess")), note("analysis", api.analyse(game, 1500, 1))]);
    return events;
  })`);
    assert.deepEqual(events, ["analysis", "no move", "next", "analysis"]);
  },
);

visitOwnHost(
  "offline, the board opens and plays, and says which network it lacks",
  async (you, host) => {
    await PLAYS.musketeer(you);
    await hasCached(you, "chess.nnue");
    await host.stop();
    const other = await you.newTab(`${host.address}index.html?from=home`);
    await you.page.close();
    await PLAYS.musketeer(other);
    await other.press("#open-puzzles");
    await other.sees('[data-theme="Hawk"]');

    await other.load('[Variant "chess2"]\n\nclassic classic *');
    await other.playOn({ side: "black" });
    await other.isTold(/needs chess2\.nnue, which could not be fetched/);
    await other.sees(".status", "Paused");
    const back = await startServer({ port: host.port });
    try {
      await other.press("#prompt button", "Resume");
      await other.reachesPly(3);
    } finally {
      await back.stop();
    }
  },
  { expectsOutage: true },
);

visitOwnHost(
  "the board can be installed, and then caches both networks",
  async (you, { files }) => {
    const href = await you.page.getAttribute('link[rel="manifest"]', "href");
    const { name, display, start_url, icons } = JSON.parse(files.get(href));
    assert.deepEqual([name, display, start_url], ["Riposte", "standalone", "./"]);
    const sizeOf = (/** @type {Buffer} */ png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
    assert.deepEqual(
      icons.map(({ src, sizes }) => [sizes, sizeOf(files.get(src))]),
      ["192x192", "512x512"].map((size) => [size, size]),
    );
    await you.page.evaluate('dispatchEvent(new Event("appinstalled"))');
    for (const network of ["chess.nnue", "chess2.nnue"]) await hasCached(you, network);
  },
);

/** An expression that names the version that the page runs, if `publish` made it. */
const EDITION = 'getComputedStyle(document.body).getPropertyValue("--edition")';

/**
 * Puts another version of the site on the host, with a style sheet that sets `EDITION`.
 * @param {Host} host
 * @param {Record<string, Buffer>} changes Other files that differ in this version.
 * @param {string} edition
 */
function publish({ files }, changes = {}, edition = "new") {
  const style = Buffer.from(`${files.get("styles/page.css")} :root { --edition: ${edition} }`);
  let script = String(files.get("service_worker.js")).replace(/"version":"/, `$&${edition}`);
  for (const [name, content] of Object.entries({ ...changes, "styles/page.css": style })) {
    const hash = `sha256-${createHash("sha256").update(content).digest("base64")}`;
    script = script.replace(new RegExp(`("${name}":")[^"]*`), `$1${hash}`);
    files.set(name, content);
  }
  files.set("service_worker.js", Buffer.from(script));
}

/** @type {(you: Visitor) => Promise<string>} The state in which the new service worker ends up. */
const checkForUpdate = (you) =>
  you.page.evaluate(`navigator.serviceWorker.ready.then(async (registration) => {
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
    return worker?.state ?? "redundant";
  })`);

/** @type {(you: Visitor, edition: string) => Promise<void>} */
async function reloadInto(you, edition) {
  await you.page.evaluate("location.reload()");
  await you.waitsUntil(`${EDITION} === "${edition}"`);
  await you.sees(".ply");
}

visitOwnHost(
  "a new version is installed whole or not at all, and waits for other tabs",
  async (you, host) => {
    await PLAYS.musketeer(you);
    await hasCached(you, "chess.nnue");
    const oldFiles = new Map(host.files);
    publish(host);
    const newStyle = host.files.get("styles/page.css");
    host.files.set("styles/page.css", oldFiles.get("styles/page.css"));
    assert.equal(await checkForUpdate(you), "redundant");
    host.files.set("styles/page.css", newStyle);
    assert.equal(await checkForUpdate(you), "installed");

    await host.stop();
    const other = await you.newTab();
    await other.sees(".ply");
    assert.equal(await other.page.evaluate(EDITION), "");
    await other.page.close();

    await reloadInto(you, "new");
    await PLAYS.musketeer(you);
    assert.equal((await you.page.evaluate("caches.keys()")).length, 1);
  },
  { expectsOutage: true },
);

visitOwnHost(
  "a network that is fetched while an update waits is still there offline",
  async (you, host) => {
    await hasCached(you, "main.js");
    publish(host);
    assert.equal(await checkForUpdate(you), "installed");
    await PLAYS.chess2(you);
    await hasCached(you, "chess2.nnue");
    await host.stop();
    await reloadInto(you, "new");
    await PLAYS.chess2(you);
  },
  { expectsOutage: true },
);

visitOwnHost(
  "an old version whose network has been replaced offers the update",
  async (you, host) => {
    // The open version expects other bytes. Only the new version's network must be valid.
    const network = host.files.get("chess2.nnue");
    await hasCached(you, "main.js");
    await you.load("1. d4 *");
    publish(host, { "chess2.nnue": Buffer.from("an older network") }, "old");
    assert.equal(await checkForUpdate(you), "installed");
    await reloadInto(you, "old");
    // Waits for the check that loading began, which would switch to the next version by itself.
    await checkForUpdate(you);
    publish(host, { "chess2.nnue": network });
    await you.load(CHESS2_GAME);
    await you.sees(".notice", "new version");
    await you.press("#hint");
    await you.sees("#advice", /new version of chess2\.nnue/);

    const other = await you.newTab();
    await you.press(".notice button", "Update");
    await you.sees(".notice", "other tabs");
    await other.page.close();
    await you.press(".notice button", "Update");
    await you.waitsUntil(`${EDITION} === "new"`);
    await you.sees(".ply", "e4");
    await you.press("#hint");
    await you.sees("#advice", "Hint:");
  },
  { expectsOutage: true },
);

test("with a full storage quota, the board plays and updates while online", CHROMIUM_ONLY, () =>
  withOwnHost(async (you, host) => {
    await hasCached(you, "main.js");
    const browser = await you.page.context().newCDPSession(you.page);
    const { origin } = new URL(host.address);
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await PLAYS.chess2(you);
    assert.equal(await you.page.evaluate('caches.match("chess2.nnue").then(Boolean)'), false);

    publish(host);
    assert.equal(await checkForUpdate(you), "installed");
    await reloadInto(you, "new");
    await PLAYS.musketeer(you);
  }),
);

visitOwnHost(
  "without their network, a hint and the analysis show the cause until it can be fetched",
  async (you, { failing }) => {
    failing.add("chess2.nnue");
    await you.load(CHESS2_GAME);
    await you.press("#hint");
    await you.press("#analyse");
    for (const place of ["#advice", "#lines"]) await you.sees(place, /chess2\.nnue.*status 503/);
    failing.clear();
    await you.sees("#advice", "Hint:");
    await you.sees(".line");
    await you.seesNo("#lines .error");
  },
  { expectsOutage: true },
);

visitOwnHost(
  "whatever variants.ini holds, the built-in games open, and the page names a bad line",
  async (you, { files, failing }) => {
    await you.load("1. e4 *");
    for (const [content, error] of [
      ["\n", null],
      ["# None yet\r\n", null],
      [Buffer.from("\ufeff; None yet\r\n[mine:chess]\r\n", "utf16le"), null],
      ["\n[mine:nonesuch]", /line 2.*nonesuch/],
      ["[mine:chess]\nstartFne = 8", /line 2.*startFne/],
      ["castling = false", /line 1/],
      ["[mine:chess]\n[mine:chess]", /line 2/],
      [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), /variants\.ini/],
    ]) {
      files.set("variants.ini", Buffer.from(content));
      await you.reload();
      await you.sees(".ply", "e4");
      // The engine answers in order, so any notice is shown before this returns.
      await you.ask("variants");
      if (error) await you.sees(".notice", error);
      else assert.deepEqual(await you.texts(".notice"), []);
    }

    await you.page.evaluate(`caches.keys().then((names) => caches.delete(names[0]))`);
    failing.add("variants.ini");
    await you.reload();
    await you.sees(".notice", /variants\.ini could not be fetched/);
    await you.sees(".ply", "e4");
  },
);

visitOwnHost(
  "a build has no variants.ini, and the owner's one lasts through updates until it is removed",
  async (you, host) => {
    const ownVariants = () => you.count('#other-variant [value="mine"]');
    assert.equal(host.files.has("variants.ini"), false);
    await hasCached(you, "main.js");
    await you.load("1. e4 *");
    host.files.set("variants.ini", Buffer.from("[mine:chess]"));
    publish(host);
    assert.equal(await checkForUpdate(you), "installed");
    await reloadInto(you, "new");
    assert.equal(await ownVariants(), 1);

    host.failing.add("variants.ini");
    await you.reload();
    assert.equal(await ownVariants(), 1);

    host.failing.clear();
    host.files.delete("variants.ini");
    await you.reload();
    assert.equal(await ownVariants(), 0);
    await host.stop();
    await you.reload();
    assert.equal(await ownVariants(), 0);
    assert.equal(await you.count(".notice"), 0);
  },
  { expectsOutage: true },
);

visit("Windows-1252 and UTF-16 files are decoded", async (you) => {
  for (const [name, encoding, mark] of [
    ["Zoë", "latin1", ""],
    ["Đorđe", "utf16le", "\ufeff"],
  ]) {
    await you.load(Buffer.from(`${mark}[White "${name}"]\r\n\r\n1. e4 *`, encoding));
    await you.sees(".name", name);
    if (encoding === "latin1") await you.isTold(/Windows-1252/);
  }
});

visit("a file over the size limit is refused, as it is by the server", async (you) => {
  await you.tryToLoad(Buffer.alloc((16 << 20) + 1, " "));
  await you.sees("#load-error", "more than 16 MB");
});
