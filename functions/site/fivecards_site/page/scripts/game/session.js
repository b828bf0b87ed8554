// One viewer's part in one game: the calls that change it, and going on to the next.

import { call, explain } from "../base/api.js";
import { onNewest } from "./chain.js";
import { Follower } from "./follower.js";
import { newKey } from "./seats.js";
import { awaited, canPlayOn, isKeen } from "./view.js";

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
  /** The call that is on its way, and then those that were asked for meanwhile. */
  #calls = [];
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

  /** @returns {string | undefined} the viewer's, which another tab may have replaced in storage */
  get token() {
    return this.#options.token;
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
    this.#amend("DELETE", `/players/${player}`);
  }

  /** @param {string} level */
  addBot(level) {
    this.#amend("POST", "/bots", { level }, newKey());
  }

  /** @param {{open?: boolean, turn_seconds?: number, match_limit?: number}} settings */
  changeTable(settings) {
    this.#amend("PATCH", "", settings);
  }

  /** @param {{name?: string, away?: boolean}} changes */
  changeSelf(changes) {
    this.#amend("PATCH", `/players/${this.view.viewer}`, changes);
  }

  /** Games may have been dealt since, and the player must leave the last of them. */
  leave() {
    const player = this.view.viewer;
    this.#send("leave", async () => {
      this.#leaving = true;
      try {
        for (let id = this.#id; id; ) id = (await this.#delete(id, player)).next_game;
      } catch (error) {
        if (!["game_not_found", "invalid_token"].includes(error.code)) throw error;
      } finally {
        this.#leaving = false;
      }
      this.#listener.left();
    });
  }

  async #delete(id, player) {
    return (await call(`games/${id}/players/${player}`, { ...this.#options, method: "DELETE" })).body;
  }

  #amend(method, path, body, key) {
    const request = async (id) =>
      (await call(`games/${id}${path}`, { ...this.#options, method, body, key })).body;
    this.#send(JSON.stringify([path, body]), () => onNewest(this.#id, this.#options, request));
  }

  #post(action, body = {}) {
    const path = `games/${this.#id}/${action}`;
    this.#send(action, async () => (await call(path, { ...this.#options, body })).body);
  }

  /** Calls go one at a time, in order. One that repeats the last unanswered one is a doubled press. */
  #send(name, request) {
    if (this.signal.aborted) return this.#listener.notice("The next game is still loading. Try that again.");
    if (this.#calls.at(-1)?.name === name) return;
    this.#calls.push({ name, request });
    if (this.busy) this.#listener.notice("That will be sent as soon as the call before it is answered.");
    else this.#sendAll();
  }

  async #sendAll() {
    let later;
    let complaint;
    this.busy = true;
    this.#listener.notice();
    for (; this.#calls.length > 0 && !this.signal.aborted; this.#calls.shift()) {
      this.#changed();
      try {
        const view = await this.#calls[0].request();
        if (view?.id === this.#id) this.#follower.accept(view);
        else later = view ?? later;
      } catch (error) {
        complaint = OVERTAKEN.includes(error.code)
          ? "The game moved on before that arrived."
          : explain(error);
        if (complaint) this.#follower.refresh();
      }
      this.move = null;
    }
    this.busy = false;
    if (this.signal.aborted) return;
    if (later) this.#listener.next(later.id, later);
    else this.#changed();
    this.#listener.notice(complaint);
  }

  #changed() {
    if (this.signal.aborted) return;
    const { view } = this;
    // Someone who opens a game that another has already followed has no ending to read.
    if (!view.next_game && !view.result) this.#readUntil = null;
    else if (this.#readUntil === undefined && view.next_game) this.#readUntil = 0;
    else this.#readUntil ??= Date.now() + READING_TIME_MS;

    if (this.#readUntil !== 0) this.#listener.changed();
    clearTimeout(this.#nextTimer);
    if (view.result && !this.busy) this.#carryOn(view);
  }

  #carryOn(view) {
    const ready = isKeen(view);
    if (view.next_game) {
      // A timer's delay wraps round beyond 24 days either way, and the device's clock can be set back.
      const wait = ready ? 0 : Math.min(Math.max(this.#readUntil - Date.now(), 0), READING_TIME_MS);
      this.#nextTimer = setTimeout(() => this.rematch(), wait);
    } else if (ready && awaited(view).length === 0 && canPlayOn(view) && this.#askedAt !== view.revision) {
      this.#askedAt = view.revision; // a departure left everybody ready, and only a call deals
      this.rematch();
    }
  }
}
