// Asks the browser to keep the save for good, and tells the game where it may not.

import { send } from "./frames.js";

const WAS_PROMPTED = "gemfall/asked-to-persist";
/** An answer that takes longer than this comes from the player, and not from the browser. */
const PROMPT_MS = 1000;

/** @returns {Promise<boolean>} A browser that decides by itself is asked at each visit, a player only once. */
async function persist() {
  if (await navigator.storage.persisted()) return true;
  if (localStorage.getItem(WAS_PROMPTED)) return false;
  const prompt = setTimeout(() => localStorage.setItem(WAS_PROMPTED, "yes"), PROMPT_MS);
  return navigator.storage.persist().finally(() => clearTimeout(prompt));
}

function isInAnotherSite() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

export async function protectStorage() {
  if (await persist().catch(() => false)) return;
  const isInstalled = !matchMedia("(display-mode: browser)").matches;
  // Every browser on iOS is Safari's engine, and gives this name.
  const erasesAfterAWeek = navigator.vendor === "Apple Computer, Inc." && !isInstalled;
  const isEmbedded = isInAnotherSite();
  if (isEmbedded || erasesAfterAWeek) send((game) => game.gemfall_storage_risk(isEmbedded));
}
