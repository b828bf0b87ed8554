// @ts-check
// Signs that the person is here: the page wakes, or is touched.

/**
 * A page that was hidden or offline may have missed anything, and its connections may be dead.
 * @param {() => void} act
 * @param {AbortSignal} [signal] ends the listening
 */
export function onWake(act, signal) {
  addEventListener("online", act, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || act(), { signal });
}

/**
 * Some things are allowed only within such a touch. iOS sends no click for one that is on no control.
 * @param {() => void} act
 */
export function onTouch(act) {
  for (const touch of ["click", "touchend", "keyup"]) addEventListener(touch, act, true);
}
