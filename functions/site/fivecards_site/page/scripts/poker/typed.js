// Enough reading of typed cards to draw and count them. The service has the last word on what they mean.

const SUITS = { S: "S♠♤", H: "H♥♡", D: "D♦♢", C: "C♣♧" };
const CARD = /(10|[2-9TJQKA])([SHDC♠♤♥♡♦♢♣♧])\uFE0F?/gi;
const SEPARATORS = /^[\s,;+\-[\](){}<>"'`]*$/;
const HOLE_CARD_LIST = /^\s*(?:[2-9TJQKA][SHDC]){2}(?:\s*,\s*(?:[2-9TJQKA][SHDC]){2})+\s*$/i;

/**
 * @param {string} text
 * @param {boolean} mayBeRange whether "AhKh,AsKs" is two ways to hold a hand, and not four cards
 * @returns {string[] | null} null if the text is anything but cards, such as a range
 */
export function cardsIn(text, mayBeRange) {
  if (!SEPARATORS.test(text.replace(CARD, "")) || (mayBeRange && HOLE_CARD_LIST.test(text))) return null;
  return Array.from(text.toUpperCase().matchAll(CARD), ([, value, symbol]) => {
    const suit = Object.keys(SUITS).find((letter) => SUITS[letter].includes(symbol));
    return value.replace("T", "10") + suit;
  });
}
