"""A match: deals played to a score, where the lowest total wins."""

from fivecards.game.points import points
from fivecards.game.roster import Roster, can_play
from fivecards.game.rules import GameState

FAILED_DECLARATION = 30  # on top of the hand
RESIGNATION = 50  # or the hand, if that is more


def score(game: GameState, seat: int) -> int:
    """What a finished deal costs a seat."""
    assert game.outcome
    if seat in game.outcome.winners:
        return 0
    if seat in game.points_resigned:
        return max(RESIGNATION, game.points_resigned[seat])
    return points(game.hands[seat]) + FAILED_DECLARATION * (seat == game.outcome.declarer)


def winners_after(game: GameState, roster: Roster, limit: int) -> tuple[int, ...] | None:
    """Who has won the match after a finished deal, or None if it goes on."""
    totals = {
        seat: sum(player.earlier_scores) + score(game, seat)
        for seat, player in enumerate(roster.players)
        if not player.left
    }
    if can_play([roster.players[seat] for seat in totals]) and max(totals.values()) < limit:
        return None
    return tuple(seat for seat, total in totals.items() if total == min(totals.values()))
