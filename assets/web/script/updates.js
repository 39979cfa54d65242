// Offline play, and the reload into a newer release when a link, a code or a save needs one.

import { element } from "./game.js";
import { paste } from "./input.js";

/** This script's folder. */
const RELEASE = import.meta.url.split("/").at(-2) ?? "";
/** Whether this tab has reloaded to get away from this release, and the text that it was asked to open. */
const HAS_LEFT = `gemfall/left ${RELEASE}`;
const WAITING_TEXT = "gemfall/waiting-text";
/** After this long the game goes on as it is, and a release that comes later starts at the next visit. */
const PATIENCE_MS = 30_000;

let isSeeking = false;

/** Without it the game still plays, though not offline. */
export function keepOffline() {
  // Left to itself, a browser may put off looking for a newer release for as long as it likes.
  navigator.serviceWorker?.register("service-worker.js").then(arrivingWorker).catch(() => {});
}

/** @returns {Promise<ServiceWorker | null>} a newer release's, while it is downloading its files */
async function arrivingWorker() {
  const registration = await navigator.serviceWorker?.getRegistration();
  // On a first visit the page came from the network, and so is the newest.
  if (!registration?.active) return null;
  // Offline, a release that has already come may still be newer than this page.
  if (!registration.installing) await registration.update().catch(() => {});
  return registration.installing;
}

/** @param {"loading" | "lifted"} state */
function showCover(state) {
  if (!isSeeking || !element("reload").hidden) return;
  element("cover").className = state;
  if (state === "loading") showMessage(element("message"), "updating");
}

/** @returns {Promise<boolean>} whether a reload would now start another release */
async function isReplaced() {
  const worker = await arrivingWorker();
  if (worker?.state === "installing") {
    showCover("loading");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  const page = await fetch("./", { cache: "reload" });
  return page.ok && !(await page.text()).includes(RELEASE);
}

/**
 * Reloads into a newer release if there is one. Otherwise the game's own message stands.
 * @param {string} text pasted again after the reload, unless it is empty
 */
export async function seekNewerRelease(text) {
  if (isSeeking) return;
  isSeeking = true;
  // The game takes a link that it cannot open out of the address.
  const address = location.href;
  try {
    // A reload that did not help would not help a second time.
    if (sessionStorage.getItem(HAS_LEFT)) return;
    if (!(await Promise.race([isReplaced(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]))) return;
    sessionStorage.setItem(HAS_LEFT, "yes");
    sessionStorage.setItem(WAITING_TEXT, text);
    history.replaceState(history.state, "", address);
    location.reload();
  } catch {
    // There is no network, or no storage in which to count the reloads.
  } finally {
    showCover("lifted");
    isSeeking = false;
  }
}

/** Opens the text for which the last release reloaded. */
export function openWaitingText() {
  try {
    const text = sessionStorage.getItem(WAITING_TEXT);
    sessionStorage.removeItem(WAITING_TEXT);
    if (text) paste(text);
  } catch {
    // Where storage is blocked, none was kept.
  }
}
