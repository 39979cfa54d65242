// The browser's Back. Away from the title screen, or under the text box, one extra entry lies on the history, and Back
// takes that off.

import { send } from "./frames.js";
import { textDialog } from "./game.js";

const GUARD = "gemfall";

let isCaught = false;
let isLaunchForgotten = false;

export function layGuard() {
  if ((isCaught || textDialog.open) && history.state !== GUARD) history.pushState(GUARD, "");
}

/** @param {boolean} isWanted */
export function catchBack(isWanted) {
  isCaught = isWanted;
  layGuard();
}

/** Back on the title screen took off an entry that was left over, so it has yet to leave the page. */
export function leave() {
  history.back();
}

/** @param {string[]} names of the address's parameters */
function forget(names) {
  const address = new URL(location.href);
  for (const name of names) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

/** The game has saved the language that the address named, and a reload must not undo a later choice. */
export function forgetLanguage() {
  if (new URLSearchParams(location.search).has("lang")) forget(["lang"]);
}

/** Takes the game's name out of the address, so that a reload does not open it again. */
export function forgetLaunch() {
  isLaunchForgotten = true;
  forget(["level", "seed", "replay", "beat"]);
}

export function listenForBack() {
  addEventListener("popstate", (event) => {
    if (isLaunchForgotten) forgetLaunch();
    forgetLanguage();
    if (event.state === GUARD) return;
    if (textDialog.open) textDialog.close();
    else send((game) => game.gemfall_back());
    layGuard();
  });
}
