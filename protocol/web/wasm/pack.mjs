// Assembles the static board from page/, site/, the engine and its networks. A file of site/
// replaces the one of page/ that has its name. Usage: node pack.mjs ENGINE_FOLDER OUT

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const [engineFolder, out] = process.argv.slice(2);

/** @param {string} name */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * The files under a folder, each as [name in the site, path on disk].
 * @param {string} folder
 */
const filesOf = (folder) =>
  readdirSync(here(folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /^[\w/]+\.(html|css|js|json|svg|png|epd|nnue)$/.test(name))
    .map((name) => [name, here(`${folder}/${name}`)]);

/** @param {Buffer | string} content */
const hashOf = (content) => createHash("sha256").update(content).digest("base64");

const sources = [
  ...["../page", "site", "../../../eval/networks"].flatMap(filesOf),
  ...["engine.js", "engine.wasm"].map((name) => [name, path.join(engineFolder, name)]),
];
/** @type {Map<string, Buffer | string>} */
const site = new Map(sources.map(([name, file]) => [name, readFileSync(file)]));

const head = readFileSync(here("head.html"));
site.set("index.html", String(site.get("index.html")).replace(/^ *<title>/m, `${head}$&`));

// Some hosts add their own code to each page.
const UNCHECKED = ["index.html"];
const hashes = [...site].map(([name, content]) => [name, `sha256-${hashOf(content)}`]);
const files = hashes
  .filter(([name]) => name !== "service_worker.js")
  .map(([name, hash]) => [name, UNCHECKED.includes(name) ? "" : hash]);
const build = JSON.stringify({ version: hashOf(String(hashes)), files: Object.fromEntries(files) });
site.set("service_worker.js", `const BUILD = ${build};\n\n${site.get("service_worker.js")}`);
site.set("LICENSE.txt", readFileSync(here("../../../LICENSE")));

// The owner's variants survive a rebuild. An empty file is dropped, so that copying the build to a
// host never overwrites the variants there.
const variants = path.join(out, "variants.ini");
if (statSync(variants, { throwIfNoEntry: false })?.size)
  site.set("variants.ini", readFileSync(variants));

rmSync(out, { recursive: true, force: true });
for (const [name, content] of site) {
  const file = path.join(out, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}
