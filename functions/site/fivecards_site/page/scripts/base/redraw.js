// @ts-check
// Drawing a list again without taking the focus, or a tap that is under way, from its controls.

import { fill } from "./dom.js";

/**
 * @param {HTMLElement} list
 * @param {HTMLElement[]} items in which each control has a `data-key` that lasts
 */
export function redraw(list, items) {
  if (items.map((item) => item.outerHTML).join("") === list.innerHTML) return;
  const key = list.querySelector(":focus")?.getAttribute("data-key");
  fill(list, items);
  if (key) /** @type {HTMLElement | null} */ (list.querySelector(`[data-key="${key}"]`))?.focus();
}
