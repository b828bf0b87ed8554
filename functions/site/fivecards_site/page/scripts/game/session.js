// One viewer's part in one game: the calls that change it, and going on to the next.

import { call, explain } from "../base/api.js";
import { Follower } from "./follower.js";
import { awaited, canPlayOn, me } from "./view.js";

const READING_TIME_MS = 8000;
const OVERTAKEN = ["stale_turn", "not_your_turn", "game_over"];

/**
 * @typedef {import("./view.js").View} View
 *
 * @typedef {object} Listener What a follower tells, and these.
 * @property {() => void} changed `view`, `busy` or `move` has changed
 * @property {(text?: string) => void} notice a call failed or, with no text, another has begun
 * @property {(id: string, view?: View) => void} next it is time for the next game
 * @property {() => void} left the viewer has given the seat up
 */

export class Session {
  /** Whether a call that changes the game is on its way. */
  busy = false;
  /** @type {{drop?: string[], turn: number} | null} The viewer's move, until it is answered. */
  move = null;

  #id;
  #options;
  #listener;
  #follower;
  #nextTimer;
  #readUntil;
  #askedAt;
  #leaving = false;

  /**
   * @param {string} id
   * @param {{token?: string, signal: AbortSignal}} options aborting the signal ends the session
   * @param {Listener & import("./follower.js").Listener} listener
   */
  constructor(id, options, listener) {
    this.#id = id;
    this.#options = options;
    this.#listener = listener;
    this.#follower = new Follower(id, options, {
      changed: () => this.#changed(),
      // The socket tells of one's own departure too, and may be quicker than the answer to it.
      lost: (refusal) => this.#leaving || listener.lost(refusal),
      resting: listener.resting,
    });
    options.signal.addEventListener("abort", () => clearTimeout(this.#nextTimer));
  }

  /** @returns {View | null} */
  get view() {
    return this.#follower.view;
  }

  /** @returns {AbortSignal} aborted when the session ends */
  get signal() {
    return this.#options.signal;
  }

  /** @param {View} [view] one that is already at hand */
  open(view) {
    if (view) this.#follower.accept(view);
    else this.#follower.refresh();
  }

  /** @param {{drop: string[], draw: string} | {declare: true}} move */
  play(move) {
    if (this.busy) return;
    this.move = { ...move, turn: this.view.turn };
    this.#post("turns", this.move);
  }

  resign() {
    this.#post("resign");
  }

  start() {
    this.#post("start");
  }

  callClock() {
    this.#post("clock", { turn: this.view.turn });
  }

  rematch() {
    if (this.view.next_game) this.#listener.next(this.view.next_game);
    else this.#post("rematch");
  }

  /** @param {string} player the id of somebody else */
  remove(player) {
    this.#send(() => this.#delete(this.#id, player));
  }

  /** Games may have been dealt since, and the player must leave the last of them. */
  leave() {
    const player = me(this.view).id;
    this.#send(async () => {
      this.#leaving = true;
      try {
        for (let id = this.#id; id; ) id = (await this.#delete(id, player)).next_game;
      } catch (error) {
        if (error.code !== "game_not_found") throw error;
      } finally {
        this.#leaving = false;
      }
      this.#listener.left();
    });
  }

  async #delete(id, player) {
    return (await call(`games/${id}/players/${player}`, { ...this.#options, method: "DELETE" })).body;
  }

  #post(action, body = {}) {
    this.#send(async () => (await call(`games/${this.#id}/${action}`, { ...this.#options, body })).body);
  }

  async #send(request) {
    if (this.busy || this.signal.aborted) return;
    this.busy = true;
    this.#listener.notice();
    this.#changed();
    try {
      const view = await request();
      if (view?.id === this.#id) this.#follower.accept(view);
      else if (view) this.#listener.next(view.id, view);
    } catch (error) {
      const text = explain(error);
      if (!text) return;
      this.#listener.notice(OVERTAKEN.includes(error.code) ? "The game moved on before that arrived." : text);
      this.#follower.refresh();
    }
    this.busy = false;
    this.move = null;
    this.#changed();
  }

  #changed() {
    if (this.signal.aborted) return;
    const { view } = this;
    // Someone who opens a game that another has already followed has no ending to read.
    if (!view.next_game && !view.result) this.#readUntil = null;
    else if (this.#readUntil === undefined && view.next_game) this.#readUntil = 0;
    else this.#readUntil ??= Date.now() + READING_TIME_MS;

    this.#listener.changed();
    clearTimeout(this.#nextTimer);
    if (view.result && !this.busy) this.#carryOn(view);
  }

  #carryOn(view) {
    const ready = me(view)?.ready;
    if (view.next_game) {
      const wait = ready ? 0 : this.#readUntil - Date.now();
      this.#nextTimer = setTimeout(() => this.rematch(), wait);
    } else if (ready && awaited(view).length === 0 && canPlayOn(view) && this.#askedAt !== view.revision) {
      this.#askedAt = view.revision; // a departure left everybody ready, and only a call deals
      this.rematch();
    }
  }
}
