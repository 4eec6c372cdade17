// The package under test. RIPOSTE_PROJECT is a folder in which the tarball is installed.

import path from "node:path";
import { pathToFileURL } from "node:url";

export const PROJECT = process.env.RIPOSTE_PROJECT ?? ".";
export const PACKAGE = path.resolve(PROJECT, "node_modules/riposte");

/** @type {typeof import("../../../protocol/node/src/index.js")} */
export const { default: load, InputError } = await import(
  pathToFileURL(path.join(PACKAGE, "index.js")).href
);

/** @param {string} name A path from the project's root. */
export const projectFile = (name) => new URL(`../../../${name}`, import.meta.url);
