// The running clock, and the offer to start one on somebody who keeps the table waiting.

import { serverNow } from "../base/api.js";
import { announce, byId, display, enable, fill, onPress, rescueFocus } from "../base/dom.js";
import { awaited, isSeated, isYourTurn } from "../game/view.js";

const HURRY_SECONDS = 10;
const PATIENCE_MS = 20_000;

/** @type {import("../game/session.js").Session} */
let session;
let tickTimer;
let patienceTimer;
/** Changes whenever the viewer begins to wait for something else. */
let wait;

/** Wire up the button that calls the clock. */
export function setUpClock() {
  onPress(byId("call-clock"), () => session.callClock());
}

/**
 * @param {import("../game/session.js").Session} current
 * @param {import("./frames.js").Frame} frame
 */
export function drawClock(current, frame) {
  if (current !== session) wait = undefined;
  session = current;
  tick(frame);
  enable(byId("call-clock"), !session.busy);
  const stalled = frame.view && isSeated(frame) && !frame.deadline && awaited(frame).length > 0;
  const now = stalled ? `${frame.turn} ${frame.status}` : "";
  if (now === wait) return;
  wait = now;
  clearTimeout(patienceTimer);
  display({ "call-clock": false });
  if (stalled) patienceTimer = setTimeout(offerClock, PATIENCE_MS);
}

function offerClock() {
  if (session.signal.aborted) return;
  const hadFocus = byId("actions").contains(document.activeElement);
  display({ "call-clock": true });
  if (hadFocus) rescueFocus();
  announce("You may call the clock.");
}

function tick(frame) {
  clearTimeout(tickTimer);
  display({ clock: frame.deadline });
  if (!frame.deadline || session.signal.aborted) return;
  const left = Math.max(0, Date.parse(frame.deadline) - serverNow());
  const seconds = Math.min(Math.ceil(left / 1000), (!frame.result && frame.turn_seconds) || Infinity);
  for (const face of document.querySelectorAll("[data-time]")) {
    fill(face, clockFace(seconds));
    face.parentElement.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  }
  if (seconds === HURRY_SECONDS && isYourTurn(frame)) announce(`${HURRY_SECONDS} seconds left.`);
  if (left > 0) tickTimer = setTimeout(() => tick(frame), left % 1000 || 1000);
}

function clockFace(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
