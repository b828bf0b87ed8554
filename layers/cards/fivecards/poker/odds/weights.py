"""How many boards each class stands for, given the cards that are left."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from fivecards.poker.odds.classes import VALUES, Classes, Mask, either

_TWO_VALUES = list(combinations_with_replacement(VALUES, 2))


class Weights(NamedTuple):
    """A whole number for each class, in binary: plane `b` is the mask of the classes with bit `b` set."""

    planes: list[Mask]

    def boards(self, mask: Mask) -> int:
        return sum([(mask & plane).bit_count() << bit for bit, plane in enumerate(self.planes)])

    def only(self, mask: Mask) -> "Weights":
        return Weights([plane & mask for plane in self.planes])


def plain_weights(classes: Classes, left: list[int]) -> Weights:
    """The product, over the values, of C(cards left, cards drawn). `left` has a count for each value."""
    by_weight = {1: classes.plain.every}
    for value, cards in enumerate(left):
        so_far, by_weight = by_weight.items(), defaultdict(int)
        for count in range(min(cards, classes.to_come) + 1):
            drawn, ways = classes.plain.exactly[value, count], comb(cards, count)
            for weight, mask in so_far:
                if both := mask & drawn:
                    by_weight[weight * ways] |= both
    return Weights(
        [either([mask for weight, mask in by_weight.items() if weight & bit]) for bit in _bits(by_weight)]
    )


def flush_weights(classes: Classes, sets: Mask, left: list[int]) -> Weights:
    """The ways to draw the other cards from those `left` in other suits, for the classes with these sets."""
    for_two = [comb(left[a], 2) if a == b else left[a] * left[b] for a, b in _TWO_VALUES]
    ways = [1, *left, *for_two]  # in the order of `classes.others`
    return Weights([classes.cross(sets, [count & bit for count in ways]) for bit in _bits(ways)])


def _bits(weights: Iterable[int]) -> list[int]:
    return [1 << bit for bit in range(max(weights).bit_length())]
