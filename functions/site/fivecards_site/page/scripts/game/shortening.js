// @ts-check
// Where a name is cut when it does not fit: at its end, unless the end is what tells it from another.

import { element } from "../base/dom.js";

const ALWAYS_SEEN = 4;
const LEAD_IN = 3;

/**
 * @param {string} name
 * @param {string[]} others at the same table
 * @returns {HTMLElement} of which the style cuts the `stem` first, as in "Ale…Smith" beside "Ale…Jones"
 */
export function shortenable(name, others) {
  const letters = lettersOf(name);
  const shared = Math.max(0, ...others.map((other) => sharedStart(letters, lettersOf(other))));
  if (shared <= ALWAYS_SEEN) return element("bdi", {}, name);
  const word = letters.lastIndexOf(" ", shared) + 1;
  const cut = word > ALWAYS_SEEN && shared - word <= LEAD_IN ? word : shared;
  const stem = element("span", { class: "stem" }, letters.slice(0, cut).join(""));
  return element("bdi", { class: "split" }, stem, element("span", {}, letters.slice(cut).join("")));
}

/** @type {(name: string) => string[]} each with its accents */
const lettersOf = (name) => name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

/** @type {(one: string[], other: string[]) => number} 0 for twins, whom no cut can tell apart */
function sharedStart(one, other) {
  const differs = one.findIndex((letter, place) => letter.toLowerCase() !== other[place]?.toLowerCase());
  return Math.max(differs, 0);
}
