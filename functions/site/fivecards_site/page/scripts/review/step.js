// @ts-check
// One step of a review: what was done and what the coach makes of it, over every hand face up.

import { byId, element, fill } from "../base/dom.js";
import { cardFace } from "../cards/faces.js";
import { without } from "../cards/values.js";
import { capital } from "../coach/phrases.js";
import { fromSeat, points } from "../coach/scene.js";
import { avatar, who } from "../game/names.js";
import { count, verdict } from "../game/words.js";
import { judgement, plainly, sequel, turnsOf } from "./telling.js";

/**
 * @typedef {import("../base/dom.js").Content} Content
 * @typedef {import("./story.js").Story} Story
 */

const VERDICTS = { good: "Good", mistake: "Mistake", blunder: "Big mistake" };

/** @type {(story: Story, turn: number) => void} */
export function drawStep(story, turn) {
  const { view, seat, steps } = story;
  const { decision } = steps[turn];
  fill(byId("step-title"), title(story, turn));
  if (decision) {
    const { done, better, why } = judgement(story, decision);
    fill(byId("step-text"), done, " ", better && element("b", {}, better), why);
  } else {
    fill(byId("step-text"), view.log[turn] ? plainly(story, turn) : verdict(view));
  }
  fill(byId("step-luck"), decision && sequel(story, decision));
  fill(
    byId("step-hands"),
    fromSeat(view, seat).map((other) => handRow(story, turn, other)),
  );
}

/** @type {(story: Story, turn: number) => Content} */
function title(story, turn) {
  const { view, seat, steps, mistakes, voice } = story;
  const [entry, { decision }, turns] = [view.log[turn], steps[turn], turnsOf(story)];
  if (!entry) return "The end";
  if (entry.action === "resign") return "A resignation";
  if (entry.seat !== seat) {
    return entry.seat === view.you?.seat ? "Your turn" : [who(view, entry.seat), "’s turn"];
  }
  const costliest = mistakes.length > 1 && decision === mistakes[0];
  const label = decision && (costliest ? "Costliest mistake" : VERDICTS[decision.verdict]);
  return [
    `${capital(voice.my)} turn ${turns.indexOf(turn) + 1} of ${turns.length} `,
    label && element("span", { class: `tag ${decision.verdict}` }, label),
  ];
}

/** @type {(story: Story, turn: number, seat: number) => HTMLElement} */
function handRow({ view, steps, drew }, turn, seat) {
  const { hands, discard, decision } = steps[turn];
  const [hand, entry, card] = [hands[seat], view.log[turn], drew[turn]];
  const moves = entry?.seat === seat;
  const best = moves && decision && decision.verdict !== "good" && decision.best.move;
  const better = best && "drop" in best ? best : undefined;
  const dropped = moves ? entry.drop : [];
  const took = moves && entry.draw === "discard";
  const offer = took ? "took" : better?.draw === "discard" ? "better" : "passed";

  // With several decks a hand can hold a card twice, and each card of a drop marks one copy.
  /** @type {(drop: string[], place: number) => boolean} */
  const isIn = (drop, place) => without(drop, hand.slice(0, place)).includes(hand[place]);
  const held = hand.map((each, place) =>
    marked([each], isIn(dropped, place) ? "dropped" : isIn(better?.drop ?? [], place) ? "better" : ""),
  );
  const won = !entry && view.result.winners.includes(seat);
  return element(
    "li",
    { "data-seat": seat, class: moves || won ? "lit" : "" },
    element(
      "p",
      { class: "who" },
      avatar(view, seat),
      element("b", { class: "name" }, who(view, seat)),
      won && element("span", { class: "tag won" }, "Winner"),
      element("span", { class: "held" }, hand.length > 0 ? count(points(hand), "point") : "Resigned"),
    ),
    element("div", { class: "cards shown" }, held),
    element(
      "div",
      { class: "offers" },
      moves && (entry.draw || offer === "better") && discard.length > 0 && marked(discard, offer),
      moves && card && marked([card], "drew"),
    ),
  );
}

/** @type {(cards: string[], label: string) => HTMLElement} */
const marked = (cards, label) =>
  element(
    "span",
    { class: `marked ${label}` },
    element("span", { class: "cards" }, cards.map(cardFace)),
    element("small", {}, label),
  );
