// Packs: a language's messages and glyphs, or the rarer letters. Each is fetched when it is wanted, and then kept.

import { send } from "./frames.js";
import { offer } from "./game.js";

/** The digest of each pack, by its name. English has none. */
const DIGESTS = new Map("@PACKS@".split(" ").map((pack) => /** @type {[string, string]} */ (pack.split("|"))));
/** The service worker fetches each pack that it finds here again for a new release. */
const CACHE = `gemfall-packs ${new URL("..", import.meta.url)}`;
/** How long the first frame waits for its language once the game itself has come. */
const PATIENCE_MS = 3000;

/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** @type {Map<string, Uint8Array<ArrayBuffer>>} until the game takes them */
const arrived = new Map();

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const address = new URL(`pack-${name}.bin`, import.meta.url);
  // There is no such cache over plain HTTP, or where storage is blocked.
  const kept = await window.caches?.match(address, { cacheName: CACHE }).catch(() => {});
  if (kept) return kept;
  const integrity = DIGESTS.get(name);
  // The browser's own cache may hold a bad copy.
  const response = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
  await window.caches?.open(CACHE).then((cache) => cache.put(address, response.clone())).catch(() => {});
  return response;
}

/**
 * @param {string} name
 * @returns {Promise<void>} when it has arrived, or failed to
 */
function fetchPack(name) {
  if (!DIGESTS.has(name) || arrived.has(name)) return Promise.resolve();
  const coming = downloads.get(name) ?? download(name)
    .then(async (response) => void arrived.set(name, new Uint8Array(await response.arrayBuffer())))
    .catch(() => {})
    .finally(() => downloads.delete(name));
  downloads.set(name, coming);
  return coming;
}

/**
 * Starts on the language that the game is likely to ask for.
 * @returns {() => Promise<unknown>} waits for it, though not for long
 */
export function fetchLikelyLanguage() {
  const coming = fetchPack(document.documentElement.lang);
  return () => Promise.race([coming, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** @type {Set<string>} those that the game has asked for, and has not had */
const wanted = new Set();

/**
 * Tells the game when it has arrived or failed.
 * @param {string} name
 */
export async function deliverPack(name) {
  if (wanted.has(name) && downloads.has(name)) return;
  wanted.add(name);
  await fetchPack(name);
  if (arrived.has(name)) wanted.delete(name);
  send((game) => game.gemfall_pack_settled(offer(name)));
}

/**
 * @param {string} name
 * @returns {Uint8Array<ArrayBuffer> | null}
 */
export function takePack(name) {
  const bytes = arrived.get(name) ?? null;
  arrived.delete(name);
  return bytes;
}

export function listenForLanguages() {
  addEventListener("online", () => wanted.forEach(deliverPack));
  addEventListener("languagechange", () => send((game) => game.gemfall_system_language_changed()));
}
