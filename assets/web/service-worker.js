// Keeps one release for offline play.
//
// A release's scripts and wasm lie in a folder named after their content, and only index.html names that folder.
// So whichever index.html arrives, from the network or from here, all that it loads belongs together.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
/** Another copy of the game may be served from another folder of this origin. */
const CACHE_PREFIX = `gemfall ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
/** A connection slower than this is as good as none. */
const PATIENCE_MS = 2500;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  // The release's own folder never changes, so the browser's copy of it saves a second download.
  const requests = FILES.map((file) => new Request(file, { cache: file.startsWith(RELEASE) ? "default" : "no-cache" }));
  await cache.addAll(requests);
  const page = await cache.match("./");
  if (!(await page?.text())?.includes(RELEASE)) throw new Error("index.html belongs to another release");
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network goes first, so that a new release shows on the next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(new Request(request, { cache: "no-cache" }));
  const kept = await caches.match("./", { cacheName: CACHE });
  if (!kept) return fresh;
  const usable = fresh.then((response) => (response.status < 400 ? response : kept), () => kept);
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const { origin, pathname } = new URL(event.request.url);
  const isPage = (origin + pathname).replace(/index\.html$/, "") === worker.registration.scope;
  event.respondWith(isPage ? page(event.request) : file(event.request));
});
