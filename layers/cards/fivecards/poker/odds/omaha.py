"""The contests of Omaha, where exactly two hole cards count with exactly three of the board.

Each triple of board values offers each player a score, with their best pair. The classes then go to the
highest offer whose triple they contain.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement

from fivecards.poker.odds.classes import VALUES, Classes, Mask, Values
from fivecards.poker.odds.contest import Contest
from fivecards.poker.strength import FULL_HOUSE, descending, score_mixed_suits, score_one_suit

Offers = dict[int, list[tuple[int, Mask]]]  # by score: a player, and where they can make it

_TRIPLES = list(combinations_with_replacement(VALUES, 3))
_score_one_suit = cache(score_one_suit)


def by_values(classes: Classes, board: Values, hands: tuple[Values, ...]) -> Contest:
    once, twice, thrice = (
        [classes.at_least(value, count - board.count(value)) for value in VALUES] for count in (1, 2, 3)
    )
    containing = [
        thrice[b]
        if a == c
        else twice[b] & once[c if a == b else a]
        if b in (a, c)
        else once[a] & once[b] & once[c]
        for a, b, c in _TRIPLES
    ]
    offers: Offers = defaultdict(list)
    for player, hand in enumerate(hands):
        best = map(max, *map(_scores_with_each_triple, combinations(hand, 2)))
        for score, mask in zip(best, containing, strict=True):
            if mask:
                offers[score].append((player, mask))
    return _hand_out(offers, len(hands), classes.every)


def by_suit(classes: Classes, board: int, hands: tuple[int, ...]) -> Contest:
    has = classes.suited(board)
    offers: Offers = defaultdict(list)
    for player, hand in enumerate(hands):
        if pairs := [1 << a | 1 << b for a, b in combinations(descending(hand), 2)]:
            for a, b, c in combinations([value for value in VALUES if not hand >> value & 1], 3):
                if mask := has[a] & has[b] & has[c]:
                    triple = 1 << a | 1 << b | 1 << c
                    offers[max([_score_one_suit(pair | triple) for pair in pairs])].append((player, mask))
    return _hand_out(offers, len(hands), classes.every_set)


def _hand_out(offers: Offers, players: int, every: Mask) -> Contest:
    won, undecided, above_a_flush = [0] * players, every, 0
    for score in sorted(offers, reverse=True):
        decided = 0
        for player, mask in offers[score]:
            if share := mask & undecided:
                won[player] |= share
                decided |= share
        if decided:
            undecided ^= decided
            if score >= FULL_HOUSE:
                above_a_flush |= decided
    return Contest(won, above_a_flush)


@cache
def _scores_with_each_triple(pair: Values) -> list[int]:
    return [_score(tuple(sorted(pair + triple))) for triple in _TRIPLES]


@cache
def _score(values: Values) -> int:
    suits = [0] * 4
    for place, value in enumerate(values):  # equal values are adjacent, so they get different suits
        suits[place % 4] |= 1 << value
    return score_mixed_suits(*suits)
