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

/** Takes the game's name out of the address, so that a reload does not open it again. */
export function forgetLaunch() {
  isLaunchForgotten = true;
  const address = new URL(location.href);
  for (const name of ["level", "seed", "replay", "beat"]) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

export function listenForBack() {
  addEventListener("popstate", (event) => {
    if (isLaunchForgotten) forgetLaunch();
    if (event.state === GUARD) return;
    if (textDialog.open) textDialog.close();
    else send((game) => game.gemfall_back());
    layGuard();
  });
}
