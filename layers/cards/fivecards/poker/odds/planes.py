"""How many boards each class stands for, given the cards that are left."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import comb

from fivecards.poker.odds.classes import VALUES, Classes, Mask, either

Planes = list[Mask]  # a count for each class, in binary: plane `b` has the classes whose count has bit `b`

_TWO_VALUES = list(combinations_with_replacement(VALUES, 2))


def boards_in(mask: Mask, planes: Planes) -> int:
    return sum([(mask & plane).bit_count() << bit for bit, plane in enumerate(planes)])


def plain_planes(classes: Classes, left: list[int]) -> Planes:
    """The product, over the values, of C(cards left, cards drawn). `left` has a count for each value."""
    by_boards = {1: classes.plain.every}
    for value, cards in enumerate(left):
        so_far, by_boards = by_boards.items(), defaultdict(int)
        for count in range(min(cards, classes.to_come) + 1):
            drawn, ways = classes.plain.exactly[value, count], comb(cards, count)
            for boards, mask in so_far:
                if both := mask & drawn:
                    by_boards[boards * ways] |= both
    return [either([mask for boards, mask in by_boards.items() if boards & bit]) for bit in _bits(by_boards)]


def flush_planes(classes: Classes, sets: Mask, left: list[int]) -> Planes:
    """The ways to draw the other cards from those `left` in other suits, for the classes with these sets."""
    for_two = [comb(left[a], 2) if a == b else left[a] * left[b] for a, b in _TWO_VALUES]
    ways = [1, *left, *for_two]  # in the order of `classes.others`
    return [classes.cross(sets, [count & bit for count in ways]) for bit in _bits(ways)]


def _bits(counts: Iterable[int]) -> list[int]:
    return [1 << bit for bit in range(max(counts).bit_length())]
