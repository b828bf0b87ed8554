// @ts-check
// Keeps the screen on while people play live, where the browser allows it: a locked phone misses its turns.

import { onTouch, onWake } from "../base/presence.js";
import { isSlow } from "./settings.js";
import { company } from "./view.js";

const LULL_MS = 600_000;

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined>} Each change waits for the one before. */
let lock = Promise.resolve(undefined);
/** @type {number | undefined} */
let lullTimer;

/** A browser takes the lock from a hidden page, and Safari may refuse one outside a touch. */
export function setUpAwake() {
  onWake(update);
  onTouch(update);
}

/** @param {import("./view.js").View} [view] of the game on show, each time that it changes */
export function keepAwake(view) {
  wanted = view ? !isSlow(view) && (view.status === "waiting" || company(view).length > 0) : false;
  clearTimeout(lullTimer);
  if (wanted) lullTimer = setTimeout(() => keepAwake(), LULL_MS);
  update();
}

function update() {
  lock = lock
    .then(async (held) => {
      if (wanted) return held?.released === false ? held : navigator.wakeLock?.request("screen");
      await held?.release();
      return undefined;
    })
    .catch(() => undefined);
}
