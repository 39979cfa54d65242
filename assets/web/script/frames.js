// When frames are drawn, and at what size.

import { element, inGame } from "./game.js";

/** The display's frames do not fall exactly on the times asked for. */
const EARLY_MS = 1;
/** A timer hands over to the display this long before a frame is due, since timers are often late. */
const HANDOVER_MS = 12;

let request = 0;
let timer = 0;
let dueMs = 0;
/** The time that the frame being drawn stands for, which is steadier than the clock. */
let frameMs = NaN;
let isSizeStale = true;

/** @returns {number} seconds */
export function now() {
  return (Number.isNaN(frameMs) ? performance.now() : frameMs) / 1000;
}

/** Asks for a frame as soon as the display allows. */
export function wake() {
  dueMs = 0;
  awaitDisplay();
}

/** @param {number} seconds from the frame being drawn to the next; negative for none until `wake` */
export function rest(seconds) {
  if (seconds < 0) return;
  dueMs = frameMs + seconds * 1000;
  const waitMs = seconds > 0 ? dueMs - HANDOVER_MS - performance.now() : 0;
  if (waitMs > 0) timer = setTimeout(awaitDisplay, waitMs);
  else awaitDisplay();
}

function awaitDisplay() {
  if (timer) clearTimeout(timer);
  timer = 0;
  if (!request && !document.hidden) request = requestAnimationFrame(onDisplay);
}

/** @param {number} timeMs */
function onDisplay(timeMs) {
  request = 0;
  if (timeMs < dueMs - EARLY_MS) awaitDisplay();
  else if (!document.hidden) drawFrame(timeMs);
}

/** @param {GameExports} game */
function runFrame(game) {
  // Resizing blanks the canvas, so it waits for the frame that will fill it again.
  if (isSizeStale) {
    fitCanvas(game);
    game.resize(canvas.width, canvas.height);
  }
  game.frame();
}

/** @param {number} timeMs */
export function drawFrame(timeMs) {
  frameMs = timeMs;
  inGame(runFrame);
  frameMs = NaN;
}

/**
 * Gives the canvas one pixel for each of the screen's, and tells the game what part of it is safe.
 * @param {GameExports} game
 */
export function fitCanvas(game) {
  isSizeStale = false;
  const pixelRatio = devicePixelRatio;
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((length) => Math.max(1, Math.round(length * pixelRatio)));
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(element("safe-area"));
  const [left, top, right, bottom] = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(parseFloat);
  game.gemfall_resize(width / pixelRatio, height / pixelRatio, left, top, right, bottom, pixelRatio);
}

export function followSize() {
  const onResize = () => {
    isSizeStale = true;
    wake();
  };
  // The inside of the safe area changes with the canvas and with the insets, even where the window does not.
  new ResizeObserver(onResize).observe(element("safe-area"));
  addEventListener("resize", onResize);
  screen.orientation?.addEventListener("change", onResize);
  // Moving to another monitor can change the pixel ratio and nothing else.
  const watchRatio = () => {
    onResize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
}

/**
 * Gives the game an event, and draws its response.
 * @param {(game: GameExports) => void} event
 */
export function send(event) {
  inGame(event);
  wake();
}
