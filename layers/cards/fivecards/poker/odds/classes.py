"""The boards that may come, in classes that are the same for every deal.

A plain class is a multiset of values, and ignores suits. A flush class is a set of values in one suit,
with a multiset of values for the 0 to 2 cards of other suits. The four suits take turns to use the same
flush classes. A mask is an integer with a bit for each class: the plain ones, then each block of flush ones.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

Mask = int

VALUES = range(13)


class Draws(NamedTuple):
    """Every multiset of values of one size, with a bit for each."""

    width: int
    exactly: dict[tuple[int, int], Mask]  # by a value, and how often it is drawn

    @property
    def every(self) -> Mask:
        return (1 << self.width) - 1

    def at_least(self, value: int, count: int) -> Mask:
        return sum(self.exactly.get((value, times), 0) for times in range(count, 6))


@cache
def _draws(size: int, most_of_each: int, values: int = len(VALUES)) -> Draws:
    """By Pascal's recursion: the draws with none of the top value, then those with one, and so on."""
    if not values:
        return Draws(0 if size else 1, {})
    width, exactly = 0, defaultdict[tuple[int, int], Mask](int)
    for count in range(min(size, most_of_each) + 1):
        rest = _draws(size - count, most_of_each, values - 1)
        for key, mask in rest.exactly.items():
            exactly[key] |= mask << width
        exactly[values - 1, count] = rest.every << width
        width += rest.width
    return Draws(width, dict(exactly))


class Block(NamedTuple):
    """The flush classes with one number of suited cards: a row of sets for each draw of the others."""

    sets: Draws
    others: Draws
    first_set: int  # in a mask of sets
    first_class: int

    @property
    def row_bytes(self) -> int:
        return (self.sets.width + 7) // 8

    def cross(self, sets: Mask, others: Mask) -> Mask:
        """The classes that have one of these sets and one of these draws of the other cards."""
        row = sets >> self.first_set & self.sets.every
        if not (row and others):
            return 0
        rows = {"0": bytes(self.row_bytes), "1": row.to_bytes(self.row_bytes)}
        return int.from_bytes(b"".join(map(rows.__getitem__, f"{others:b}"))) << self.first_class


class Classes:
    """The classes for a number of cards to come.

    Who has the best flush depends on the set alone, so sets have short masks of their own.
    """

    def __init__(self, to_come: int) -> None:
        self.plain = _draws(to_come, 4)
        self.blocks: list[Block] = []
        first_set, first_class = 0, self.plain.width
        for others in range(min(to_come, 2) + 1):  # the largest block is last, so most masks can be short
            block = Block(_draws(to_come - others, 1), _draws(others, 4), first_set, first_class)
            self.blocks.append(block)
            first_set += block.sets.width
            first_class += 8 * block.row_bytes * block.others.width
        self.to_come = to_come
        self.every_set = (1 << first_set) - 1
        self.every = self.plain.every | self.spread(self.every_set)
        self.sets_with = [
            sum(block.sets.at_least(value, 1) << block.first_set for block in self.blocks) for value in VALUES
        ]
        self._at_least = [[self._find(value, count) for count in range(1, 5)] for value in VALUES]

    def at_least(self, value: int, count: int) -> Mask:
        """The classes that bring at least `count` cards of a value."""
        return self._at_least[value][count - 1] if count > 0 else self.every

    def suited(self, known: int) -> list[Mask]:
        """For each value, the sets with which it is there in the suit, given a set of `known` values."""
        return [self.every_set if known >> value & 1 else self.sets_with[value] for value in VALUES]

    def spread(self, sets: Mask) -> Mask:
        """The flush classes that have one of these sets."""
        return sum(block.cross(sets, block.others.every) for block in self.blocks)

    def _find(self, value: int, count: int) -> Mask:
        mask = self.plain.at_least(value, count)
        for block in self.blocks:
            mask |= block.cross(self.every_set, block.others.at_least(value, count))
            mask |= block.cross(self.sets_with[value], block.others.at_least(value, count - 1))
        return mask


classes_for = cache(Classes)
