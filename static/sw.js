// Offline play. Each release is cached whole before it replaces the last, so files never mix.
"use strict";

/* global RELEASE -- scripts/finish-site.js defines it, and static/release.d.ts describes it. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One origin may host several copies, under different paths.
const PREFIX = `nimsum ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;

/**
 * Downloads one file of the release, and refuses what a half-finished upload or a stale proxy sends.
 * @param {{ path: string, integrity?: string }} file
 */
async function download({ path, integrity }) {
  const response = await fetch(path, { integrity, cache: "no-cache" });
  // Some hosts add to the page, so it is checked by its release id and not by a hash.
  const isStale = path === "./" && !(await response.clone().text()).includes(RELEASE.page);
  if (!response.ok || isStale) throw new Error(`${path} is not of this release`);
  // Read to the end, or the open connection would hold up the other files.
  return new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
}

async function fillCache() {
  const responses = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map(({ path }, index) => cache.put(path, responses[index])));
}

async function install() {
  await fillCache();
  await worker.skipWaiting();
}

/** Downloads the release again if any of it is missing. Another site on the same origin may delete the cache. */
async function refillCache() {
  const cached = await Promise.all(RELEASE.files.map(({ path }) => caches.match(path, { cacheName: CACHE })));
  // This fails when offline, and the next visit retries; or when the host has a newer release, which installs itself.
  if (!cached.every(Boolean)) await fillCache().catch(() => {});
}

async function activate() {
  // The previous release is kept, because an open page may still be loading from it.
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
  if (event.request.mode === "navigate") event.waitUntil(refillCache());
});
