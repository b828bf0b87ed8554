"""Who wins each of many showdowns. It takes one seat at a time, which leaves Python little to do for each.

A sample's hands and board are seldom seen again, so `valuing`, which keeps each hand's work, gains nothing.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, repeat
from operator import eq, itemgetter

from fivecards.cards import Card
from fivecards.poker.choosing import VALUE
from fivecards.poker.evaluation import code_of, scale_of
from fivecards.poker.kinds import bits_of, by_suits
from fivecards.poker.lows import low_strength
from fivecards.poker.odds.omaha import TRIPLES, scores_with_each_triple
from fivecards.poker.strength import descending, score_one_suit
from fivecards.poker.variants import Variant

Held = tuple[Card, ...]
_Strengths = list[list[int]]  # for each seat, in each showdown; higher wins
_Pick = Callable[[list[int]], tuple[int, ...]]

_TRIPLE_AT = {triple: place for place, triple in enumerate(TRIPLES)}


def judge(seats: list[list[Held]], boards: list[list[Card]], variant: Variant) -> Iterator[tuple[bool, ...]]:
    """For each board, whether each seat has the best high hand, and then whether each has the best low."""
    won = _best(_two_with_three(seats, boards) if variant.must_use else _any_five(seats, boards, variant))
    if variant.low:
        won += _best([list(map(low_strength, hands, boards, repeat(variant))) for hands in seats])
    return zip(*won, strict=True)


def _best(strengths: _Strengths) -> list[Iterator[bool]]:
    best = list(map(max, repeat(1), *strengths))  # no low is 0, and never wins
    return [map(eq, own, best) for own in strengths]


def _any_five(seats: list[list[Held]], boards: list[list[Card]], variant: Variant) -> _Strengths:
    ranking, totals = scale_of(variant).ranking, [sum(map(code_of, board)) for board in boards]
    return [
        [
            ranking(code_of(one) + code_of(other) + total)._strength
            for (one, other), total in zip(hands, totals, strict=True)
        ]
        for hands in seats
    ]


def _two_with_three(seats: list[list[Held]], boards: list[list[Card]]) -> _Strengths:
    """Each pair of values has a list of its scores, from which a board picks those of its ten triples."""
    picks = [itemgetter(*map(_TRIPLE_AT.__getitem__, combinations(_values(board), 3))) for board in boards]
    suited = [by_suits(bits_of(board)) for board in boards]
    suits = [[(suit, held) for suit, held in enumerate(each) if held.bit_count() >= 3] for each in suited]

    def score(hand: Held, pick: _Pick, flushes: list[tuple[int, int]]) -> int:
        scores = [max(pick(scores_with_each_triple(pair))) for pair in combinations(_values(hand), 2)]
        for suit, shared in flushes:
            pairs = _subsets(by_suits(bits_of(hand))[suit], 2)
            scores += [score_one_suit(pair | triple) for pair in pairs for triple in _subsets(shared, 3)]
        return max(scores)

    return [list(map(score, hands, picks, suits)) for hands in seats]


def _values(cards: Held | list[Card]) -> list[int]:
    return sorted(map(VALUE.__getitem__, cards))


@cache
def _subsets(values: int, size: int) -> list[int]:
    return list(map(sum, combinations([1 << value for value in descending(values)], size)))
