// The deck to pick cards from, as one stop of the Tab key.

import { arrowKeys, byId, element, enable, fill, onPress } from "../base/dom.js";
import { cardChip } from "../cards/faces.js";

const VALUES = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"];

const buttons = new Map();

/** @param {(card: string) => void} toggle */
export function setUpPicker(toggle) {
  for (const card of [..."SHDC"].flatMap((suit) => VALUES.map((value) => value + suit))) {
    buttons.set(card, element("button", { type: "button" }, cardChip(card)));
    onPress(buttons.get(card), () => toggle(card));
  }
  fill(byId("picker"), [...buttons.values()]);
  arrowKeys(byId("picker"), VALUES.length);
  makeTabStop(buttons.get("AS"));
  byId("picker").addEventListener("focusin", (event) => makeTabStop(event.target));
}

/**
 * @param {string[]} cards those that are in use
 * @param {boolean} shortDeck whether the cards below 6 can only be taken away
 */
export function markPicked(cards, shortDeck) {
  for (const [card, button] of buttons) {
    button.setAttribute("aria-pressed", cards.includes(card));
    enable(button, cards.includes(card) || !(shortDeck && /^[2-5]/.test(card)));
  }
}

function makeTabStop(stop) {
  for (const button of buttons.values()) button.tabIndex = button === stop ? 0 : -1;
}
