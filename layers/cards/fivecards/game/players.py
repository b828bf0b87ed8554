"""The people and bots at a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    token_hash: str | None = field(default=None, repr=False)
    earlier_wins: int = 0
    number: int = 0  # in order of joining, from 1. Seats close up, but a number is never given out again
    earlier_scores: tuple[int, ...] = ()  # one for each earlier deal of the match
    left: bool = False  # after the deal; before it, a player who leaves is simply gone
    ready: bool = False

    @property
    def id(self) -> str:
        return f"p{self.number}"


def people(players: Sequence[Player]) -> list[int]:
    """The seats of the persons who have not left."""
    return [seat for seat, player in enumerate(players) if not player.bot and not player.left]


def can_play_on(players: Sequence[Player]) -> bool:
    """Another game needs two players who have not left, one of them a person."""
    return bool(people(players)) and sum(not player.left for player in players) >= 2


def default_name(players: Sequence[Player]) -> str:
    """A name for whoever takes the next seat."""
    in_use = {player.name for player in players}
    return next(name for number in count(len(players) + 1) if (name := f"Player {number}") not in in_use)
