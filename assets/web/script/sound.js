// Lets sound play when the browser allows it and the page is in sight.

/** Phones refuse on `touchstart`, and iOS also at the end of a swipe, so each of these tries again. */
const UNLOCKING_EVENTS = ["mousedown", "pointerup", "touchend", "keydown"];

let isUnlocked = false;

function followPage() {
  const wanted = isUnlocked && !document.hidden;
  if (!audio_context || audio_context.state === "closed" || wanted === (audio_context.state === "running")) return;
  // A refusal leaves the game silent until the next touch tries again.
  (wanted ? audio_context.resume() : audio_context.suspend()).catch(() => {});
}

export function startSound() {
  try {
    audio_context = new AudioContext();
  } catch {
    console.warn("Gemfall plays without sound: this browser has no audio.");
    return;
  }
  isUnlocked = audio_context.state === "running";
  audio_context.addEventListener("statechange", () => {
    isUnlocked ||= audio_context?.state === "running";
    if (document.hidden) followPage();
  });
  document.addEventListener("visibilitychange", followPage);
  for (const type of UNLOCKING_EVENTS) {
    addEventListener(type, () => {
      isUnlocked = true;
      followPage();
    }, { capture: true });
  }
}

/**
 * A context that is locked, or interrupted by a call, would keep every effect and let them all out at once. Music
 * may wait.
 * @param {number} sound
 * @param {number} volume
 * @param {number} isLooped
 * @returns {number} the playback's key
 */
export function play(sound, volume, isLooped) {
  const isHeard = audio_context?.state === "running" && !document.hidden;
  return isLooped || isHeard ? audio_play_buffer(sound, volume, isLooped) : 0;
}
