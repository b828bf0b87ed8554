"""Every meeting of two hold'em hands before the flop, from a table that `tools/preflop_table.py` writes.

The table has a row for each kind, in the order of `KINDS`: for each of `EVERY_HAND`, the wins and then the
ties of one hand of that kind against it, or zeros if they clash. They are little-endian integers of four
bytes, and the whole is packed by zlib.

Any other hand of the kind uses the same row, once the suits are renamed.

>>> from fivecards.poker.kinds import bits_of
>>> against({bits_of(["QS", "QD"]): 1})(bits_of(["AH", "KH"]))
(787966, 6732)
"""

import sys
import zlib
from array import array
from collections.abc import Callable
from functools import cache
from operator import mul
from pathlib import Path

from fivecards.poker.kinds import BEST_FIRST, EVERY_HAND, Bits, by_suits, kind_of, values_and_suits
from fivecards.poker.ranges import Range

PATH = Path(__file__).with_name("preflop.bin")
KINDS = sorted(BEST_FIRST)

_ROW = 2 * len(EVERY_HAND)
_ROW_AT = {kind: _ROW * place for place, kind in enumerate(KINDS)}
_COLUMN = {hand: place for place, hand in enumerate(EVERY_HAND)}


def against(theirs: Range) -> Callable[[Bits], tuple[int, int]]:
    """From a hand to its wins and ties, each times the other hand's weight and summed over the range."""

    @cache
    def columns(order: tuple[int, ...]) -> list[int]:
        return [_COLUMN[renamed(other, order)] for other in theirs]

    def wins_and_ties(hand: Bits) -> tuple[int, int]:
        start, places = _ROW_AT[kind_of(hand)], columns(own_suits_first(hand))
        wins, ties = (
            sum(map(mul, [row[place] for place in places], theirs.values()))
            for row in (_table()[first : start + _ROW : 2] for first in (start, start + 1))
        )
        return wins, ties

    return wins_and_ties


def own_suits_first(hand: Bits) -> tuple[int, ...]:
    """The order of suits that turns every hand of a kind into the one that has the row."""
    return tuple(dict.fromkeys((*values_and_suits(hand)[1], *range(4))))


def renamed(cards: Bits, order: tuple[int, ...]) -> Bits:
    suits = by_suits(cards)
    return suits[order[0]] | suits[order[1]] << 13 | suits[order[2]] << 26 | suits[order[3]] << 39


@cache
def _table() -> memoryview:
    table = array("I", zlib.decompress(PATH.read_bytes()))
    if sys.byteorder == "big":
        table.byteswap()
    return memoryview(table)
