// Words that leave or enter the game: speech, the clipboard, and the box that stands in for it.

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
  } catch {
    showBox("This browser would not copy it, so here it is to copy yourself.", text);
  }
}

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  textDialog.close("ok");
});
