// @ts-check
// A review's sentences. A move is judged by what its player could see, and what came of it is told apart.

import { chips } from "../cards/faces.js";
import { without } from "../cards/values.js";
import { against, any, capital, figure, inPoints, moveWords } from "../coach/phrases.js";
import { HIGH, holds, LOW, points, sceneOf, worth } from "../coach/scene.js";
import { names, who } from "../game/names.js";
import { count, moveSentence } from "../game/words.js";
import { lossWords } from "../solo/record.js";
import { reasons } from "./reasons.js";

/**
 * @typedef {import("../base/dom.js").Content} Content
 * @typedef {import("./story.js").Story} Story
 * @typedef {import("./story.js").Decision} Decision
 */

/** By measure: the least change between two turns that is worth a word, and the value of an even game. */
const SWING = { chance: 0.07, points: 3 };
const EVEN = { chance: 0.5, points: 0 };
const MOSTLY = 3;

/** @type {(measure: Story["measure"]) => string} */
const noun = (measure) => (measure === "chance" ? "chance" : "outlook");

/** @type {(story: Story) => Content} How the game went, and whether play or luck had more to do with it. */
export function summary(story) {
  const { view, seat, won, decisions, mistakes, measure, voice } = story;
  const { resigned } = view.players[seat];
  const ending = resigned ? " resigned" : `${won ? " won" : " lost"}${view.match ? " this deal" : ""}`;
  const subject = [who(view, seat), ending];
  if (decisions.length === 0) return [subject, `, and made no move of ${voice.my} own.`];
  const found = mistakes.length ? count(mistakes.length, "mistake") : "no mistake";
  const skipped = turnsOf(story).length - decisions.length;
  return [
    [subject, won && mistakes.length ? ` despite ${found}. ` : `, with ${found}. `],
    `${lossWords(story.loss, measure)}. `,
    skipped > 0
      ? `The clock or a stand-in made ${count(skipped, "move")}, which the coach does not judge.`
      : !won && !resigned && blame(story),
  ];
}

/** @param {Story} story of a game that the seat played to the end, and lost */
function blame({ decisions, mistakes, loss, outcome, voice }) {
  const badLuck = decisions[0].best.value - loss - outcome;
  if (loss > 0 && loss >= badLuck) return `${capital(voice.my)} moves cost more than luck did.`;
  if (mistakes.length === 0) return "That was bad luck, not bad play.";
  return badLuck > MOSTLY * loss ? "This was mostly bad luck." : "Bad luck played a part too.";
}

/** @type {(story: Story) => number[]} The entries of the log that were the seat's turns. */
export const turnsOf = ({ view, seat }) =>
  [...view.log.keys()].filter((turn) => view.log[turn].seat === seat && view.log[turn].action !== "resign");

/** @type {(story: Story) => string} What the figures mean. */
export function caption({ measure, voice: { I, my } }) {
  return measure === "chance"
    ? `${capital(my)} chance of winning against strong rivals. Against weaker ones it is higher.`
    : `${capital(my)} outlook: the points that ${I} could expect to gain on strong rivals in this deal.`;
}

/**
 * @param {Story} story
 * @param {Decision} decision
 * @returns {{done: string, better?: string, why: string}}
 */
export function judgement({ view, seat, steps, measure, voice }, { turn, played, best, loss, verdict }) {
  const scene = sceneOf(view, seat, turn, steps[turn].hands[seat]);
  const done = `${capital(voice.I)} ${moveWords(played.move, scene, true)}.`;
  const [first, figures] = [moveWords(best.move, scene), against(best.value, played.value, measure)];
  if (verdict !== "good") {
    const why = reasons(scene, played.move, best.move, voice).map((reason) => `. ${reason}`);
    return { done, better: `It was better to ${first}`, why: `${why.join("")}: ${figures}.` };
  }
  const own = figure(played.value, measure);
  if (own !== figure(best.value, measure)) {
    return { done, why: `The coach would ${first}, but there is little in it: ${figures}.` };
  }
  const rank = loss > 0 ? "That was as good as any move" : "That was the best move";
  return { done, why: `${rank}. ${capital(voice.my)} ${noun(measure)} with it: ${own}.` };
}

