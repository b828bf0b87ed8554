"""The boards that may come, in classes that are the same for every deal.

A plain class is a multiset of values, and ignores suits. A flush class is a set of values in one suit,
with a multiset of values for the 0 to 2 cards of other suits. The four suits take turns to use the same
flush classes. A mask is an integer with a bit for each class: the plain ones, then each block of flush ones.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, reduce
from itertools import combinations_with_replacement, islice
from operator import or_
from typing import NamedTuple

Mask = int
Values = tuple[int, ...]  # of some cards

VALUES = range(13)


def either(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


def without(mask: Mask, unwanted: Mask) -> Mask:
    return mask ^ mask & unwanted  # `& ~` would copy both into two's complement


class Draws(NamedTuple):
    """Every multiset of values of one size, with a bit for each."""

    width: int
    exactly: dict[tuple[int, int], Mask]  # by a value, and how often it is drawn

    @property
    def every(self) -> Mask:
        return (1 << self.width) - 1

    def at_least(self, value: int, count: int) -> Mask:
        return either(self.exactly.get((value, times), 0) for times in range(count, 5))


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
    first_set: int  # in a mask of sets
    others: list[Values]

    def row(self, sets: Mask) -> bytes:
        return (sets >> self.first_set & self.sets.every).to_bytes((self.sets.width + 7) // 8, "little")


class Classes:
    """The classes for a number of cards to come.

    Who has the best flush depends on the set alone, so sets have short masks of their own.
    """

    def __init__(self, to_come: int) -> None:
        self.to_come = to_come
        self.plain = _draws(to_come, 4)
        self._blocks: list[Block] = []
        sets = 0
        for size in range(min(to_come, 2) + 1):  # the largest block is last, so that most masks are short
            others = list(combinations_with_replacement(VALUES, size))
            self._blocks.append(Block(_draws(to_come - size, 1), sets, others))
            sets += self._blocks[-1].sets.width
        self.others = [others for block in self._blocks for others in block.others]
        self.every_set = (1 << sets) - 1
        self.every = self.plain.every | self.spread(self.every_set)
        self.sets_with = [
            either(block.sets.at_least(value, 1) << block.first_set for block in self._blocks)
            for value in VALUES
        ]
        self._at_least = [self._find(value) for value in VALUES]

    def at_least(self, value: int, count: int) -> Mask:
        """The classes that bring at least `count` cards of a value."""
        return self._at_least[value][count - 1] if count > 0 else self.every

    def suited(self, known: int) -> list[Mask]:
        """For each value, the sets with which it is there in the suit, given a set of `known` values."""
        return [self.every_set if known >> value & 1 else self.sets_with[value] for value in VALUES]

    def spread(self, sets: Mask) -> Mask:
        """The flush classes that have one of these sets."""
        return self._joined([block.row(sets) * len(block.others) for block in self._blocks]) if sets else 0

    def cross(self, sets: Mask, wanted: Iterable[int]) -> Mask:
        """Those of `spread(sets)` whose other cards are wanted, by a flag for each of `self.others`."""
        rows, flags = [], iter(wanted)
        for block in self._blocks:
            row = block.row(sets)
            blank = bytes(len(row))
            rows += [row if flag else blank for flag in islice(flags, len(block.others))]
        return self._joined(rows)

    def _joined(self, rows: list[bytes]) -> Mask:
        return int.from_bytes(b"".join(rows), "little") << self.plain.width

    def _find(self, value: int) -> list[Mask]:
        """The classes with at least one card of a value, at least two, three and four."""
        once, twice = (
            self.cross(self.every_set, [others.count(value) >= count for others in self.others])
            for count in (1, 2)
        )
        suited = self.spread(self.sets_with[value])
        flush = (suited | once, suited & once | twice, suited & twice, 0)
        return [self.plain.at_least(value, count) | mask for count, mask in enumerate(flush, start=1)]


classes_for = cache(Classes)
