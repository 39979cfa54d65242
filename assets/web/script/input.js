// Pointers, keys, pasting and dropping. gl.js's own listeners trap Tab, and lose a release outside the canvas.

import { send } from "./frames.js";
import { offer, textDialog } from "./game.js";

/** @type {Record<string, number>} miniquad's touch phases */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13, lostpointercapture: 13 };
const LEFT_BUTTON = 0;
/** miniquad's modifier. */
const CTRL = 2;
/** More than any level file or export, and little enough to read at once. */
const MOST_DROPPED_BYTES = 1 << 20;
/** CSS pixels in a pixel, a line and a page: the units of `WheelEvent.deltaMode`. */
const WHEEL_UNITS = [1, 20, 400];
/** The browser keeps every other key. WASD is told by position, as on a game pad, and H, G, P, R and U by letter. */
const KEYS_BY_POSITION = /^(Arrow(Up|Down|Left|Right)|Key[WASD]|Space|Enter|NumpadEnter|Escape)$/;
const KEYS_BY_LETTER = /^Key[HGPRU]$/;

/** @type {Set<number>} */
const pointersDown = new Set();

/** @param {PointerEvent} event */
function onPointer(event) {
  const phase = TOUCH_PHASES[event.type];
  if (event.type === "pointerdown") pointersDown.add(event.pointerId);
  // The capture also ends after every ordinary release.
  else if (event.type !== "pointermove" && !pointersDown.delete(event.pointerId)) return;
  const x = event.clientX * devicePixelRatio;
  const y = event.clientY * devicePixelRatio;
  if (event.type === "pointerdown") {
    canvas.focus({ preventScroll: true });
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  }
  send((game) => {
    if (event.pointerType !== "mouse") game.touch(phase, event.pointerId, x, y);
    else if (phase === TOUCH_PHASES.pointercancel) game.focus(false);
    else if (event.button !== LEFT_BUTTON || event.type === "pointermove" && !event.buttons) game.mouse_move(x, y);
    // With a second button held, the first one's press and release come as moves.
    else if (event.type === "pointerdown" || event.buttons & 1) game.mouse_down(x, y, LEFT_BUTTON);
    else game.mouse_up(x, y, LEFT_BUTTON);
    if (event.type === "pointerup") game.gemfall_advance();
  });
}

/** @param {KeyboardEvent} event */
const isCommand = (event) => event.ctrlKey || event.metaKey;

/**
 * @param {KeyboardEvent} event
 * @returns {number | undefined} miniquad's number for a key that the game uses
 */
function gameKey(event) {
  if (isCommand(event) && /^[yz]$/i.test(event.key)) {
    return into_sapp_keycode(event.shiftKey || event.key.toLowerCase() === "y" ? "KeyY" : "KeyZ");
  }
  if (isCommand(event) || event.altKey) return undefined;
  // Layouts without Latin letters go by position throughout, and some on-screen keyboards name no position.
  const byLetter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (KEYS_BY_LETTER.test(byLetter)) return into_sapp_keycode(byLetter);
  const byPosition = event.code || (event.key === " " ? "Space" : event.key);
  return KEYS_BY_POSITION.test(byPosition) ? into_sapp_keycode(byPosition) : undefined;
}

/** @param {KeyboardEvent} event */
function onTab(event) {
  send((game) => {
    if (game.gemfall_tab(!event.shiftKey)) event.preventDefault();
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Tab" && event.target === canvas && !event.ctrlKey && !event.altKey) return onTab(event);
  const key = event.target === canvas || event.target === document.body ? gameKey(event) : undefined;
  if (key === undefined || textDialog.open) return;
  event.preventDefault();
  send((game) => {
    game.key_down(key, isCommand(event) ? CTRL : 0, event.repeat);
    game.key_up(key, 0);
    game.gemfall_advance();
  });
}

/**
 * During a fling the browser sends events that cannot be cancelled, and logs an error for each attempt.
 * @param {Event} event
 */
function keepFromBrowser(event) {
  if (event.cancelable) event.preventDefault();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  keepFromBrowser(event);
  send((game) => game.mouse_wheel(0, -Math.round(event.deltaY * WHEEL_UNITS[event.deltaMode])));
}

/** @param {string} text */
export function paste(text) {
  send((game) => game.gemfall_paste(offer(text)));
}

/** @param {DragEvent} event */
async function onDrop(event) {
  event.preventDefault();
  const file = event.dataTransfer?.files[0] ?? new Blob([event.dataTransfer?.getData("text") ?? ""]);
  // A folder cannot be read, and is answered as an empty file.
  const bytes = await file.slice(0, MOST_DROPPED_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
  send((game) => game.gemfall_drop(offer(new Uint8Array(bytes))));
}

export function listenForInput() {
  canvas.addEventListener("dragover", keepFromBrowser);
  canvas.addEventListener("drop", onDrop);
  for (const type of Object.keys(TOUCH_PHASES)) {
    canvas.addEventListener(type, (event) => onPointer(/** @type {PointerEvent} */ (event)));
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
  // Safari zooms and shows its magnifier whatever `touch-action` says, and a long press opens a menu.
  for (const type of ["touchstart", "gesturestart", "contextmenu"]) {
    canvas.addEventListener(type, keepFromBrowser, { passive: false });
  }
  addEventListener("keydown", onKey);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !textDialog.open) paste(text);
  });
}
