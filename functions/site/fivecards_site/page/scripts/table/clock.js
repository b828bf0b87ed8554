// The running clock, and the offer to start one on somebody who keeps the table waiting.

import { serverNow } from "../base/api.js";
import { announce, byId, display, enable, fill, onPress, rescueFocus } from "../base/dom.js";
import { isHost } from "../game/lineup.js";
import { timeLeft } from "../game/settings.js";
import { awaited, isAway, isJoining, isSeated, isYourTurn } from "../game/view.js";

const HURRY_SECONDS = 10;
const PATIENCE_MS = 20_000;
const BUTTONS = ["call-clock", "hurry-host"];

/** @type {import("../game/session.js").Session} */
let session;
let tickTimer;
let patienceTimer;
/** Changes whenever the viewer begins to wait for something else. */
let wait;

/** Wire up the button that calls the clock. */
export function setUpClock() {
  for (const id of BUTTONS) onPress(byId(id), () => session.callClock());
}

/**
 * @param {import("../game/session.js").Session} current
 * @param {import("./frames.js").Frame} frame
 */
export function drawClock(current, frame) {
  if (current !== session) wait = undefined;
  session = current;
  tick(frame);
  for (const id of BUTTONS) enable(byId(id), !session.busy);
  const stalled = frame.view && !frame.deadline && isKeptWaiting(frame);
  const now = stalled ? `${frame.turn} ${frame.status}` : "";
  if (now === wait) return;
  wait = now;
  clearTimeout(patienceTimer);
  display({ "call-clock": false, "hurry-host": false });
  if (stalled) patienceTimer = setTimeout(offerClock, PATIENCE_MS);
}

function isKeptWaiting(view) {
  if (view.result && isJoining(view)) return awaited(view).length > 0;
  if (!isSeated(view) || isAway(view)) return false;
  return view.status === "waiting" ? view.open && !isHost(view) : awaited(view).length > 0;
}

function offerClock() {
  if (session.signal.aborted) return;
  const hadFocus = byId("actions").contains(document.activeElement);
  display({ "call-clock": true, "hurry-host": true });
  if (hadFocus) rescueFocus();
  announce("You may call the clock.");
}

function tick(frame) {
  clearTimeout(tickTimer);
  display({ clock: frame.deadline, "start-clock": frame.deadline });
  if (!frame.deadline || session.signal.aborted) return;
  const left = Math.max(0, Date.parse(frame.deadline) - serverNow());
  const seconds = Math.min(
    Math.ceil(left / 1000),
    (frame.status === "playing" && frame.turn_seconds) || Infinity,
  );
  for (const face of document.querySelectorAll("[data-time]")) {
    fill(face, timeLeft(seconds));
    face.parentElement.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  }
  if (seconds === HURRY_SECONDS && isYourTurn(frame)) announce(`${HURRY_SECONDS} seconds left.`);
  if (left > 0) tickTimer = setTimeout(() => tick(frame), left % 1000 || 1000);
}
