// One line of the poker page: a text field, its cards and, for a hand, how it fares.

import { element, fill } from "../base/dom.js";
import { cardFace } from "../cards/faces.js";
import { percent } from "./chances.js";
import { cardsIn, oneLine } from "./typed.js";

const MOST_DRAWN = 7;

export class Field {
  /** @type {string[] | null} null if the text is not just cards */
  cards = [];
  /** How many cards fill it. */
  size = 0;

  faces = element("div", { class: "cards" });
  #bar = element("span", {});
  #equity = element("b", {});
  #note = element("span", {});
  #outcome = element(
    "div",
    { class: "outcome" },
    element("div", { class: "bar" }, this.#bar),
    this.#equity,
    this.#note,
  );

  /**
   * @param {string} label
   * @param {"hand" | "board" | "dead"} name its name in the address
   * @param {string} text
   */
  constructor(label, name, text) {
    this.label = label;
    this.name = name;
    const typing = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false };
    this.input = element("input", typing);
    this.text = text;
    this.input.addEventListener("paste", (event) => this.#pasteLines(event));
    const parts = [element("label", {}, label, this.input), this.faces, name === "hand" && this.#outcome];
    this.row = element("div", { class: "line" }, parts);
  }

  get text() {
    return this.input.value.trim();
  }

  set text(text) {
    this.input.value = oneLine(text);
  }

  /** A browser would run the lines of an export together, or make four cards of two hands. */
  #pasteLines(event) {
    const pasted = event.clipboardData.getData("text");
    if (oneLine(pasted) === pasted) return;
    event.preventDefault();
    const { input } = this;
    input.setRangeText(oneLine(pasted), input.selectionStart, input.selectionEnd, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Whether a picked card may go here. */
  get hasRoom() {
    return this.cards?.length < this.size;
  }

  /**
   * Read the text afresh, and draw its cards with a blank for each that is missing.
   * @param {number} size
   * @param {boolean} mayBeRange
   */
  read(size, mayBeRange) {
    this.size = size;
    this.input.placeholder = mayBeRange ? "Cards, or a range such as QQ+" : "";
    this.cards = cardsIn(this.text, size === 2);
    const drawn = this.cards?.slice(0, MOST_DRAWN) ?? [];
    const blanks = this.name === "dead" ? 0 : size - drawn.length;
    const blank = () => element("span", { class: this.cards ? "blank" : "back" });
    fill(this.faces, drawn.map(cardFace), Array.from({ length: blanks }, blank));
  }

  /** @param {string} card to add, or to take away if it is here */
  toggle(card) {
    const { cards } = this;
    this.input.value = (
      cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]
    ).join(" ");
  }

  /**
   * @param {import("./question.js").Outcome} [outcome]
   * @param {string[]} [lit] the cards that count, once it is known who wins
   */
  show(outcome, lit) {
    const equity = outcome?.equity;
    this.#bar.style.width = `${100 * (equity ?? 0)}%`;
    fill(this.#equity, equity !== undefined && [outcome.estimated && "≈", percent(equity)]);
    fill(this.#note, outcome?.note);
    this.row.classList.toggle("won", Boolean(outcome?.won));
    for (const [place, face] of this.faces.querySelectorAll(".card").entries()) {
      if (lit) face.dataset.counts = lit.includes(this.cards[place]);
    }
  }
}
