"""A match: deals played to a score, where the lowest total wins."""

from collections.abc import Sequence
from typing import NamedTuple

from fivecards.game.players import Player, can_play_on
from fivecards.game.points import points
from fivecards.game.rules import Game

MAX_LIMIT = 250
FAILED_DECLARATION = 30  # on top of the hand
RESIGNATION = 50  # or the hand, if that is more


class Match(NamedTuple):
    limit: int
    winners: tuple[int, ...] | None = None  # seats, fixed from the moment that the match ends


def score(game: Game, seat: int) -> int:
    """What a finished deal costs a seat."""
    assert game.outcome
    if seat in game.outcome.winners:
        return 0
    if seat in game.points_resigned:
        return max(RESIGNATION, game.points_resigned[seat])
    return points(game.hands[seat]) + FAILED_DECLARATION * (seat == game.outcome.declarer)


def winners_after(game: Game, players: Sequence[Player], limit: int) -> tuple[int, ...] | None:
    """Who has won the match after a finished deal, or None if it goes on."""
    totals = {
        seat: sum(player.earlier_scores) + score(game, seat)
        for seat, player in enumerate(players)
        if not player.left
    }
    if can_play_on(players) and max(totals.values()) < limit:
        return None
    return tuple(seat for seat, total in totals.items() if total == min(totals.values()))
