"""What cards are worth in 5 CARDS, and what can be dropped from a hand."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, groupby

from fivecards.cards import DECK, JOKER, VALUES, Card

DECLARING_LIMIT = 10
POINTS = {JOKER: 0} | {card: VALUES.index(card[:-1]) + 1 for card in DECK}

_ORDER = {card: place for place, card in enumerate(POINTS)}


def points(cards: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, cards))


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By ascending points, then clubs, diamonds, hearts, spades."""
    return sorted(cards, key=_ORDER.__getitem__)


def groups(hand: Iterable[Card]) -> list[list[Card]]:
    """The cards of each value in a hand, lowest value first."""
    return [list(group) for _, group in groupby(in_order(hand), POINTS.__getitem__)]


def heaviest_group(hand: Iterable[Card]) -> list[Card]:
    """The group with the most points; of equal groups, the one of higher value."""
    return max(reversed(groups(hand)), key=points)


def drops(hand: Iterable[Card]) -> list[list[Card]]:
    return [list(drop) for group in groups(hand) for drop in drops_from(tuple(group))]


@cache
def drops_from(group: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    """Every different drop that the cards of one value allow."""
    sizes = range(1, len(group) + 1)
    return tuple(dict.fromkeys(drop for size in sizes for drop in combinations(group, size)))
