"""Poker ranking and the game 5 CARDS. The names below are the public API; submodules are internal."""

from fivecards.poker.evaluation import rank
from fivecards.poker.ranking import Ranking

__all__ = ["Ranking", "rank"]
__version__ = "1.0.0"
