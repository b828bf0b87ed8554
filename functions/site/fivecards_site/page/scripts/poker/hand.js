// @ts-check
// A hand's line on the poker page: a field that can also be folded, have a stake, and open as a grid.

import { element, fill, onPress, svg } from "../base/dom.js";
import { Field } from "./field.js";
import { KINDS, LETTERS, weightOf } from "./kinds.js";
import { readRange } from "./ranges.js";
import { inChips } from "./stakes.js";

/** @typedef {import("./kinds.js").Weights} Weights */

export class Hand extends Field {
  /** @type {Weights | null} In hold'em, its text as the grid shows it, if the grid can. */
  range = null;
  /** @type {import("./question.js").Outcome | undefined} */
  outcome;

  #fold = this.#tool("Fold", `Fold ${this.label}`);
  #grid = this.#tool("Grid", `Grid for ${this.label}`);
  #stake = /** @type {HTMLInputElement} */ (
    element("input", { inputmode: "numeric", autocomplete: "off", "aria-label": `Stake of ${this.label}` })
  );
  #payout = element("span", { class: "payout" });
  #staking = element("div", { class: "staking" }, element("label", {}, "Stake", this.#stake), this.#payout);
  #remark = element("p", { class: "remark" });
  #foldPressed = false;
  /** @type {{text?: string, range: Weights | null}} */
  #lastRead = { range: null };

  /**
   * @param {string} label
   * @param {Partial<import("./address.js").Entered>} entered
   * @param {{changed: () => void, openGrid: (hand: Hand) => void}} page
   */
  constructor(label, { text = "", stake = "", folded = false }, { changed, openGrid }) {
    super(label, "hand", text);
    this.#stake.value = stake;
    this.#foldPressed = folded;
    this.row.classList.add("player");
    this.row.children[0].after(element("div", { class: "tools" }, this.#grid, this.#fold));
    this.row.append(this.#remark, this.#staking);
    onPress(this.#grid, () => openGrid(this));
    onPress(this.faces, () => this.range && !this.cards && openGrid(this));
    onPress(this.#fold, () => {
      this.#foldPressed = !this.folded;
      if (this.#saysFolded) this.text = "";
      changed();
    });
  }

  get folded() {
    return this.#foldPressed || this.#saysFolded;
  }

  get #saysFolded() {
    return this.text.toLowerCase() === "folded";
  }

  /** As it was typed. */
  get stake() {
    return this.#staking.hidden ? "" : this.#stake.value.trim();
  }

  get hasRoom() {
    return !this.folded && super.hasRoom;
  }

  /** @param {boolean} wanted */
  offerStake(wanted) {
    this.#staking.hidden = !wanted;
  }

  /**
   * @param {number} size
   * @param {boolean} mayBeRange
   */
  read(size, mayBeRange) {
    super.read(size, mayBeRange);
    const { text, cards } = this;
    if (text !== this.#lastRead.text) this.#lastRead = { text, range: text ? readRange(text) : new Map() };
    this.range = mayBeRange && (!cards || !text || cards.length === size) ? this.#lastRead.range : null;
    if (this.range && !cards) fill(this.faces, thumbnail(this.range));
    this.#grid.hidden = !mayBeRange;
    this.#fold.setAttribute("aria-pressed", String(this.folded));
    this.row.classList.toggle("folded", this.folded);
  }

  /**
   * @param {import("./question.js").Outcome} [outcome]
   * @param {string[]} [lit]
   */
  show(outcome, lit) {
    this.outcome = outcome;
    const { takes, gain = 0, won } = outcome ?? {};
    const note = this.cards || this.#saysFolded ? "Folded" : "Folded, and its text is passed over";
    // The winner of only a side pot is neither lit nor greyed.
    super.show(this.folded ? { note } : outcome, takes && !won ? undefined : lit);
    const balance = gain ? `${gain > 0 ? "up" : "down"} ${inChips(Math.abs(gain))}` : "even";
    fill(
      this.#payout,
      takes !== undefined && [element("strong", {}, `Takes ${inChips(takes)}`), `, ${balance}`],
    );
  }

  /**
   * Show here what the service said of this hand, since on a phone the page's answer may be out of view.
   * @param {string[]} remarks each starts with the hand that it is about, as in "In Hand 2: "
   * @param {boolean} refused
   */
  takeRemark(remarks, refused) {
    const start = `In ${this.label}: `;
    const remark = remarks.find((each) => each.startsWith(start))?.slice(start.length);
    fill(this.#remark, remark);
    this.input.setAttribute("aria-invalid", String(refused && remark !== undefined));
  }

  /**
   * @param {string} text
   * @param {string} name
   */
  #tool(text, name) {
    return element("button", { type: "button", class: "quiet", "aria-label": name }, text);
  }
}

/** @param {Weights} range */
function thumbnail(range) {
  const side = LETTERS.length;
  const cells = KINDS.flatMap((kind, place) => {
    const { weight } = weightOf(range, kind);
    const box = { x: place % side, y: Math.floor(place / side), width: 1, height: 1 };
    return weight ? [svg("rect", { ...box, opacity: 0.25 + 0.75 * weight })] : [];
  });
  return element(
    "span",
    { class: "thumbnail" },
    svg("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, ...cells),
  );
}
