// The waiting room: who is seated, the invite, joining, and the host's early start and removals.

import { announce, byId, display, element, enable, fill, onPress, showScreen } from "../base/dom.js";
import { recall } from "../base/storage.js";
import { avatar, nameOf } from "../game/names.js";
import { count } from "../game/words.js";
import { shareBox } from "./sharing.js";

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
const DIFFICULTIES = { random: "easy", greedy: "medium", expert: "hard" };

/** @type {import("../game/session.js").Session} */
let session;
/** The view that was last drawn. */
let shown;

/** @param {(id: string, body: object) => void} join asks for a seat */
export function setUpWaiting(join) {
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    join(session.view.id, { name: event.target.elements.player.value.trim() || undefined });
  });
  onPress(byId("start"), () => session.start());
  onPress(byId("stand-up"), () => session.leave());
}

/** @param {import("../game/session.js").Session} current */
export function showWaiting(current) {
  const { view, busy } = current;
  const { players, seats, you } = view;
  if (current === session) {
    announceChanges(shown, view, " left.");
    announceChanges(view, shown, " joined.");
  } else {
    byId("join").elements.player.value ||= recall("name") ?? "";
    fill(byId("inviting"), you && shareBox("Invite link", view.id));
  }
  const changed = view !== shown;
  session = current;
  shown = view;

  showScreen("waiting", `${players.length} of ${seats} seated`, () => {
    fill(byId("settings"), settings(view));
    if (changed) fill(byId("seats"), [...Array(seats).keys()].map(seatItem));
    display({ join: !you, inviting: you, "stand-up": you, start: isHost() && players.length > 1 });
    fill(byId("start"), `Start now with ${players.length} players`);
    enable(byId("start"), !busy);
  });
}

function isHost() {
  return shown.you?.seat === shown.host;
}

/** Tell of each player who is in one view and not in the other. */
function announceChanges(view, other, verb) {
  for (const { id, seat } of view.players) {
    if (!other.players.some((player) => player.id === id)) announce(nameOf(view, seat), verb);
  }
}

function settings({ match, turn_seconds, decks, seats }) {
  const kind = match ? `A match to ${match.limit}` : "Single games";
  const clock = turn_seconds ? `${duration(turn_seconds)} a turn` : "no clock";
  return `${kind}, ${count(decks, "deck")}, ${clock}. The cards are dealt when all ${seats} seats are taken.`;
}

function seatItem(seat) {
  const player = shown.players[seat];
  if (!player) return element("li", { class: "free" }, "Free seat");
  const yours = seat === shown.you?.seat;
  const notes = [yours && "you", seat === shown.host && "host", DIFFICULTIES[player.bot]].filter(Boolean);
  return element(
    "li",
    {},
    avatar(shown, seat),
    element("span", { class: "name" }, nameOf(shown, seat)),
    notes.map((note) => element("span", { class: "tag" }, note)),
    isHost() && !yours && removeButton(player),
  );
}

function removeButton({ id, seat }) {
  const whom = element("span", { class: "unseen" }, " ", nameOf(shown, seat));
  const button = element("button", { type: "button", class: "quiet" }, "Remove", whom);
  onPress(button, () => session.remove(id));
  return button;
}

function duration(seconds) {
  const [unit, length] = Object.entries(UNITS).find(([, length]) => seconds % length === 0);
  return count(seconds / length, unit);
}
