// Registers the service worker, and switches to a new version of the site when no other tab is open.

import { hasNotice, showNotice } from "./views/notices.js";

/** Undefined over plain HTTP, where the site works only online. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @param {string} name A file that may have been fetched before the service worker was active. */
export const keepOffline = (name) =>
  workers?.ready.then(({ active }) => active?.postMessage({ keep: name }));

const reload = () => location.reload();

/**
 * Activates a waiting service worker and reloads. Resolves to false if another tab prevents it.
 * @param {ServiceWorker} waiting
 * @returns {Promise<boolean>}
 */
function switchTo(waiting) {
  const { port1, port2 } = new MessageChannel();
  workers?.addEventListener("controllerchange", reload);
  waiting.postMessage({ takeOver: true }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** The service worker of the host's version, once it has installed. */
async function installUpdate() {
  const registration = await workers?.getRegistration();
  await registration?.update();
  const installing = registration?.installing;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  return registration?.waiting;
}

async function update() {
  showNotice("update", ["Updating…"]);
  const waiting = await installUpdate().catch(() => null);
  if (!waiting) offerUpdate("The new version could not be fetched. Try again in a minute.");
  else if (!(await switchTo(waiting))) offerUpdate("Close the board’s other tabs, then update.");
}

/** @param {string} message */
function offerUpdate(message) {
  showNotice("update", [message], { label: "Update", run: update });
}

/** Call it when this version needs a file that the host has replaced. */
export function requireUpdate() {
  if (!hasNotice("update"))
    offerUpdate("The engine needs the site’s new version. Your games are kept.");
}

workers
  ?.register("service_worker.js")
  .then(({ waiting }) => waiting && switchTo(waiting), console.warn);

// An installed board must be able to play every game offline.
const keepNetworks = () => ["chess.nnue", "chess2.nnue"].forEach(keepOffline);
addEventListener("appinstalled", keepNetworks);
if (matchMedia("(display-mode: standalone)").matches) keepNetworks();
