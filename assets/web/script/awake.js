// Keeps the screen from sleeping while the game asks.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null>} one change follows another, so that no lock is lost track of */
let lock = Promise.resolve(null);

function follow() {
  lock = lock.then(async (held) => {
    if (isWanted && !document.hidden) return held && !held.released ? held : navigator.wakeLock?.request("screen");
    await held?.release();
    return null;
  }).catch(() => null);
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = Boolean(wanted);
  follow();
}

// A hidden page loses its lock, and Safari grants one only after a touch.
document.addEventListener("visibilitychange", follow);
addEventListener("pointerup", follow);
