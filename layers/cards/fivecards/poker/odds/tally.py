"""Add up the boards that each set of winners takes, in whole numbers."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from fivecards.poker.odds import holdem, omaha
from fivecards.poker.odds.classes import VALUES, Classes, Mask, Values, classes_for, either, without
from fivecards.poker.odds.contest import Contest, Winners
from fivecards.poker.odds.deals import BOARD, HANDS, Alike
from fivecards.poker.odds.weights import Weights, flush_weights, plain_weights
from fivecards.poker.strength import descending


class Rules(NamedTuple):
    """A game's two contests. Each takes the board and the hands."""

    by_values: Callable[[Classes, Values, tuple[Values, ...]], Contest]
    by_suit: Callable[[Classes, int, tuple[int, ...]], Contest]


_RULES = {"holdem": Rules(holdem.by_values, holdem.by_suit), "omaha": Rules(omaha.by_values, omaha.by_suit)}


class ByValues(NamedTuple):
    """What the first contest leaves for those of the suits."""

    left: list[int]  # the cards of each value that may still come
    winners: dict[Winners, Mask]
    open_to_a_flush: Mask


class Tally:
    """Counts every board as if there were no flushes, then moves those that a flush decides."""

    def __init__(self, game: str, to_come: int) -> None:
        self.boards = Counter[Winners]()
        self._rules = _RULES[game]
        self._classes = classes_for(to_come)

    def add(self, alike: Alike) -> None:
        classes = self._classes
        board, hands = alike.values[BOARD], alike.values[HANDS]
        known = Counter(chain(*alike.values))
        left = [4 - known[value] for value in VALUES]
        contest = self._rules.by_values(classes, board, hands)
        winners = contest.by_winners(classes.every)
        self._count(winners, plain_weights(classes, left), alike.deals)

        by_values = ByValues(left, winners, open_to_a_flush=without(classes.every, contest.above_a_flush))
        for suit, deals in alike.suits.items():
            if suit[BOARD].bit_count() + classes.to_come >= 3:
                self._move_flushes(by_values, suit, deals)

    def _move_flushes(self, by_values: ByValues, suit: tuple[int, ...], deals: int) -> None:
        """Where a flush in this suit stands, take the winners by values off, and add the flush's."""
        classes = self._classes
        contest = self._rules.by_suit(classes, suit[BOARD], suit[HANDS])
        gone = either(suit)
        impossible = either(classes.sets_with[value] for value in descending(gone))
        if not (sets := without(either(contest.won), impossible)):
            return
        left_in_other_suits = [left - 1 + (gone >> value & 1) for value, left in enumerate(by_values.left)]
        stands = by_values.open_to_a_flush | classes.spread(contest.above_a_flush & sets)
        weights = flush_weights(classes, sets, left_in_other_suits).only(stands)
        winners = {winners: classes.spread(mask) for winners, mask in contest.by_winners(sets).items()}
        self._count(by_values.winners, weights, -deals)
        self._count(winners, weights, deals)

    def _count(self, groups: dict[Winners, Mask], weights: Weights, times: int) -> None:
        for winners, mask in groups.items():
            self.boards[winners] += times * weights.boards(mask)
