// Words that leave or enter the game: speech, the share sheet, the clipboard, and the box that stands in for it.

import { send } from "./frames.js";
import { element, textDialog } from "./game.js";
import { layGuard } from "./history.js";
import { paste } from "./input.js";

/** A screen reader may still be working through the last few lines. */
const LINES_KEPT = 4;

const box = /** @type {HTMLTextAreaElement} */ (element("text"));

/**
 * Each line is a new element, so that the same words twice are spoken twice.
 * @param {string} text
 */
export function speak(text) {
  const speech = element("speech");
  const line = document.createElement("p");
  line.textContent = text;
  speech.append(line);
  if (speech.childElementCount > LINES_KEPT) speech.firstElementChild?.remove();
}

/**
 * @param {string} question
 * @param {string} text something to copy, or nothing when the player is to enter it
 */
function showBox(question, text) {
  element("question").textContent = question;
  element("cancel").hidden = box.readOnly = text !== "";
  box.value = text;
  textDialog.returnValue = "";
  textDialog.onclose = () => {
    canvas.focus();
    if (textDialog.returnValue && !box.readOnly) paste(box.value);
  };
  if (!textDialog.open) textDialog.showModal();
  box.select();
  layGuard();
}

/**
 * Browsers let no page read the clipboard unasked, so the player pastes into a box.
 * @param {string} question
 */
export function ask(question) {
  showBox(question, "");
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send((game) => game.gemfall_copied());
  } catch {
    showBox("This browser would not copy it, so here it is to copy yourself.", text);
  }
}

/** @param {string} text */
export async function share(text) {
  if (!navigator.share) return copy(text);
  try {
    await navigator.share({ text });
  } catch (error) {
    // The player closed the sheet, or it is open already. Any other refusal is the browser's, as in a frame.
    const isAnswered = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isAnswered) await copy(text);
  }
}

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  textDialog.close("ok");
});
