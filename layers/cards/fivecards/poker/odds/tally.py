"""Add up the boards that each set of winners takes, in whole numbers."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from fivecards.poker.odds import holdem, omaha
from fivecards.poker.odds.classes import VALUES, Classes, Mask, Values, classes_for, either, without
from fivecards.poker.odds.contest import Contest, Winners
from fivecards.poker.odds.deals import Alike
from fivecards.poker.odds.weights import Weights, flush_weights, plain_weights
from fivecards.poker.strength import descending


class Rules(NamedTuple):
    """A game's two contests. Each takes the board and the hands."""

    by_values: Callable[[Classes, Values, tuple[Values, ...]], Contest]
    by_suit: Callable[[Classes, int, tuple[int, ...]], Contest]


_RULES = {"holdem": Rules(holdem.by_values, holdem.by_suit), "omaha": Rules(omaha.by_values, omaha.by_suit)}


class Tally:
    """Counts every board as if there were no flushes, then moves those that a flush decides."""

    def __init__(self, game: str, to_come: int) -> None:
        self.boards = Counter[Winners]()
        self._rules = _RULES[game]
        self._classes = classes_for(to_come)

    def add(self, alike: Alike) -> None:
        classes = self._classes
        known = Counter(chain(*alike.values))
        left = [4 - known[value] for value in VALUES]
        contest = self._rules.by_values(classes, alike.values[0], alike.values[2:])
        winners = contest.by_winners(classes.every)
        self._count(winners, plain_weights(classes, left), alike.deals)
        for suit, deals in alike.suits.items():
            self._move_flushes(suit, deals, left, winners, contest.above_a_flush)

    def _move_flushes(
        self, suit: tuple[int, ...], deals: int, left: list[int], losers: dict[Winners, Mask], boats: Mask
    ) -> None:
        classes = self._classes
        if suit[0].bit_count() + classes.to_come < 3:
            return
        gone = sum(suit)
        contest = self._rules.by_suit(classes, suit[0], suit[2:])
        sets = without(either(contest.won), either(classes.sets_with[value] for value in descending(gone)))
        if not sets:
            return
        left_in_other_suits = [left[value] - 1 + (gone >> value & 1) for value in VALUES]
        stands = without(classes.every, boats) | classes.spread(contest.above_a_flush & sets)
        weights = flush_weights(classes, sets, left_in_other_suits).only(stands)
        self._count(losers, weights, -deals)
        winners = {winners: classes.spread(mask) for winners, mask in contest.by_winners(sets).items()}
        self._count(winners, weights, deals)

    def _count(self, groups: dict[Winners, Mask], weights: Weights, times: int) -> None:
        for winners, mask in groups.items():
            self.boards[winners] += times * weights.boards(mask)
