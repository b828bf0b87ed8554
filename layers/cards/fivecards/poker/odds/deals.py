"""The deals that the players' ranges allow."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import reduce
from itertools import islice
from operator import itemgetter, or_
from typing import NamedTuple

from fivecards.cards import Card
from fivecards.errors import DuplicateCard, TooLarge
from fivecards.poker.choosing import SUIT, VALUE
from fivecards.poker.odds.classes import Values
from fivecards.poker.ranges import Range
from fivecards.poker.strength import ALL_VALUES

_MERGED_AT_ONCE = 50_000  # which bounds the memory


class Holding(NamedTuple):
    """Some cards, as their values and as the set of values in each suit."""

    values: Values
    clubs: int
    diamonds: int
    hearts: int
    spades: int


Deal = tuple[Holding, ...]  # the board, the dead cards, then the hands
BOARD = 0
HANDS = slice(2, None)


class Alike(NamedTuple):
    """Deals that differ only in their suits. Each tuple is in the order of a `Deal`.

    A flush depends on one suit alone, so `suits` counts how the deals look in each suit, whatever its name.
    """

    values: tuple[Values, ...]
    suits: Counter[tuple[int, ...]]

    @property
    def deals(self) -> int:
        return self.suits.total() // 4


class Deals:
    """Counts the deals at once, and refuses if there are none or more than `limit`.

    A set of cards is an integer here, with 13 bits for each suit.
    """

    def __init__(self, board: list[Card], dead: list[Card], ranges: list[Range], limit: int) -> None:
        seats = [_options([board]), _options([dead]), *map(_options, ranges)]
        order = sorted(range(len(seats)), key=lambda seat: len(seats[seat]))  # a clash then shows early
        self._steps = [seats[seat] for seat in order]
        self._in_seat_order: Callable[[Deal], Deal] = itemgetter(*map(order.index, range(len(seats))))
        reach = [reduce(or_, options) for options in self._steps]
        self._wanted_from = [reduce(or_, reach[step:]) for step in range(len(reach))]
        self._counted: dict[tuple[int, int], int] = {}
        self._limit = limit
        self._tries_left = 4 * limit + 500_000  # ranges that overlap could hide their few deals for hours
        self.count = self._ways(0, 0)
        if not self.count:
            raise DuplicateCard("These ranges leave no possible deal: some card would appear twice.")

    def merged(self) -> Iterator[Alike]:
        deals = self._each(0, 0, ())
        while True:
            suits_by_values = defaultdict[tuple[Values, ...], list[tuple[int, ...]]](list)
            for deal in islice(deals, _MERGED_AT_ONCE):
                values, *suits = zip(*deal, strict=True)
                suits_by_values[values] += suits
            if not suits_by_values:
                return
            yield from (Alike(values, Counter(suits)) for values, suits in suits_by_values.items())

    def _ways(self, step: int, used: int) -> int:
        """The ways to finish a deal from this step on."""
        if step == len(self._steps):
            return 1
        used &= self._wanted_from[step]
        if (ways := self._counted.get((step, used))) is None:
            ways = self._counted[step, used] = self._count(step, used)
        return ways

    def _count(self, step: int, used: int) -> int:
        free = [cards for cards in self._steps[step] if not cards & used]
        self._tries_left -= len(self._steps[step])
        if self._tries_left < 0:
            raise TooLarge("These ranges overlap too much to count their deals. Narrow them, or give fewer.")
        if step == len(self._steps) - 1:
            return self._within_limit(len(free))
        ways = 0
        for cards in free:
            ways = self._within_limit(ways + self._ways(step + 1, used | cards))
        return ways

    def _within_limit(self, ways: int) -> int:
        if ways > self._limit:
            raise TooLarge(f"These ranges allow more than {self._limit:,} deals. Narrow them, or give fewer.")
        return ways

    def _each(self, step: int, used: int, deal: Deal) -> Iterator[Deal]:
        last = step == len(self._steps) - 1
        for cards, holding in self._steps[step].items():
            if cards & used:
                continue
            if last:
                yield self._in_seat_order((*deal, holding))
            elif self._ways(step + 1, used | cards):
                yield from self._each(step + 1, used | cards, (*deal, holding))


def _options(choices: Collection[Collection[Card]]) -> dict[int, Holding]:
    """By their sets of cards, with equal values side by side."""
    options = {}
    for cards in choices:
        bits = sum([1 << 13 * SUIT[card] + VALUE[card] for card in cards])
        values = tuple(sorted([VALUE[card] for card in cards]))
        options[bits] = Holding(values, *[bits >> shift & ALL_VALUES for shift in (0, 13, 26, 39)])
    return dict(sorted(options.items(), key=lambda option: option[1]))
