"""Write the table that `fivecards.poker.odds.preflop` reads. It takes about two minutes.

Two hands meet in 47,008 ways once suits are renamed, and each is counted as two known hands are.
"""

import struct
import zlib
from functools import cache
from itertools import permutations

from fivecards import odds
from fivecards.poker.kinds import EVERY_HAND, Bits, cards_in, of_kind
from fivecards.poker.odds.preflop import KINDS, PATH, own_suits_first, renamed

_ORDERS = list(permutations(range(4)))


def row(kind: str) -> list[tuple[int, int]]:
    example = min(of_kind(kind))
    hand = renamed(example, own_suits_first(example))
    return [(0, 0) if hand & other else _wins_and_ties(hand, other) for other in EVERY_HAND]


def _wins_and_ties(hand: Bits, other: Bits) -> tuple[int, int]:
    namings = list(zip(_namings(hand), _namings(other), strict=True))
    meeting = min(map(sorted, namings))
    return _count(*meeting)[tuple(meeting) not in namings]


@cache
def _namings(hand: Bits) -> list[Bits]:
    return [renamed(hand, order) for order in _ORDERS]


@cache
def _count(*hands: Bits) -> list[tuple[int, int]]:
    return [(each.wins, each.ties) for each in odds(list(map(cards_in, hands))).results]


if __name__ == "__main__":
    counts = [count for kind in KINDS for both in row(kind) for count in both]
    PATH.write_bytes(zlib.compress(struct.pack(f"<{len(counts)}I", *counts), 9))
