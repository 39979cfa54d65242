// Keeps the game for offline play, and starts it from there at once.
//
// A release's scripts and wasm lie in a folder named after their content, and only index.html names that folder.
// Each visit looks for a newer copy of this file, which keeps its release's index.html last of all. A visit starts
// from the newest index.html that is kept, so an update that breaks off changes nothing.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "@RELEASE@";
/** The page comes first. Each is an address and, in the release's folder, "|" and the digest of its content. */
const FILES = "@FILES@".split(" ").map((file) => file.split("|"));
/** Another copy of the game may be served from another folder of this origin. */
const CACHE_PREFIX = `gemfall ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
/** The languages and letters, each a name, "|" and a digest. The page fetches those that it wants, into this cache. */
const PACKS = "@PACKS@".split(" ").map((pack) => pack.split("|"));
const PACK_CACHE = `gemfall-packs ${worker.registration.scope}`;

/**
 * @param {string[]} file
 * @returns {Promise<Response>}
 */
async function download([address, integrity]) {
  const fresh = () => fetch(address, { integrity, cache: "reload" });
  // A sound copy in the browser's own cache saves a second download.
  const response = await (integrity ? fetch(address, { integrity }).catch(fresh) : fresh());
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Reading it to its end shows a download that was cut short.
  const text = await response.clone().text();
  if (address === "./" && !text.includes(RELEASE)) throw new Error("index.html belongs to another release");
  return response;
}

/** @returns {Promise<string[]>} the newest first */
async function keptReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX)).reverse();
}

/** @returns {Promise<string[]>} the addresses of the packs that are kept, of any release */
async function keptPacks() {
  if (!(await caches.has(PACK_CACHE))) return [];
  return (await (await caches.open(PACK_CACHE)).keys()).map(({ url }) => url);
}

/** Fetches this release's copy of each pack that the player has of another. */
async function renewPacks() {
  const kept = await keptPacks();
  await Promise.all(PACKS.map(async ([name, integrity]) => {
    const file = `pack-${name}.bin`;
    const address = `${RELEASE}/${file}`;
    const isKept = (/** @type {string} */ ending) => kept.some((url) => url.endsWith(`/${ending}`));
    if (!isKept(file) || isKept(address)) return;
    await (await caches.open(PACK_CACHE)).put(address, await download([address, integrity]));
  }));
}

/** The release before this one stays, for a page of it that is still loading. */
async function dropOldReleases() {
  for (const name of (await keptReleases()).slice(2)) await caches.delete(name);
  const releases = await keptReleases();
  for (const url of await keptPacks()) {
    if (!releases.includes(CACHE_PREFIX + url.split("/").at(-2))) await (await caches.open(PACK_CACHE)).delete(url);
  }
}

async function keepRelease() {
  const [[page, ...others]] = await Promise.all([Promise.all(FILES.map(download)), renewPacks()]);
  // A host may go back to an older release, which is then the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(others.map((response, index) => cache.put(FILES[index + 1][0], response)));
  await cache.put("./", page);
  await dropOldReleases();
}

/**
 * This serves newer releases too, so their workers can wait until every tab is closed. A page that loads while one
 * worker takes over from another can hang in Chromium.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = (origin + pathname).replace(/index\.html$/, "") === worker.registration.scope;
  for (const cacheName of await keptReleases()) {
    const kept = await caches.match(isPage ? "./" : request, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
