// @ts-check
// Parts of the page that load when first opened. bundle.py makes one of each folder that has a part.js.

import { ask, setUpDialogs } from "./dialogs.js";
import { byId, element, fill } from "./dom.js";

const SLOW_MS = 400;

/** @type {Map<string, Promise<object>>} */
const parts = new Map();
let failures = 0;

/**
 * @param {string} name the part's folder
 * @param {AbortSignal} signal aborted when the part is no longer wanted
 * @returns {Promise<any>} what its part.js exports, or undefined if the person gave up or left
 */
export async function loadPart(name, signal) {
  const address = `./static/${name}-${document.documentElement.dataset.release}.js`;
  for (;;) {
    if (!parts.has(name)) parts.set(name, install(address));
    try {
      const part = await parts.get(name);
      return signal.aborted ? undefined : part;
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      parts.delete(name);
      if (!(await wantsAnotherTry(address, signal))) return undefined;
    }
  }
}

class NotLoaded extends Error {}

/** @param {string} address */
async function install(address) {
  const slow = setTimeout(() => fill(byId("loading"), "Loading…"), SLOW_MS);
  // A browser remembers that an import failed, so each new try needs a new address.
  const { html, css, run } = await import(failures ? `${address}?try=${failures}` : address)
    .catch(() => {
      failures++;
      throw new NotLoaded();
    })
    .finally(() => {
      clearTimeout(slow);
      fill(byId("loading"));
    });
  if (css) document.head.append(element("style", {}, css));
  const markup = document.createRange().createContextualFragment(html);
  setUpDialogs(markup);
  byId("announcer").before(markup);
  return run();
}

/**
 * A part that is gone belonged to the release before the server's.
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function wantsAnotherTry(address, signal) {
  const answer = await fetch(address, { method: "HEAD", cache: "no-store", signal }).catch(() => undefined);
  if (signal.aborted) return false;
  if (answer?.status !== 404) return ask("That did not load", "Check your connection.", "Try again");
  if (await ask("5 CARDS has been updated", "Reload to go on. You keep your seats.", "Reload")) {
    location.reload();
  }
  return false;
}
