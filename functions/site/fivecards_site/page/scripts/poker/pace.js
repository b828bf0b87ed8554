// @ts-check
// Keeping under a limit on how often something may be done.

/** Allows a burst at once, and after that one in each gap. */
export class Pace {
  #paidUntil = 0;

  /**
   * @param {number} burst
   * @param {number} gap in milliseconds
   */
  constructor(burst, gap) {
    this.burst = burst;
    this.gap = gap;
  }

  /**
   * Act now if the limit allows, and otherwise as soon as it does. What is abandoned meanwhile costs nothing.
   * @param {() => void} act
   * @param {AbortSignal} signal
   */
  run(act, signal) {
    if (signal.aborted) return;
    const now = performance.now();
    const wait = this.#paidUntil - now - (this.burst - 1) * this.gap;
    if (wait > 0) {
      setTimeout(() => this.run(act, signal), Math.ceil(wait));
    } else {
      this.#paidUntil = Math.max(this.#paidUntil, now) + this.gap;
      act();
    }
  }
}
