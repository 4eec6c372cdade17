// What differs between Node and a browser.

/** Bundlers leave a computed name alone, so they do not try to bundle Node's modules. */
export const importFromNode = (/** @type {string} */ name) =>
  import(/* webpackIgnore: true */ /* @vite-ignore */ name);

export const IS_NODE = Boolean(Reflect.get(globalThis, "process")?.versions?.node);

/**
 * @param {URL} url
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function readBytes(url) {
  if (IS_NODE && url.protocol === "file:") {
    return (await importFromNode("node:fs/promises")).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
