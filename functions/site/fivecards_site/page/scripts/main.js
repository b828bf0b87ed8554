// Decides which screen to show. After its #, the address has nothing, a game's id, a seat's link or a part's name.

import { call, explain } from "./base/api.js";
import { ask, closeDialogs, setUpDialogs } from "./base/dialogs.js";
import { byId, display, enable, fill, notify, showScreen } from "./base/dom.js";
import { setUpOutage } from "./base/outage.js";
import { loadPart } from "./base/parts.js";
import { onOtherTab, remember } from "./base/storage.js";
import { keepAwake, setUpAwake } from "./game/awake.js";
import { onNewest } from "./game/chain.js";
import { belongs } from "./game/lineup.js";
import {
  carryToken,
  claimSeat,
  forgetToken,
  keepToken,
  shelve,
  tokenFor,
  unansweredClaim,
} from "./game/seats.js";
import { Session } from "./game/session.js";
import { drawCompany, setUpCompany } from "./lobby/company.js";
import { setUpHome, showHome } from "./lobby/home.js";
import { attend, noteGame, setUpInbox } from "./lobby/inbox.js";
import { offerJoining, setUpJoining } from "./lobby/joining.js";
import { offerMenu, setUpMenu } from "./lobby/menu.js";
import { setUpPasting } from "./lobby/pasting.js";
import { setUpWaiting, showWaiting } from "./lobby/waiting.js";
import { noteCreated, noteLeaving, noteNextDeal } from "./solo/games.js";
import { setUpTable, showTable } from "./table/table.js";

const POKER = /^#poker(?:\?(.*))?$/;
const GAME = /^#([\w-]+)(?:\/([\w-]*))?$/;
const joinPath = (id) => `games/${id}/players`;

/** Aborted on leaving a screen, which ends its calls, its socket and its timers. */
let visit = new AbortController();
let claiming = false;
/** @type {{id: string, token?: string} | undefined} The game on show, and the seat that it is seen from. */
let seat;

/** The next deal comes unasked, so it leaves alone an open dialog and a notice. */
function beginVisit(sameTable = false) {
  visit.abort();
  visit = new AbortController();
  setClaiming(false);
  display({ resting: false });
  seat = undefined;
  keepAwake();
  if (!sameTable) {
    notify();
    closeDialogs();
  }
  return visit.signal;
}

async function route() {
  const signal = beginVisit();
  const { hash } = location;
  if (POKER.test(hash)) return openPoker(hash.match(POKER)[1], signal);
  if (hash === "#record") return openRecord(signal);
  const [, id, token] = hash.match(GAME) ?? [];
  if (hash.includes("/")) history.replaceState(null, "", hash.split("/")[0]);
  if (hash && !id) return showMissing();
  if (id) showMessage("Finding your table…", "");
  else showHome(signal);

  const complaint = token && (await adoptSeat(id, token, signal));
  const unanswered = !token && unansweredClaim(id ? joinPath(id) : "games");
  if (unanswered) return takeSeat(id, unanswered);
  if (!id || signal.aborted) return;
  openGame(id);
  notify(complaint);
}

async function openPoker(query, signal) {
  const poker = await loadPart("poker", signal);
  if (poker) poker.open(query, signal);
  else if (!signal.aborted) showMessage("The poker page did not load", "Reload this page to try again.");
}

async function openRecord(signal) {
  const record = await loadPart("record", signal);
  if (record) record.open(signal);
  else if (!signal.aborted) showMessage("Your record did not load", "Reload this page to try again.");
}

/** A link must not cost this browser a seat that it already holds. Returns what was wrong, if anything. */
async function adoptSeat(id, token, signal) {
  try {
    if (![undefined, token].includes(tokenFor(id))) {
      await call(`games/${id}`, { token, signal });
      const text = "This browser has another seat at this table, and will forget it.";
      if (!(await ask("Take the seat in this link?", text, "Yes, take it"))) return;
    }
    keepToken(id, token);
  } catch (error) {
    return explain(error) && "That link holds no seat at this table.";
  }
}

