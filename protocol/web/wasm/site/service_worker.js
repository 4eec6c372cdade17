// Caches one whole version of the site for offline use. pack.mjs defines BUILD above this line.
//
// The cache is optional. If the browser refuses to store a file, the file is still served.

/* global BUILD */

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;

/** Other copies of the site may share this host's caches. */
const CACHE_PREFIX = `riposte ${scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;

/** Not part of the build: the site's owner adds, changes or removes it. */
const VARIANTS = "variants.ini";
const VARIANTS_TIMEOUT = 2000;

/** The status that tells downloads.js that the host's file belongs to another version. */
const CONFLICT = 409;

/** @param {string} name */
const isNetwork = (name) => name.endsWith(".nnue");

/** @type {(name: string, cacheName?: string) => Promise<Response | undefined>} */
const readCache = (name, cacheName = CACHE) =>
  caches.match(name, { cacheName }).catch(() => undefined);

/** @type {(name: string, response: Response) => Promise<void>} Ignores a full quota. */
const writeCache = (name, response) =>
  caches
    .open(CACHE)
    .then((cache) => cache.put(name, response.clone()))
    .catch(() => {});

/** @type {(name: string, response: Response) => Promise<boolean>} */
async function belongsToBuild(name, response) {
  if (!BUILD.files[name]) return true;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return BUILD.files[name] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/**
 * Reads the whole body into a new response, because a redirected one cannot open a page.
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
async function download(name, signal) {
  const response = await fetch(name, { cache: "no-cache", signal });
  return new Response(await response.arrayBuffer(), response);
}

/** @param {string} name A file of the build, from the cache if possible. */
async function buildFile(name) {
  const cached = await readCache(name);
  if (cached) return cached;
  const response = await download(name);
  if (!response.ok) return response;
  if (await belongsToBuild(name, response)) await writeCache(name, response);
  else if (isNetwork(name)) return new Response(null, { status: CONFLICT });
  // This version is no longer complete anywhere, so the next visit must use the host's.
  else await service.registration.unregister();
  return response;
}

/** From the host if possible. A "not found" is cached too, since the file is optional. */
async function variantsFile() {
  const cached = await readCache(VARIANTS);
  try {
    const response = await download(VARIANTS, cached && AbortSignal.timeout(VARIANTS_TIMEOUT));
    if (response.status >= 500) return cached ?? response;
    await writeCache(VARIANTS, response);
    return response;
  } catch {
    return cached ?? Response.error();
  }
}

/**
 * Fails unless the host has all of this version, as it may not during an upload. A network file is
 * fetched now only if the previous version had cached it.
 */
async function install() {
  const names = [];
  for (const name of Object.keys(BUILD.files))
    if (!isNetwork(name) || (await caches.match(name).catch(() => false))) names.push(name);
  const responses = await Promise.all(names.map((name) => download(name)));
  for (const [index, name] of names.entries()) {
    if (!responses[index].ok || !(await belongsToBuild(name, responses[index])))
      throw new Error(`the host's ${name} is missing or belongs to another version`);
  }
  await Promise.all(names.map((name, index) => writeCache(name, responses[index])));
  await variantsFile();
}

/**
 * Deletes an old version's cache, but keeps each of its files that this version needs and lacks,
 * such as a network file that was fetched after `install`.
 * @param {string} oldCache
 */
async function replaceCache(oldCache) {
  const reusable = new Map();
  for (const [name, hash] of Object.entries(BUILD.files)) {
    const old = hash && !(await readCache(name)) && (await readCache(name, oldCache));
    if (old && (await belongsToBuild(name, old)))
      reusable.set(name, new Response(await old.arrayBuffer(), old));
  }
  // First, in case the quota has no room for both copies.
  await caches.delete(oldCache);
  for (const [name, response] of reusable) await writeCache(name, response);
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await replaceCache(name);
  await service.clients.claim();
}

/**
 * Another open tab would keep the old page but start the new version's workers.
 * @param {MessagePort} [reply] Is told whether this was the only tab.
 */
async function takeOverIfAlone(reply) {
  const tabs = await service.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  reply?.postMessage(isAlone);
  if (isAlone) await service.skipWaiting();
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));

// A page of an older release sends `takeOver` too, so that message must keep its form.
service.addEventListener("message", (event) => {
  if (event.data.keep) event.waitUntil(buildFile(event.data.keep).catch(() => {}));
  if (event.data.takeOver) event.waitUntil(takeOverIfAlone(event.ports[0]));
});

service.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (!address.startsWith(scope)) return;
  const name = address.slice(scope.length) || "index.html";
  if (name === VARIANTS) event.respondWith(variantsFile());
  else if (Object.hasOwn(BUILD.files, name)) event.respondWith(buildFile(name));
});
