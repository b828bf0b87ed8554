// The stock and the discard. Between a drop and its draw, the drop before it shows from underneath.

import { byId, fill } from "../base/dom.js";
import { cardFace } from "../cards/faces.js";

/** @param {import("./frames.js").Frame} frame */
export function drawPiles({ stock, discard, beforeDrop }) {
  fill(byId("stock-label"), `Stock (${stock})`);
  fill(byId("discard-label"), discard.length > 1 ? `Discard (${discard.length})` : "Discard");
  fill(byId("discard-cards"), discard.map(cardFace));
  fill(byId("covered"), beforeDrop?.discard.map(cardFace));
}
