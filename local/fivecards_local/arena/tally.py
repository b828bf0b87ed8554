"""The record of two bots, and how far it can be trusted."""

from dataclasses import dataclass, field
from math import sqrt

_Z_95 = 1.96  # standard deviations either side of the mean that hold 95% of a normal distribution


@dataclass
class Tally:
    """Each list has the first bot's figure, then the second's. A bot wins when any of its seats does."""

    games: int = 0  # or matches
    deals: int = 0
    stalled: int = 0  # deals that ran to the turn limit
    wins: list[int] = field(default_factory=lambda: [0, 0])
    moves: list[int] = field(default_factory=lambda: [0, 0])
    seconds: list[float] = field(default_factory=lambda: [0, 0])

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.deals += other.deals
        self.stalled += other.stalled
        for side in (0, 1):
            self.wins[side] += other.wins[side]
            self.moves[side] += other.moves[side]
            self.seconds[side] += other.seconds[side]


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    centre = wins + _Z_95**2 / 2
    margin = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    weight = games + _Z_95**2
    return max(0, (centre - margin) / weight), min(1, (centre + margin) / weight)
