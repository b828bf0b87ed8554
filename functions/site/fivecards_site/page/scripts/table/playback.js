// Shows a game's frames one after another, at a pace that suits how many are waiting.

import { serverNow } from "../base/api.js";
import { isYourTurn } from "../game/view.js";
import { asDealt, nextFrame, whole } from "./frames.js";
import { wantsMotion } from "./motion.js";

const STEP_MS = 480;
const SHORTEST_STEP_MS = 70;
const TURNING_MS = 750;
const BACKLOG_MS = 5000;
const SHARE_OF_CLOCK = 0.02;
/** How many steps' time an event takes, if not one. */
const STEPS = { deal: 2.5, declare: 1.5 };

export class Playback {
  /** @type {import("./frames.js").Frame} The one on show. */
  frame;

  #session;
  #draw;
  #timer;
  #turn;
  #finishBy;

  /**
   * @param {import("../game/session.js").Session} session
   * @param {boolean} fresh whether to begin with the deal
   * @param {(frame: import("./frames.js").Frame, milliseconds: number) => void} draw with 0, nothing moves
   */
  constructor(session, fresh, draw) {
    this.#session = session;
    this.#draw = draw;
    this.frame = (fresh && asDealt(session.view)) || whole(session.view);
    session.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Show whatever the session has that is new. */
  update() {
    const { view, move } = this.#session;
    const first = this.#turn === undefined;
    const allowed = view.turn === this.#turn ? Infinity : allowance(view);
    if (allowed < Infinity) this.#finishBy = performance.now() + allowed;
    this.#turn = view.turn;
    if (first) this.#play(this.frame);
    else if (!this.#timer || (move && this.frame.view) || allowed < STEP_MS) this.#play(this.#next());
  }

  /** Go straight to the game as it stands. */
  skip() {
    if (this.#timer) this.#play(this.#next(), true);
  }

  #next() {
    return nextFrame(this.frame, this.#session.view, this.#session.move);
  }

  /** Frames for which there is no time are passed over, so that the latest moves are the ones seen. */
  #play(first, skipping = false) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!first) return;
    let milliseconds = 0;
    for (let frame = first; frame && !milliseconds; frame = this.#next()) {
      this.frame = frame;
      milliseconds = skipping ? 0 : this.#pace();
    }
    if (milliseconds) this.#timer = setTimeout(() => this.#play(this.#next()), milliseconds);
    this.#draw(this.frame, milliseconds);
  }

  #pace() {
    const { frame } = this;
    const { view } = this.#session;
    if (!frame.event || document.hidden || !wantsMotion()) return 0;
    if (frame.turned) return Math.min(TURNING_MS, BACKLOG_MS / 2 / view.players.length);
    // The game as it stands keeps nobody waiting, and nor does the viewer's own drop before its answer.
    if (frame.view || (frame.beforeDrop && frame.turn === view.turn)) return STEP_MS;
    const steps = STEPS[frame.event.kind] ?? 1;
    const toCome = 2 * (view.turn - frame.turn - (frame.beforeDrop ? 1 : 0));
    const step = Math.min(STEP_MS, (this.#finishBy - performance.now()) / (steps + toCome));
    return step < SHORTEST_STEP_MS ? 0 : steps * step;
  }
}

/** How long the viewer may be kept from the game as it stands. */
function allowance(view) {
  if (!view.deadline || !isYourTurn(view)) return BACKLOG_MS;
  return Math.min(BACKLOG_MS, SHARE_OF_CLOCK * (Date.parse(view.deadline) - serverNow()));
}
