"""The low hand of a hi-lo game: five different values, none too high, with the ace as 1.

A set of values has a bit for each, from the ace up, so the better low is the smaller number:
6 4 3 2 A is 0b0101111, and beats 6 5 3 2 A, which is 0b0110111.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from fivecards.cards import DECK, VALUES, Card
from fivecards.poker.variants import Variant

_BIT = {card: 1 << VALUES.index(card[:-1]) for card in DECK}
_NO_LOW = 1 << len(VALUES)


def low_strength(hand: Sequence[Card], board: Sequence[Card], variant: Variant) -> int:
    """Higher wins, and 0 is no low."""
    return _NO_LOW - sum(parts) if (parts := _parts(hand, board, variant)) else 0


def strength_of_low(five: list[Card]) -> int:
    return _NO_LOW - sum(map(_BIT.__getitem__, five))


def low_five(hand: list[Card], board: list[Card], variant: Variant) -> list[Card] | None:
    """From the highest card down, with the ace last."""
    if not (parts := _parts(hand, board, variant)):
        return None
    chosen = {
        _BIT[card]: card
        for cards, values in zip((hand, board), parts, strict=True)
        for card in sorted(cards)  # of two cards of one value the later suit is shown, whatever their order
        if _BIT[card] & values
    }
    return [chosen[bit] for bit in sorted(chosen, reverse=True)]


def _parts(hand: Sequence[Card], board: Sequence[Card], variant: Variant) -> tuple[int, int] | None:
    if not variant.low or variant.must_use is None:
        return None
    allowed = (1 << variant.low) - 1
    held, shared = sum({*map(_BIT.__getitem__, hand)}), sum({*map(_BIT.__getitem__, board)})
    return _best_parts(held & allowed, shared & allowed, variant.must_use)


@cache  # there are 256 sets of the values up to 8, so this stays small
def _best_parts(held: int, shared: int, must_use: int) -> tuple[int, int] | None:
    """The values that the best low takes from the hand, and from the board."""
    own, rest = _subsets(held, must_use), _subsets(shared, 5 - must_use)
    return min(((some, more) for some in own for more in rest if not some & more), key=sum, default=None)


@cache
def _subsets(values: int, size: int) -> list[int]:
    bits = [1 << at for at in range(values.bit_length()) if values >> at & 1]
    return list(map(sum, combinations(bits, size)))
