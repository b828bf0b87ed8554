// Moving things on the screen. The page is always drawn as it will end up, and motion is laid over that.

import { byId } from "../base/dom.js";

const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<Animation>} */
const running = new Set();

/** @type {() => boolean} */
export const wantsMotion = () => !calm.matches;

/** @type {(element: Element) => DOMRect} */
export const boxOf = (element) => element.getBoundingClientRect();

/** Bring everything to rest where it belongs. */
export function finishMotion() {
  for (const animation of running) animation.finish();
  running.clear();
  byId("air").replaceChildren();
}

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 * @returns {Animation}
 */
export function animate(element, keyframes, timing) {
  const animation = element.animate(keyframes, { easing: EASING, fill: "backwards", ...timing });
  running.add(animation);
  return animation;
}

/**
 * Show a card coming to where it now lies.
 * @param {Element} card
 * @param {DOMRect} from
 * @param {KeyframeAnimationOptions} timing
 */
export function arrive(card, from, timing) {
  animate(card, { transform: [shift(boxOf(card), from), "none"] }, timing);
}

/**
 * Show a card that has no place on the page going from one spot to another.
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {KeyframeAnimationOptions} timing
 */
export function fly(card, from, to, timing) {
  card.style.setProperty("--card", `${from.width}px`);
  byId("air").append(card);
  const own = boxOf(card);
  const keyframes = { transform: [shift(own, from), shift(own, to)], opacity: [1, 1, 1, 1, 1, 0.6] };
  animate(card, keyframes, timing).onfinish = () => card.remove();
}

/** The transform that centres one box on another, and makes it as high. */
function shift(own, other) {
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${other.height / own.height || 1})`;
}
