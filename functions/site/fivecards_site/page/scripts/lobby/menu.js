// The menu of a table: links to it, moving a seat to another device, resigning and leaving.

import { ask, closeDialogs, openDialog } from "../base/dialogs.js";
import { byId, display, fill, onPress } from "../base/dom.js";
import { tokenFor } from "../game/seats.js";
import { isInPlay, isSeated, matchGoesOn } from "../game/view.js";
import { shareBox } from "./sharing.js";

/** @type {import("../game/session.js").Session} */
let session;

/** Wire up the menu. */
export function setUpMenu() {
  onPress(byId("invite"), () => share("Invite link", session.view.id, false));
  onPress(byId("move-seat"), () =>
    share("Secret link", `${session.view.id}/${tokenFor(session.view.id)}`, true),
  );
  byId("sharing").addEventListener("close", () => fill(byId("shared")));
  onPress(byId("resign"), resign);
  for (const id of ["leave", "leave-after"]) onPress(byId(id), leave);
}

/** @param {import("../game/session.js").Session} current the game that the menu acts on */
export function offerMenu(current) {
  session = current;
  const { view } = session;
  display({ "move-seat": isSeated(view), resign: isInPlay(view), leave: isSeated(view) });
}

function share(label, fragment, secret) {
  fill(byId("sharing-title"), secret ? "Move my seat" : "Invite");
  display({ secret, harmless: !secret });
  fill(byId("shared"), shareBox(label, fragment));
  openDialog("sharing");
}

async function resign() {
  const cost = session.view.match ? "It scores 50, or your hand if that is more." : "You cannot win it.";
  const sure = await ask("Resign this game?", `${cost} You keep your seat for the next.`, "Yes, resign");
  if (sure && isInPlay(session.view)) session.resign();
}

/** Before the deal, whoever leaves can simply sit down again. */
async function leave() {
  const { view } = session;
  const stake = matchGoesOn(view) ? "the match" : isInPlay(view) ? "this game" : "your seat";
  const text = `You give up ${stake}, and cannot sit down again.`;
  closeDialogs();
  if (view.status === "waiting" || (await ask("Leave the table?", text, "Yes, leave"))) session.leave();
}
