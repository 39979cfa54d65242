// The running wasm: calls into it, text to and from it, and what happens when it crashes.

import { LateCodeMissing } from "./late.js";

/** In place of a length. */
const NO_TEXT = -1;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let hasCrashed = false;
let offered = new Uint8Array();

/** @param {unknown} cause */
export function crash(cause) {
  if (hasCrashed) return;
  hasCrashed = true;
  console.error(cause);
  audio_context?.close();
  showFailure(cause instanceof LateCodeMissing ? "download" : "crash");
}

/**
 * Every call into the wasm goes through here, since its memory cannot be trusted after a crash.
 * @template T
 * @param {(game: GameExports) => T} call
 * @returns {T | undefined}
 */
export function inGame(call) {
  try {
    return hasCrashed ? undefined : call(wasm_exports);
  } catch (error) {
    crash(error);
    return undefined;
  }
}

/**
 * @param {number} address
 * @param {number} length
 * @returns {string}
 */
export function textAt(address, length) {
  return decoder.decode(new Uint8Array(wasm_memory.buffer, address, length));
}

/**
 * Holds a text until the game takes it.
 * @param {string | Uint8Array<ArrayBuffer> | null} text
 * @returns {number} its length in bytes
 */
export function offer(text) {
  if (text === null) return NO_TEXT;
  offered = typeof text === "string" ? encoder.encode(text) : text;
  return offered.length;
}

/** @param {number} address */
export function handOver(address) {
  new Uint8Array(wasm_memory.buffer).set(offered, address);
  offered = new Uint8Array();
}

/**
 * @param {string} id
 * @returns {HTMLElement} an element of index.html
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** While this box is open, nothing may act on the game beneath it. */
export const textDialog = /** @type {HTMLDialogElement} */ (element("text-dialog"));
