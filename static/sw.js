// Offline play. Each release is cached whole before it replaces the last, so files never mix.
"use strict";

/**
 * scripts/finish-site.js fills this in: each file with its integrity hash.
 * @type {{ name: string, files: [string, string][] }}
 */
const RELEASE = { name: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One origin may host several copies, under different paths.
const PREFIX = `nimsum ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;

async function install() {
  // The hashes refuse a file that a half-finished upload or a stale proxy has got wrong.
  const requests = RELEASE.files.map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }));
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(requests);
  } catch (error) {
    // An empty cache would later be taken for the last release.
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  // The last release stays, for a page that was loading from it at this moment.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  for (const cacheName of [CACHE, ...(await caches.keys()).filter((name) => name.startsWith(PREFIX))]) {
    const cached = await caches.match(address, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
