// The waiting room: who is seated, the invite, joining, and the host's early start.

import { announce, byId, element, enable, fill, onPress, showScreen } from "./dom.js";
import { recall } from "./seats.js";
import { count, who } from "./words.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** @type {import("./session.js").Session} */
let session;
/** How many players `session` last drew. */
let seated;

/** @param {(id: string, body: object) => void} join asks for a seat */
export function setUpWaiting(join) {
  byId("loopback").hidden = !LOOPBACK.includes(location.hostname);
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    join(session.view.id, { name: event.target.elements.player.value.trim() || undefined });
  });
  onPress(byId("copy"), copyInvite);
  onPress(byId("start"), () => session.start());
}

/** @param {import("./session.js").Session} current */
export function showWaiting(current) {
  const { view, busy } = current;
  const { players, seats, you } = view;
  if (current === session) {
    for (const { seat } of players.slice(seated)) announce(who(view, seat), " joined.");
  } else {
    byId("join").elements.player.value = recall("name") ?? "";
    byId("invite").value = `${location.origin}${location.pathname}#${view.id}`;
    fill(byId("copy"), "Copy link");
  }
  session = current;
  seated = players.length;

  showScreen("waiting", `${seated} of ${seats} seated`, () => {
    const clock = view.turn_seconds ? `${duration(view.turn_seconds)} a turn` : "no clock";
    fill(
      byId("settings"),
      `The cards are dealt when all ${seats} seats are taken. ${count(view.decks, "deck")}, ${clock}.`,
    );
    fill(
      byId("seats"),
      Array.from({ length: seats }, (_, seat) => seatItem(view, seat)),
    );
    byId("join").hidden = Boolean(you);
    byId("inviting").hidden = !you;
    byId("start").hidden = you?.seat !== 0 || seated < 2;
    fill(byId("start"), `Start now with ${seated} players`);
    enable(byId("start"), !busy);
  });
}

function seatItem(view, seat) {
  const player = view.players[seat];
  if (!player) return element("li", { class: "free" }, "Free seat");
  const notes = [seat === view.you?.seat && "you", seat === 0 && "host", player.bot && "bot"].filter(Boolean);
  return element(
    "li",
    {},
    element("bdi", {}, player.name),
    " ",
    notes.length > 0 && element("span", { class: "muted" }, `(${notes.join(", ")})`),
  );
}

function duration(seconds) {
  const [unit, length] = Object.entries(UNITS).find(([, length]) => seconds % length === 0);
  return count(seconds / length, unit);
}

/** Plain HTTP has no clipboard API, but the older command still copies a selection there. */
async function copyInvite() {
  let copied = true;
  try {
    await navigator.clipboard.writeText(byId("invite").value);
  } catch {
    byId("invite").focus();
    byId("invite").select();
    copied = document.execCommand("copy");
  }
  if (copied) fill(byId("copy"), "Copied");
  announce(copied ? "The invite link is copied." : "The invite link is selected, ready to copy.");
}
