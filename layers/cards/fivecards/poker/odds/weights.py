"""How many boards each class stands for, given the cards that are left."""

from collections import defaultdict
from itertools import zip_longest
from math import comb
from typing import NamedTuple

from fivecards.poker.odds.classes import Classes, Draws, Mask


class Weights(NamedTuple):
    """A whole number for each class, in binary: plane `b` is the mask of the classes with bit `b` set."""

    planes: list[Mask]

    def boards(self, mask: Mask) -> int:
        return sum([(mask & plane).bit_count() << bit for bit, plane in enumerate(self.planes)])

    def only(self, mask: Mask) -> "Weights":
        return Weights([plane & mask for plane in self.planes])


def plain_weights(classes: Classes, left: list[int]) -> Weights:
    """`left` says how many cards of each value are still to be had."""
    return Weights(_ways_to_draw(classes.plain, left))


def flush_weights(classes: Classes, sets: Mask, left_in_other_suits: list[int]) -> Weights:
    """The weights of the flush classes that have one of these sets. All other classes weigh nothing."""
    by_block = [
        [block.cross(sets, plane) for plane in _ways_to_draw(block.others, left_in_other_suits)]
        for block in classes.blocks
        if sets >> block.first_set & block.sets.every
    ]
    return Weights([sum(parts) for parts in zip_longest(*by_block, fillvalue=0)])


def _ways_to_draw(draws: Draws, left: list[int]) -> list[Mask]:
    """The planes of the product, over the values, of C(cards left, cards drawn)."""
    by_weight = {1: draws.every}
    for value, cards in enumerate(left):
        so_far, by_weight = by_weight.items(), defaultdict(int)
        for count in range(cards + 1):
            if drawn := draws.exactly.get((value, count)):
                ways = comb(cards, count)
                for weight, mask in so_far:
                    if both := mask & drawn:
                        by_weight[weight * ways] |= both
    bits = range(max(by_weight, default=0).bit_length())
    return [sum([mask for weight, mask in by_weight.items() if weight >> bit & 1]) for bit in bits]
