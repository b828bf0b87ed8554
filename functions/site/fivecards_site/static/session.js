// One viewer's hold on one game: its newest view, the calls that change it, and when to look again.

import { call, explain, serverNow } from "./api.js";

const QUICKEST_POLL_MS = 1000;
const SLOWEST_POLL_MS = 3000;
const POLL_STEP_MS = 500;
const HIDDEN_POLL_MS = 10_000;
const REMATCH_WATCH_MS = 60_000;
const READING_TIME_MS = 5000;

const OVERTAKEN = ["stale_turn", "not_your_turn", "game_over"];
const LOST = ["game_not_found", "invalid_token"];

/**
 * @typedef {Record<string, any>} View A game as the API shows it.
 *
 * @typedef {object} Listener
 * @property {() => void} changed `view` or `busy` has changed
 * @property {(text?: string) => void} notice a call failed or, with no text, the trouble is past
 * @property {(refusal: import("./api.js").Refusal) => void} lost the game cannot be shown to this viewer
 * @property {(id: string, answer?: import("./api.js").Answer) => void} rematched it is time for the next game
 */

export class Session {
  /** @type {View | null} */
  view = null;
  /** Whether a call that changes the game is on its way. */
  busy = false;

  #path;
  #options;
  #listener;
  #etag;
  #timer;
  #polling = false;
  #quietPolls = 0;
  #endedAt;
  #followAt = 0;

  /**
   * @param {string} id
   * @param {{token?: string, signal: AbortSignal}} options aborting the signal ends the session
   * @param {Listener} listener
   */
  constructor(id, options, listener) {
    this.#path = `games/${id}`;
    this.#options = options;
    this.#listener = listener;
    const { signal } = options;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
  }

  /** @param {import("./api.js").Answer} [answer] a view that is already at hand */
  open(answer) {
    if (answer) {
      this.#accept(answer);
      this.#schedule();
    } else {
      this.#poll();
    }
  }

  /** @param {{drop: string[], draw: string} | {declare: true}} move */
  move(move) {
    this.#send("turns", { ...move, turn: this.view.turn });
  }

  resign() {
    this.#send("resign", {});
  }

  start() {
    this.#send("start", {});
  }

  rematch() {
    if (this.view.next_game) this.#listener.rematched(this.view.next_game);
    else this.#send("rematch", {});
  }

  async #send(action, body) {
    if (this.busy || this.#options.signal.aborted) return;
    clearTimeout(this.#timer);
    this.busy = true;
    this.#listener.notice();
    this.#listener.changed();
    try {
      const answer = await call(`${this.#path}/${action}`, { ...this.#options, body });
      this.busy = false;
      if (action === "rematch") return this.#listener.rematched(answer.body.id, answer);
      if (!this.#accept(answer)) this.#listener.changed();
      this.#schedule();
    } catch (error) {
      const text = explain(error);
      if (!text) return;
      this.busy = false;
      this.#listener.changed();
      await this.#poll();
      if (this.#options.signal.aborted) return;
      this.#listener.notice(OVERTAKEN.includes(error.code) ? "The game moved on before that arrived." : text);
    }
  }

  async #poll() {
    if (this.#polling) return;
    clearTimeout(this.#timer);
    this.#polling = true;
    this.#quietPolls += 1;
    try {
      this.#accept(await call(this.#path, { ...this.#options, etag: this.#etag }));
    } catch (error) {
      const text = explain(error);
      if (!text) return;
      if (!this.view || LOST.includes(error.code)) return this.#listener.lost(error);
      this.#listener.notice(text);
    } finally {
      this.#polling = false;
    }
    this.#schedule();
  }

  /** Take a view, unless answers have crossed and it is no newer than the one shown. */
  #accept({ body: view, etag }) {
    if (!view || (this.view && progress(view) <= progress(this.view))) return false;
    if (view.result && !this.view?.result) {
      this.#endedAt = Date.now();
      // Someone who opens a game that has already been followed by another has no ending to read.
      if (this.view || !view.next_game) this.#followAt = this.#endedAt + READING_TIME_MS;
    }
    this.view = view;
    this.#etag = etag;
    this.#quietPolls = 0;
    this.#listener.notice();
    this.#listener.changed();
    return true;
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (this.busy || this.#options.signal.aborted) return;
    const next = this.view.next_game;
    if (next) {
      this.#timer = setTimeout(
        () => this.#listener.rematched(next),
        Math.max(this.#followAt - Date.now(), 0),
      );
      return;
    }
    const delay = this.#pollDelay();
    if (delay !== null) this.#timer = setTimeout(() => this.#poll(), delay);
  }

  #pollDelay() {
    const { view } = this;
    if (!othersCanAct(view)) {
      return view.deadline && Math.max(Date.parse(view.deadline) - serverNow(), QUICKEST_POLL_MS);
    }
    if (view.result && Date.now() - this.#endedAt >= REMATCH_WATCH_MS) return null;
    if (document.hidden) return HIDDEN_POLL_MS;
    if (isYourTurn(view)) return SLOWEST_POLL_MS; // only a resignation or the clock can come
    return Math.min(QUICKEST_POLL_MS + POLL_STEP_MS * this.#quietPolls, SLOWEST_POLL_MS);
  }

  #onVisibility() {
    if (!this.view || this.busy) return;
    if (!document.hidden && othersCanAct(this.view)) this.#poll();
    else this.#schedule();
  }
}

/**
 * @param {View} view
 * @returns {boolean}
 */
export function isYourTurn(view) {
  return view.you !== null && view.you.seat === view.to_move;
}

/** A number that every change to a game raises. */
function progress(view) {
  return (
    view.players.length + Number(view.status !== "waiting") + view.turn + Number(view.next_game !== null)
  );
}

/** Whether another person could change the game. Bots move only within somebody's call. */
function othersCanAct(view) {
  if (view.status === "waiting") return true;
  const people = view.players.filter((player) => !player.bot && player.seat !== view.you?.seat);
  return people.some((player) => view.result || !player.resigned);
}
