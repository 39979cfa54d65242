// Words that leave or enter the game: speech, the share sheet, the clipboard, and the box that stands in for it.

import { send } from "./frames.js";
import { element, offer, textDialog } from "./game.js";
import { layGuard } from "./history.js";
import { paste } from "./input.js";

/** A screen reader may still be working through the last few lines. */
const LINES_KEPT = 4;

const PLAIN_BOX = { maxlength: "", inputmode: "text", autocapitalize: "off", enterkeyhint: "done", rows: 3 };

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
 * @param {string} text what the box starts with
 * @param {(answer: string) => void} [onAnswer] none where the text is only there to be copied
 * @param {Record<string, string | number>} [attributes] how a keyboard should treat the box
 */
function showBox(question, text, onAnswer, attributes) {
  element("question").textContent = question;
  element("cancel").hidden = box.readOnly = !onAnswer;
  for (const [name, value] of Object.entries({ ...PLAIN_BOX, ...attributes })) box.setAttribute(name, String(value));
  box.value = text;
  textDialog.returnValue = "";
  textDialog.onclose = () => {
    canvas.focus();
    if (textDialog.returnValue) onAnswer?.(box.value);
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
  showBox(question, "", paste);
}

/**
 * A real text box is what brings up a phone's keyboard.
 * @param {string} question
 * @param {string} text
 * @param {number} mostLetters
 * @param {boolean} isNumber
 */
export function askForLine(question, text, mostLetters, isNumber) {
  const keyboard = isNumber ? { inputmode: "numeric", rows: 1 } : { inputmode: "text", rows: 2 };
  const onAnswer = (/** @type {string} */ line) => send((game) => game.gemfall_type(offer(line)));
  showBox(question, text, onAnswer, { maxlength: mostLetters, autocapitalize: "sentences", ...keyboard });
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send((game) => game.gemfall_copied());
  } catch {
    showBox(pageMessage("copyYourself"), text);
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
