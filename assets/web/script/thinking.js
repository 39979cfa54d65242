// Lends the game the time between frames, for a review. A slow renderer leaves the page idle for most of it.

import { inGame } from "./game.js";

/** Short enough that a frame or an input which falls due meanwhile is not held up. */
const SLICE_SECONDS = 0.003;

// Unlike a timer's, a message's turn comes with no delay.
const { port1: listener, port2: sender } = new MessageChannel();
let isThinking = false;

listener.onmessage = () => {
  isThinking = false;
  if (!document.hidden && inGame((game) => game.gemfall_think(SLICE_SECONDS))) think();
};

/** Goes on until the game has finished, or the page is hidden. */
export function think() {
  if (!isThinking) sender.postMessage(null);
  isThinking = true;
}
