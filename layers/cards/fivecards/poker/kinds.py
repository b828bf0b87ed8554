"""Hold'em's 1,326 hands, and their 169 kinds, such as `AKs`.

A set of cards is an integer here, with 13 bits for each suit, so two hands clash just when `&` finds a bit.

>>> hand = bits_of(["AH", "KH"])
>>> kind_of(hand), hand in of_kind("AKs"), len(of_kind("AKo")), cards_in(hand)
('AKs', True, 12, ['AH', 'KH'])
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, combinations, product
from operator import or_

from fivecards.cards import DECK, Card
from fivecards.poker.choosing import SUIT, VALUE
from fivecards.poker.strength import ALL_VALUES, descending

Bits = int  # a set of cards

LETTERS = "23456789TJQKA"
BIT = {card: 1 << 13 * SUIT[card] + VALUE[card] for card in DECK}
_CARD_AT = sorted(DECK, key=BIT.__getitem__)
EVERY_HAND = tuple(map(sum, combinations(sorted(BIT.values()), 2)))

# By equity against a random hand before the flop. A test holds this order to the table of `odds/preflop.py`.
BEST_FIRST = """
AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo 55 QJs K9s
A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s K8o Q8s A3o K5s J9s Q9o
JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s
T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s
J4o T6o 95s T3s 76s J3o 87o T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o
64s 83s 94o 75o 82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o
72o 52o 62o 42o 32o
""".split()  # noqa: SIM905


def bits_of(cards: Iterable[Card]) -> Bits:
    return sum(map(BIT.__getitem__, cards))


def cards_in(cards: Bits) -> list[Card]:
    return [_CARD_AT[place] for place in descending(cards)]


def by_suits(cards: Bits) -> list[int]:
    """The set of values in each suit."""
    return [cards & ALL_VALUES, cards >> 13 & ALL_VALUES, cards >> 26 & ALL_VALUES, cards >> 39]


def values_in(cards: Bits) -> tuple[int, ...]:
    """From the lowest up, with repeats."""
    return tuple(sorted([place % 13 for place in descending(cards)]))


def values_and_suits(hand: Bits) -> tuple[tuple[int, int], tuple[int, int]]:
    """Both with the higher card first."""
    (high, first), (low, second) = sorted([(at % 13, at // 13) for at in descending(hand)], reverse=True)
    return (high, low), (first, second)


def hand_of(values: tuple[int, int], suits: tuple[int, ...]) -> Bits:
    return 1 << 13 * suits[0] + values[0] | 1 << 13 * suits[1] + values[1]


def kind_of(hand: Bits) -> str:
    (high, low), (first, second) = values_and_suits(hand)
    return LETTERS[high] + LETTERS[low] + ("" if high == low else "s" if first == second else "o")


@cache
def of_kind(kind: str) -> frozenset[Bits]:
    """`AK` is both `AKs` and `AKo`."""
    values = LETTERS.index(kind[0]), LETTERS.index(kind[1])
    hands = [hand_of(values, suits) for suits in product(range(4), repeat=2) if _fits(kind[2:], *suits)]
    return frozenset(hand for hand in hands if hand.bit_count() == 2)


def best_hands(at_least: int) -> frozenset[Bits]:
    """Whole kinds, from the best down, until there are so many hands."""
    return _best_so_far()[bisect_left(_best_so_far(), at_least, key=len)]


@cache
def _best_so_far() -> list[frozenset[Bits]]:
    return list(accumulate(map(of_kind, BEST_FIRST), or_, initial=frozenset[Bits]()))


def _fits(suffix: str, first: int, second: int) -> bool:
    return suffix in ("", "s" if first == second else "o")
