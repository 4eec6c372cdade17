// Fetches the engine and the files that it asks for, once for all workers.

import { keepOffline, requireUpdate } from "./offline.js";
import { showNotice } from "./views/notices.js";

const VARIANTS = "variants.ini";

/** The service worker's status for a file that the host has replaced with another version's. */
const CONFLICT = 409;

/** Some object stores answer 403 for a file that does not exist. */
const NOT_FOUND = [403, 404, 410];

/** A later attempt may succeed. */
export class DownloadError extends Error {}

/** @type {Map<string, Promise<any>>} */
const tasks = new Map();

/**
 * Runs a task once for each name. If it fails, the next caller runs it again.
 * @template T
 * @param {string} name
 * @param {(name: string) => Promise<T>} task
 * @returns {Promise<T>}
 */
function once(name, task) {
  const result = tasks.get(name) ?? task(name);
  tasks.set(name, result);
  result.catch(() => tasks.delete(name));
  return result;
}

/** @param {Response} response Some hosts answer with their home page for any unknown name. */
const isAbsent = ({ status, ok, headers }) =>
  NOT_FOUND.includes(status) || (ok && /^text\/html/.test(headers.get("content-type") ?? ""));

/**
 * The bytes of a file, or why it could not be had.
 * @param {string} name
 * @returns {Promise<ArrayBuffer | "absent" | "replaced" | `status ${number}` | "no connection">}
 */
async function fetchFile(name) {
  try {
    const response = await fetch(name, { cache: "no-cache" });
    if (response.status === CONFLICT) return "replaced";
    if (isAbsent(response)) return "absent";
    return response.ok ? await response.arrayBuffer() : `status ${response.status}`;
  } catch {
    return "no connection";
  }
}

/**
 * These are not requested again. A browser activates a new service worker only when the old one is
 * idle, so retries would delay the update.
 * @type {Set<string>}
 */
const replacedFiles = new Set();

/** @param {string} name */
async function download(name) {
  const result = replacedFiles.has(name) ? "replaced" : await fetchFile(name);
  if (typeof result !== "string") {
    keepOffline(name);
    return result;
  }
  if (result === "replaced") {
    replacedFiles.add(name);
    requireUpdate();
    throw new DownloadError(`the site has a new version of ${name}. Press Update to use it`);
  }
  const cause = result === "absent" ? "the host does not have it" : result;
  throw new DownloadError(`the engine needs ${name}, which could not be fetched (${cause})`);
}

/** Never fails, because the built-in games do not need this file. */
async function downloadVariants() {
  const result = await fetchFile(VARIANTS);
  if (typeof result !== "string") return result;
  if (result !== "absent") {
    const message = `The site’s ${VARIANTS} could not be fetched (${result}). Reload to try again.`;
    showNotice(VARIANTS, [message]);
  }
  return new ArrayBuffer(0);
}

/** @param {string} name Not `compileStreaming`, which needs the host to know the media type. */
async function compile(name) {
  const bytes = await download(name);
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new Error(`this browser cannot run ${name}, which needs WebAssembly with SIMD: ${error}`);
  }
}

/** @param {string} name */
export const siteFile = (name) => once(name, name === VARIANTS ? downloadVariants : download);

export const engineModule = () => once("engine.wasm", compile);
