"""Check a finished game against its seed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from fivecards.errors import Refusal
from fivecards.game.match import MAX_LIMIT, Match, winners_after
from fivecards.game.moves import DECLARE, RESIGN, Move
from fivecards.game.players import Player
from fivecards.game.points import POINTS, in_order
from fivecards.game.shuffle import commitment
from fivecards.game.table import Table
from fivecards.game.views import LogEntry, View, impossible_settings, view_of


class Mismatch(ValueError):
    """A view that an honest game cannot have produced."""


def verify(view: View) -> None:
    """Replay the view's log from its seed, and raise `Mismatch` unless that gives the very same view.

    What came before and after the deal is taken as given: earlier wins and scores, and who has left.
    """
    table = _deal(view)
    for turn, entry in enumerate(view["log"]):
        try:
            table.move(entry["seat"], _move(table, entry), now=0)
        except Refusal as refusal:
            raise Mismatch(f"The move at turn {turn} is not legal. The rules say: {refusal}") from None
    if table.status != "finished":
        raise Mismatch("The log stops before the game is over.")
    _follow_the_end(table, view)

    replayed = view_of(table, view["you"]["seat"] if view["you"] else None)
    for turn, (shown, expected) in enumerate(zip(view["log"], replayed["log"], strict=True)):
        if shown != expected:
            raise Mismatch(f"The log at turn {turn} should be {expected}.")
    for player, original in zip(replayed["players"], view["players"], strict=True):
        player["id"], player["wins"] = original["id"], max(player["wins"], original["wins"])
    if table.awaited:
        replayed["deadline"] = view["deadline"]
    for key, value in replayed.items():
        if view.get(key) != value:
            raise Mismatch(f"'{key}' should be {value}.")


def _deal(view: View) -> Table:
    if not view["result"]:
        raise Mismatch("The game is not finished, so its seed is still secret.")
    seed, seats, seconds = view["result"]["seed"], view["seats"], view["turn_seconds"]
    if not seed.isascii() or commitment(seed) != view["commitment"]:
        raise Mismatch("The seed is not the one that was committed to.")
    if settings := impossible_settings(view):
        raise Mismatch(f"No table has {settings}.")
    if view["you"] and view["you"]["seat"] not in range(seats):
        raise Mismatch("'you' has no seat at this table.")
    table = Table(view["id"], seed, seats, view["decks"], seconds, view["rematch"], _match(view))
    for player in view["players"]:
        earlier_scores = tuple((player["scores"] or [])[:-1])
        table.join(Player(player["name"], player["bot"], earlier_scores=earlier_scores), now=0)
    return table


def _match(view: View) -> Match | None:
    if not (match := view["match"]):
        return None
    sheet = [player["scores"] or [] for player in view["players"]]
    if not 1 <= match["limit"] <= MAX_LIMIT or any(
        len(scores) != match["deal"] or sum(scores[:-1]) >= match["limit"] or min(scores, default=-1) < 0
        for scores in sheet
    ):
        raise Mismatch("No match reaches this deal with this limit and these scores.")
    return Match(match["limit"])


def _move(table: Table, entry: LogEntry) -> Move:
    if entry["timed_out"] and entry["seat"] == table.to_move:
        return table.dealt_game().forced_move(entry["seat"])
    if entry["action"] != "play":
        return DECLARE if entry["action"] == "declare" else RESIGN
    known_cards = [card for card in entry["drop"] if card in POINTS]  # any other shows when logs are compared
    return Move("play", tuple(in_order(known_cards)), entry["draw"] or "stock")


def _follow_the_end(table: Table, view: View) -> None:
    """Take over who has left and who is ready. The match's winners must suit some order of their leaving."""
    table.next_game = view["next_game"]
    for seat, shown in enumerate(view["players"]):
        left = shown["left"] and not shown["bot"]
        ready = shown["ready"] and not left and table.rematch == "agreed"
        table.players[seat] = replace(table.players[seat], left=left, ready=ready)
    if table.match and view["match"]:
        game, limit, claimed = table.dealt_game(), table.match.limit, view["match"]["winners"]
        possible = [winners_after(game, players, limit) for players in _earlier_line_ups(table)]
        table.match = Match(limit, tuple(claimed) if claimed and tuple(claimed) in possible else possible[0])


def _earlier_line_ups(table: Table) -> Iterator[tuple[Player, ...]]:
    """The players as they are, and then with any of those who have left still there."""
    return product(*([each, replace(each, left=False)] if each.left else [each] for each in table.players))
