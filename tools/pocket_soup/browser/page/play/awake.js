// Keeping a tablet from locking itself while the handheld's screen is lit, as in a long search.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

// A browser takes the lock from a hidden tab, and may not run its next tick before it shows again.
document.addEventListener("visibilitychange", () => keepAwake(false));
// It may also refuse it or take it back, and Safari gives it only just after a press.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, async () => {
    const asked = lock;
    const sentinel = await asked;
    if ((!sentinel || sentinel.released) && lock === asked) lock = null;
  });
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((sentinel) => sentinel?.release());
    lock = null;
  }
}