/** @type {(story: Story, decision: Decision) => Content} What came of a move, out of its player's hands. */
export function sequel(story, decision) {
  const { view, seat, decisions, drew, measure, voice } = story;
  const { turn, played } = decision;
  if ("declare" in played.move) return afterDeclaring(story, decision);
  const next = decisions[decisions.indexOf(decision) + 1];
  /** @type {Record<string, any>[]} */
  const between = view.log.slice(turn + 1, next?.turn);
  if (between.some((entry) => entry.seat === seat || entry.action === "resign")) return;
  if (!next) return beforeTheEnd(story, decision);

  const swing = next.best.value - played.value;
  if (Math.abs(swing) < SWING[measure]) return;
  const change = `${voice.my} ${noun(measure)} ${swing > 0 ? "rose" : "fell"} to ${figure(next.best.value, measure)}.`;
  const luck = swing > 0 ? goodLuck(story, turn, next) : badDraw(story, turn);
  if (luck) return [swing > 0 ? "Lucky: " : "Bad luck: ", luck, `, and ${change}`];
  const rivals = between.length > 1 ? "the rivals’ moves" : "the rival’s move";
  return `After ${drew[turn] ? "the draw and " : ""}${rivals}, ${change}`;
}

/** @type {(story: Story, turn: number) => boolean} Whether that turn's draw matched a card that was kept. */
const drewMatch = ({ seat, steps, drew }, turn) =>
  holds(steps[turn + 1].hands[seat], worth(drew[turn] ?? "")) > 1;

/** @type {(story: Story, turn: number, next: Decision) => Content} A good draw, or a good discard to take next. */
function goodLuck(story, turn, next) {
  const { view, seat, steps, drew, voice } = story;
  const card = drew[turn];
  const matching = ` to match ${voice.mine}`;
  if (card && worth(card) <= LOW) return `${voice.I} drew ${any(worth(card))}`;
  if (card && drewMatch(story, turn)) return `${voice.I} drew ${any(worth(card))}${matching}`;
  const { move } = next.best;
  if ("declare" in move || move.draw === "stock") return;
  const { hands, discard } = steps[next.turn];
  const matches = holds(without(hands[seat], move.drop), worth(discard[0])) > 0;
  const dropped = [who(view, view.log[next.turn - 1].seat, "you"), ` dropped ${any(worth(discard[0]))}`];
  if (points(discard) <= LOW) return dropped;
  return matches && [dropped, matching];
}

/** @type {(story: Story, turn: number) => Content} */
function badDraw(story, turn) {
  const card = story.drew[turn];
  return (
    card && worth(card) >= HIGH && !drewMatch(story, turn) && `${story.voice.I} drew ${any(worth(card))}`
  );
}

/** @type {(story: Story, decision: Decision) => Content} */
function afterDeclaring(story, decision) {
  const { view, seat, won, voice } = story;
  const { winners, points: held } = view.result;
  if (won) {
    const risky = decision.verdict !== "good" && held[seat] > 0;
    return risky && `${capital(voice.I)} got away with it: everyone else held more.`;
  }
  const lead = wasUnlucky(story, decision) ? "Bad luck: it failed, as " : "It failed, as ";
  return [lead, names(view, winners, "you"), ` held ${inPoints(held[winners[0]])}.`];
}

/** @type {(story: Story, decision: Decision) => Content} */
function beforeTheEnd(story, decision) {
  const { view, won, voice } = story;
  const { declarer, winners } = view.result;
  if (declarer === null) return;
  const lead = !won && wasUnlucky(story, decision) ? "Bad luck: before" : "Before";
  const end = winners.includes(declarer) ? "won" : "failed";
  return [`${lead} ${voice.my} next turn, `, who(view, declarer, "you"), ` declared and ${end}.`];
}

/** @type {(story: Story, decision: Decision) => boolean} For a game that was lost straight after. */
const wasUnlucky = ({ measure }, { verdict, played }) => verdict === "good" && played.value > EVEN[measure];

/** @type {(story: Story, turn: number) => Content} An entry of the log that the coach does not judge. */
export function plainly({ view, seat, drew, steps }, turn) {
  const entry = view.log[turn];
  const card = drew[turn];
  return [
    moveSentence(view, entry),
    card && [" The card drawn was ", chips([card]), "."],
    entry.action === "declare" && ` The hand held ${inPoints(points(steps[turn].hands[entry.seat]))}.`,
    entry.seat === seat && entry.action !== "resign" && " The coach judges only moves that a player chose.",
  ];
}