function setClaiming(now) {
  claiming = now;
  for (const button of document.querySelectorAll("main [type=submit], #deal-me-in"))
    enable(button, !claiming);
}

/** At a game or, with no id, at a new one. */
async function takeSeat(id, body) {
  if (claiming) return;
  setClaiming(true);
  notify();
  try {
    const { signal } = visit;
    const view = await (id
      ? onNewest(id, { signal }, (newest) => claimSeat(joinPath(newest), body, signal))
      : claimSeat("games", body, signal));
    remember("name", body.name);
    noteCreated(view, body);
    if (location.hash !== `#${view.id}`) history.pushState(null, "", `#${view.id}`);
    openGame(view.id, { view, fresh: Boolean(view.you) });
  } catch (error) {
    const text = explain(error);
    if (!text) return;
    if (id) openGame(id);
    else setClaiming(false);
    notify(error.code === "game_full" ? "This table has just filled up or closed, but you can watch." : text);
  }
}

/** Another tab may have joined since this one opened, and a second token would replace that seat's. */
function join(id, body) {
  if (tokenFor(id) && tokenFor(id) !== seat.token) openGame(id);
  else takeSeat(id, unansweredClaim(joinPath(id)) ?? body);
}

/** A `fresh` game is one whose deal the viewer has yet to see. */
function openGame(id, { view, fresh = false, lastGame } = {}) {
  const token = tokenFor(id);
  const session = new Session(
    id,
    { token, signal: beginVisit(Boolean(lastGame)) },
    {
      notice: notify,
      resting: (resting) => display({ resting }),
      changed() {
        if (claiming) return; // the socket may show a join to the spectator that the joiner still is
        noteGame(session.view, token);
        keepAwake(session.view);
        offerMenu(session);
        offerJoining(session.view);
        drawCompany(session);
        fresh ||= session.view.status === "waiting";
        if (session.view.status === "waiting") showWaiting(session);
        else showTable(session, { fresh, lastGame });
      },
      next(nextId, nextView) {
        if (claiming) return;
        if (belongs(session.view)) carryToken(nextId, token);
        shelve(id, token);
        noteNextDeal(session.view, nextId);
        history.replaceState(null, "", `#${nextId}`);
        if (unansweredClaim(joinPath(nextId))) return route();
        const view = tokenFor(nextId) === token ? nextView : undefined;
        openGame(nextId, { view, fresh: true, lastGame: session.view });
      },
      left() {
        noteLeaving(session.view);
        forgetToken(id, token);
        visit.abort();
        location.hash = "";
      },
      lost: (refusal) => lose(id, token, refusal),
    },
  );
  seat = { id, token };
  attend(session.signal, id);
  session.open(view);
}

function lose(id, token, refusal) {
  beginVisit();
  if (refusal.code === "invalid_token") {
    forgetToken(id, token);
    openGame(id);
    if (!tokenFor(id)) notify("You no longer have a seat at this table, but you can watch.");
  } else if (refusal.code === "game_not_found") {
    forgetToken(id, token);
    showMissing();
  } else {
    showMessage("This game could not be opened", refusal.message);
  }
}

function showMissing() {
  showMessage("There is no game here", "The link may be incomplete, or the game may have closed or expired.");
}

function showMessage(title, text) {
  showScreen("message", title, () => {
    fill(byId("message-title"), title);
    fill(byId("message-text"), text);
  });
}

setUpDialogs();
setUpOutage();
setUpAwake();
setUpInbox();
setUpPasting();
setUpHome((body) => takeSeat(undefined, body));
setUpWaiting();
setUpJoining(join);
setUpCompany();
setUpMenu();
setUpTable();

// A link to the first screen needs no reload.
for (const link of document.querySelectorAll("[data-home]")) link.href = "#";
byId("notice").addEventListener("click", () => notify());
// Every tab shows a game from the seat that the browser now holds there.
onOtherTab(() => seat && !claiming && tokenFor(seat.id) !== seat.token && openGame(seat.id));
addEventListener("hashchange", route);
route();
