"""Check a finished game against its seed."""

from fivecards.errors import Refusal
from fivecards.game.moves import DECLARE, RESIGN, Move
from fivecards.game.points import POINTS, in_order
from fivecards.game.shuffle import commitment
from fivecards.game.table import (
    MAX_DECKS,
    MAX_SEATS,
    MAX_TURN_SECONDS,
    MIN_SEATS,
    MIN_TURN_SECONDS,
    Player,
    Table,
)
from fivecards.game.views import LogEntry, View, view_of


class Mismatch(ValueError):
    """A view that an honest game cannot have produced."""


def verify(view: View) -> None:
    """Replay the view's log from its seed, and raise `Mismatch` unless that gives the very same view."""
    table = _deal(view)
    for turn, entry in enumerate(view["log"]):
        try:
            table.move(entry["seat"], _move(table, entry), now=0)
        except Refusal as refusal:
            raise Mismatch(f"The move at turn {turn} is not legal. The rules say: {refusal}") from None
    if table.status != "finished":
        raise Mismatch("The log stops before the game is over.")

    replayed = view_of(table, view["you"]["seat"] if view["you"] else None)
    for turn, (shown, expected) in enumerate(zip(view["log"], replayed["log"], strict=True)):
        if shown != expected:
            raise Mismatch(f"The log at turn {turn} should be {expected}.")
    for player, original in zip(replayed["players"], view["players"], strict=True):
        player["wins"] = max(player["wins"], original["wins"])  # earlier games are not part of this one
    for key, value in replayed.items():
        if view.get(key) != value:
            raise Mismatch(f"'{key}' should be {value}.")


def _deal(view: View) -> Table:
    if not view["result"]:
        raise Mismatch("The game is not finished, so its seed is still secret.")
    seed, seats = view["result"]["seed"], view["seats"]
    if commitment(seed) != view["commitment"]:
        raise Mismatch("The seed is not the one that was committed to.")
    if not (MIN_SEATS <= seats == len(view["players"]) <= MAX_SEATS and 1 <= view["decks"] <= MAX_DECKS):
        raise Mismatch("No table has these seats, players and decks.")
    if view["turn_seconds"] is not None and not MIN_TURN_SECONDS <= view["turn_seconds"] <= MAX_TURN_SECONDS:
        raise Mismatch("No table has this 'turn_seconds'.")
    if view["you"] and view["you"]["seat"] not in range(seats):
        raise Mismatch("'you' has no seat at this table.")
    table = Table(view["id"], seed, seats, view["decks"], view["turn_seconds"], next_game=view["next_game"])
    for player in view["players"]:
        table.join(Player(player["name"], player["bot"]), now=0)
    return table


def _move(table: Table, entry: LogEntry) -> Move:
    if entry["timed_out"] and table.turn_seconds and entry["seat"] == table.to_move:
        return table.dealt_game().forced_move(entry["seat"])
    if entry["action"] != "play":
        return DECLARE if entry["action"] == "declare" else RESIGN
    known_cards = [card for card in entry["drop"] if card in POINTS]  # any other shows when logs are compared
    return Move("play", tuple(in_order(known_cards)), entry["draw"] or "stock")
