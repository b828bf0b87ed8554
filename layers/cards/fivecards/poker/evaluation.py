"""Rank poker hands.

Each card has an integer code, and the sum of a hand's codes says all that matters about it:

    bits 0-38     3 bits a value, which count the cards of that value
    bits 39-62    6 bits a suit; a card adds 7, so the top bit is set from the fifth card on
    bits 63 up    1 bit a card; a repeated card carries, which leaves too few bits set

Hands with the same values share a ranking unless they are flushes, so each pattern is worked out
once, when it is first met.
"""

from fivecards.cards import DECK, JOKER, SUITS, VALUES, Card, Cards, parse
from fivecards.errors import DuplicateCard, InvalidCard, WrongCardCount
from fivecards.poker.ranking import Ranking, best_of_mixed_suits, best_of_one_suit

_SUITS_AT = 39
_CARDS_AT = 63
_ALL_VALUES = (1 << 13) - 1
_FLUSH_BITS = sum(32 << _SUITS_AT + 6 * suit for suit in range(4))
_PATTERN_BITS = (1 << _SUITS_AT) - 1 | _FLUSH_BITS
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")

_VALUE = {card: (VALUES.index(card[:-1]) - 1) % 13 for card in DECK}  # the two is 0, the ace 12
_HIGH_SUITS_FIRST = {card: -SUITS.index(card[-1]) for card in DECK}


def _code(value: int, suit: int) -> int:
    return (1 << 3 * value) + (7 << _SUITS_AT + 6 * suit) + (1 << _CARDS_AT + 13 * suit + value)


_CODES = {card: _code(value, SUITS.index(card[-1])) for card, value in _VALUE.items()}
_CODES |= {"T" + suit: _CODES["10" + suit] for suit in SUITS}
_CODES |= {spelt: code for card, code in _CODES.items() for spelt in (card.lower(), card.capitalize())}

_by_pattern: dict[int, Ranking] = {}  # at most 73,775 patterns of five, six and seven cards


def rank(hand: Cards, board: Cards | None = None) -> Ranking:
    """Rank five cards, or the best five of the five to seven that `hand` and `board` hold together.

    Raises a `ValueError` that says what is wrong with the cards.
    """
    codes = _CODES
    try:  # Five or seven plainly written cards need no parser; anything else raises here.
        if board is None:
            a, b, c, d, e = str.split(hand)  # type: ignore[arg-type]
            total = codes[a] + codes[b] + codes[c] + codes[d] + codes[e]
            plain = (total >> _CARDS_AT).bit_count() == 5
        else:
            a, b, c, d, e, f, g = str.split(hand + " " + board)  # type: ignore[operator]
            total = codes[a] + codes[b] + codes[c] + codes[d] + codes[e] + codes[f] + codes[g]
            plain = (total >> _CARDS_AT).bit_count() == 7 and board.strip() != ""  # type: ignore[union-attr]
    except (KeyError, TypeError, ValueError):
        plain = False
    if not plain:
        return evaluate(combine(read(hand), [] if board is None else read(board)))
    return _by_pattern.get(total & _PATTERN_BITS) or _work_out(total)


def read(written: object) -> list[Card]:
    """Read cards that come from one deck with no jokers."""
    cards = parse(written, at_most=len(DECK) + 1)
    if JOKER in cards:
        raise InvalidCard("'JOKER' is not a poker card. Use the 52 cards of a deck.")
    if len(cards) > len(DECK):
        raise WrongCardCount("A hand is five cards, but this is more than a whole deck.")
    refuse_repeats(cards)
    return cards


def refuse_repeats(cards: list[Card]) -> None:
    if len(set(cards)) < len(cards):
        repeated = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise DuplicateCard(f"{repeated} appears twice.")


def combine(hand: list[Card], board: list[Card]) -> list[Card]:
    """The five to seven different cards that a player may choose from."""
    cards = hand + board
    if board:
        refuse_repeats(cards)
        if not 5 <= len(cards) <= 7:
            raise WrongCardCount(f"The hand and the board must hold 5 to 7 cards together, not {len(cards)}.")
    elif len(cards) != 5:
        advice = " To rank the best five of up to seven, give some as the board." if len(cards) > 5 else ""
        raise WrongCardCount(f"A hand must be 5 cards, not {len(cards)}.{advice}")
    return cards


def evaluate(cards: list[Card]) -> Ranking:
    """Rank cards that `combine` has accepted."""
    total = sum(map(_CODES.__getitem__, cards))
    return _by_pattern.get(total & _PATTERN_BITS) or _work_out(total)


def best_five(cards: list[Card], ranking: Ranking) -> list[Card]:
    """The five of `cards` that make `ranking`, the most significant first."""
    left = sorted(cards, key=_HIGH_SUITS_FIRST.__getitem__)
    if ranking._suit:
        left = [card for card in left if card[-1] == SUITS[_SUIT_NAMES.index(ranking._suit)]]
    if len(ranking._values) == 5:  # one card of each value
        left = list({_VALUE[card]: card for card in reversed(left)}.values())
    return [card for value in ranking._values for card in left if _VALUE[card] == value][:5]


def _work_out(total: int) -> Ranking:
    held = total >> _CARDS_AT
    by_suit = (held & _ALL_VALUES, held >> 13 & _ALL_VALUES, held >> 26 & _ALL_VALUES, held >> 39)
    if flush := total & _FLUSH_BITS:
        suit = (flush.bit_length() - 1 - _SUITS_AT) // 6
        return best_of_one_suit(by_suit[suit], _SUIT_NAMES[suit])
    ranking = _by_pattern[total & _PATTERN_BITS] = best_of_mixed_suits(*by_suit)
    return ranking
