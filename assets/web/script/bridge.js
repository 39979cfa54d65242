// What the wasm may ask of the page. The other side is src/platform/web/page.rs.

import { keepAwake } from "./awake.js";
import { now, rest } from "./frames.js";
import { crash, handOver, offer, textAt } from "./game.js";
import { catchBack, forgetLaunch, leave } from "./history.js";
import { deliverPack, takePack } from "./languages.js";
import { hasAllCode } from "./late.js";
import { receiveAnswer } from "./scripting.js";
import { supplyShader } from "./shaders.js";
import { play, startSound } from "./sound.js";
import { protectStorage } from "./storage.js";
import { ask, askForLine, copy, share, speak } from "./text.js";
import { think } from "./thinking.js";
import { seekNewerRelease } from "./updates.js";

/** Other pages may share this origin's storage. */
const STORAGE_PREFIX = "gemfall/";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {string | null} */
let storageFault = null;

/**
 * Even naming `localStorage` throws where it is blocked.
 * @param {(storage: Storage) => string | null | void} use
 * @returns {string | null}
 */
function inStorage(use) {
  storageFault = null;
  try {
    return use(localStorage) ?? null;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    storageFault = pageMessage(isFull ? "storageFull" : "storageBlocked");
    return null;
  }
}

/**
 * @template T
 * @param {(text: string) => T} use
 * @returns {(address: number, length: number) => T}
 */
function takingText(use) {
  return (address, length) => use(textAt(address, length));
}

/** @returns {number} the local date as YYYYMMDD */
function today() {
  const date = new Date();
  return Math.min(Math.max(date.getFullYear(), 1), 9999) * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/** @param {number} milliseconds */
function vibrate(milliseconds) {
  // Before the first touch, Chrome refuses with an error in the console.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

/**
 * Each entry as it was last read or written. The game reads its save before every move, to see if another window has
 * changed it, and comparing the text is far quicker than encoding it.
 * @type {Map<string, {text: string, bytes: Uint8Array<ArrayBuffer>}>}
 */
const known = new Map();

/** @param {string} name */
function read(name) {
  const text = inStorage((storage) => storage.getItem(STORAGE_PREFIX + name));
  if (text === null) return offer(null);
  const last = known.get(name);
  const bytes = last?.text === text ? last.bytes : new TextEncoder().encode(text);
  known.set(name, { text, bytes });
  return offer(bytes);
}

/** @type {(name: number, nameLength: number, text: number, length: number) => void} */
const write = (nameAddress, nameLength, address, length) => {
  const name = textAt(nameAddress, nameLength);
  const text = textAt(address, length);
  const bytes = new Uint8Array(wasm_memory.buffer, address, length);
  if (known.has(name)) known.set(name, { text, bytes: bytes.slice() });
  inStorage((storage) => storage.setItem(STORAGE_PREFIX + name, text));
};

/** @type {(question: number, questionLength: number, text: number, length: number, ...terms: number[]) => void} */
const askLine = (question, questionLength, text, length, mostLetters, isNumber) => {
  askForLine(textAt(question, questionLength), textAt(text, length), mostLetters, Boolean(isNumber));
};

export const imports = {
  page_now: now,
  page_stopwatch: () => performance.now() / 1000,
  page_today: today,
  page_random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  page_has_all_code: hasAllCode,
  page_has_sound: () => audio_context !== undefined,
  page_has_haptics: () => "vibrate" in navigator && navigator.maxTouchPoints > 0,
  page_prefers_reduced_motion: () => reducedMotion.matches,
  page_vibrate: vibrate,
  page_keep_awake: keepAwake,
  page_protect_storage: protectStorage,
  page_leave: leave,
  page_forget_launch: forgetLaunch,
  page_catch_back: catchBack,
  page_rest: rest,
  page_think: think,
  page_address: () => offer(location.origin + location.pathname),
  page_shader: takingText(supplyShader),
  page_languages: () => offer(navigator.languages.join()),
  page_show_language: takingText(showLanguage),
  page_fetch_pack: takingText(deliverPack),
  page_pack: takingText((name) => offer(takePack(name))),
  page_parameter: takingText((name) => offer(new URLSearchParams(location.search).get(name))),
  page_speak: takingText(speak),
  page_copy: takingText(copy),
  page_share: takingText(share),
  page_ask: takingText(ask),
  page_ask_for_line: askLine,
  page_seek_newer_release: takingText(seekNewerRelease),
  page_fail: takingText(crash),
  page_answer: takingText(receiveAnswer),
  page_read: takingText(read),
  page_write: write,
  page_storage_fault: () => offer(storageFault),
  page_take: handOver,

  // These replace gl.js's and audio.js's own: this page sizes the canvas, listens and asks for frames itself.
  audio_init: startSound,
  audio_play_buffer: play,
  setup_canvas_size() {},
  run_animation_loop() {},
  sapp_schedule_update() {},
  sapp_set_cursor_grab() {},
};
