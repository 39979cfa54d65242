// The landscapes' shaders, which arrive after the first frame. Until then the game shows only their skies.

let hasCome = false;
/** @type {string | null} */
let untaken = null;

/** The game plays without them, so a failure is left for the next visit to mend. */
export async function fetchScenes() {
  if (hasCome) return;
  const download = fetch(new URL("late-scenes.txt", import.meta.url));
  untaken = await download.then((response) => (response.ok ? response.text() : null)).catch(() => null);
  hasCome = untaken !== null;
}

/** @returns {string | null} */
export function takeNewScenes() {
  const bundle = untaken;
  untaken = null;
  return bundle;
}
