// @ts-check
// The lists from which a host picks the match and the clock.

import { element, fill } from "../base/dom.js";
import { CLOCKS, clockName, MATCHES, matchName } from "../game/settings.js";

/**
 * @param {HTMLFormElement} form with the fields `match_limit` and `turn_seconds`
 * @param {{match_limit?: number | null, turn_seconds?: number | null}} chosen
 */
export function offerChoices(form, chosen) {
  offer(form.match_limit, MATCHES, matchName, chosen.match_limit ?? 0);
  offer(form.turn_seconds, CLOCKS, clockName, chosen.turn_seconds ?? 0);
}

/**
 * @param {HTMLSelectElement} field
 * @param {number[]} usual
 * @param {(value: number) => string} name
 * @param {number} chosen which another client may have set to any value
 */
function offer(field, usual, name, chosen) {
  if (field.value === String(chosen)) return; // a list that is open must not be made anew
  const values = [...new Set([...usual, chosen])];
  fill(
    field,
    values.map((value) => element("option", { value }, name(value))),
  );
  field.value = String(chosen);
}
