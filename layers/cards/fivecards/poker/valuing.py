"""Value one hand on board after board, in any variant. Nothing is checked here, and no card is named."""

from collections.abc import Callable, Sequence
from itertools import combinations

from fivecards.cards import Card
from fivecards.poker.evaluation import SUIT_BITS, VALUE_BITS, code_of, scale_of
from fivecards.poker.lows import low_strength
from fivecards.poker.variants import Variant

Worth = tuple[int, int]  # the high hand's `strength`, and the low's or 0; in each, higher wins
Valuer = Callable[[Sequence[Card]], Worth]


def valuer(hand: Sequence[Card], variant: Variant) -> Valuer:
    """A function from a board of 3 to 5 cards to the hand's worth. It is cheap to make, and gains with use.

    >>> from fivecards.poker.variants import variant_named
    >>> worth = valuer(["AH", "2D", "KC", "KS"], variant_named("omaha8"))
    >>> high, low = worth(["KD", "7S", "4C", "3H", "10D"])
    >>> high, low > 0
    (5755, True)
    """
    if variant.must_use is not None:
        return _with_some_hole_cards(hand, variant, variant.must_use)
    held, ranking = sum(map(code_of, hand)), scale_of(variant).ranking
    return lambda board: (ranking(sum(map(code_of, board), held))._strength, 0)


def _with_some_hole_cards(hand: Sequence[Card], variant: Variant, must_use: int) -> Valuer:
    """Omaha has 60 ways to choose five cards, so each board's work is kept for the boards that are like it.

    Flushes aside, only a board's values matter, and 6,175 patterns cover all boards of five. A flush
    depends only on the board's cards of its suit.
    """
    scale, codes, from_board = scale_of(variant), list(map(code_of, hand)), 5 - must_use
    known, without_flush = scale.by_pattern.get, scale.without_flush
    parts = list(map(sum, combinations(codes, must_use)))
    suits = [suit for suit in SUIT_BITS if (sum(codes) & suit).bit_count() >= must_use]
    by_values: dict[int, Worth] = {}
    by_suited: dict[int, int] = {}

    def of_values(board: Sequence[Card]) -> Worth:
        fives = [
            part + rest for rest in map(sum, combinations(map(code_of, board), from_board)) for part in parts
        ]
        high = max([(known(five & VALUE_BITS) or without_flush(five))._strength for five in fives])
        return high, low_strength(hand, board, variant)

    def of_flush(board: Sequence[Card], suit: int) -> int:
        own = [part for part in parts if (part & suit).bit_count() == must_use]
        rests = map(sum, combinations([code for code in map(code_of, board) if code & suit], from_board))
        return max([scale.ranking(part + rest)._strength for rest in rests for part in own])

    def worth(board: Sequence[Card]) -> Worth:
        total = sum(map(code_of, board))
        high, low = by_values.get(values := total & VALUE_BITS) or by_values.setdefault(
            values, of_values(board)
        )
        for suit in suits:
            if (suited := total & suit).bit_count() >= from_board:
                high = max(high, by_suited.get(suited) or by_suited.setdefault(suited, of_flush(board, suit)))
        return high, low

    return worth
