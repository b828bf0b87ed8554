"""The contests of Omaha, where exactly two hole cards count with exactly three of the board.

Each triple of board values offers each player a score, with their best pair. The classes then go to the
highest offer whose triple they contain.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement, compress, groupby

from fivecards.poker.kinds import cards_in
from fivecards.poker.lows import low_strength
from fivecards.poker.odds.classes import VALUES, Classes, Mask, Values, either
from fivecards.poker.odds.winners import WinMasks
from fivecards.poker.strength import ROYAL_FLUSH, descending, rank_of, score_mixed_suits, score_one_suit
from fivecards.poker.variants import Variant

Offers = dict[int, list[tuple[int, Mask]]]  # by score: a player, and where they can make it

TRIPLES = list(combinations_with_replacement(VALUES, 3))
_score_one_suit = cache(score_one_suit)


def by_values(classes: Classes, board: Values, hands: tuple[Values, ...]) -> WinMasks:
    once, twice, thrice = (
        [classes.at_least(value, count - board.count(value)) for value in VALUES] for count in (1, 2, 3)
    )
    containing = [
        thrice[b]
        if a == c
        else twice[b] & once[c if a == b else a]
        if b in (a, c)
        else once[a] & once[b] & once[c]
        for a, b, c in TRIPLES
    ]
    offers: Offers = defaultdict(list)
    for player, hand in enumerate(hands):
        possible = [compress(scores_with_each_triple(pair), containing) for pair in combinations(hand, 2)]
        for score, mask in zip(map(max, *possible), filter(None, containing), strict=True):
            offers[score].append((player, mask))
    return _hand_out(offers, len(hands), classes.every)


def by_suit(classes: Classes, board: int, hands: tuple[int, ...]) -> WinMasks:
    has = classes.suited(board)
    offers: Offers = defaultdict(list)
    for player, hand in enumerate(hands):
        if pairs := [1 << a | 1 << b for a, b in combinations(descending(hand), 2)]:
            for a, b, c in combinations([value for value in VALUES if not hand >> value & 1], 3):
                if mask := has[a] & has[b] & has[c]:
                    triple = 1 << a | 1 << b | 1 << c
                    score = max([_score_one_suit(pair | triple) for pair in pairs])
                    offers[score].append((player, mask))
    return _hand_out(offers, len(hands), classes.every_set)


def by_lows(classes: Classes, board: Values, hands: tuple[Values, ...], variant: Variant) -> list[Mask]:
    """For each player, where they have the best low or share it."""
    once = [classes.at_least(value, 1 - board.count(value)) for value in VALUES]
    held = [cards_in(either(1 << value for value in hand)) for hand in hands]  # any suit will do
    offers: Offers = defaultdict(list)
    for a, b, c in combinations(VALUES, 3):
        if mask := once[a] & once[b] & once[c]:
            triple = cards_in(1 << a | 1 << b | 1 << c)
            for player, hand in enumerate(held):
                if low := low_strength(hand, triple, variant):
                    offers[low].append((player, mask))
    return _hand_out(offers, len(hands), classes.every).won


def _hand_out(offers: Offers, players: int, every: Mask) -> WinMasks:
    won, undecided, ranks = [0] * players, every, {}
    for rank, scores in groupby(sorted(offers, reverse=True), _rank_or_royal):
        before = undecided
        for score in scores:
            decided = 0
            for player, mask in offers[score]:
                if share := mask & undecided:
                    won[player] |= share
                    decided = decided | share if decided else share  # `0 |` would copy it
            if decided:
                undecided ^= decided
        ranks[rank] = before ^ undecided
    return WinMasks(won, ranks)


def _rank_or_royal(score: int) -> int:
    return score if score == ROYAL_FLUSH else rank_of(score)


@cache
def scores_with_each_triple(pair: Values) -> list[int]:
    return [_score(tuple(sorted(pair + triple))) for triple in TRIPLES]


@cache
def _score(values: Values) -> int:
    suits = [0] * 4
    for place, value in enumerate(values):  # equal values are adjacent, so they get different suits
        suits[place % 4] |= 1 << value
    return score_mixed_suits(*suits)
