"""Rank poker hands.

Each card has an integer code, and the sum of a hand's codes says all that matters about it:

    bits 0-38     3 bits a value, which count the cards of that value
    bits 39-62    6 bits a suit; a card adds 7, so the top bit is set from the fifth card on
    bits 63 up    1 bit a card; a repeated card carries, which leaves too few bits set

Hands with the same values share a ranking unless they are flushes, so each pattern is worked out
once, when it is first met.
"""

from fivecards.cards import DECK, SUITS, USUAL_SPELLINGS, Card, Cards
from fivecards.poker.choosing import SUIT, VALUE, choices, read, read_if_given
from fivecards.poker.ranking import Ranking
from fivecards.poker.strength import ALL_VALUES, score_mixed_suits, score_one_suit

_SUITS_AT = 39
_CARDS_AT = 63
_FLUSH_BITS = sum(32 << _SUITS_AT + 6 * suit for suit in range(4))
_PATTERN_BITS = (1 << _SUITS_AT) - 1 | _FLUSH_BITS


def _code(value: int, suit: int) -> int:
    return (1 << 3 * value) + (7 << _SUITS_AT + 6 * suit) + (1 << _CARDS_AT + 13 * suit + value)


_CODES = {card: _code(VALUE[card], SUIT[card]) for card in DECK}
_CODES |= {spelt: _CODES[card] for spelt, card in USUAL_SPELLINGS.items()}

_by_pattern: dict[int, Ranking] = {}  # at most 73,775 patterns of five, six and seven cards
_by_score: dict[str, dict[int, Ranking]] = {suit: {} for suit in ("", *SUITS)}


def rank(hand: Cards, board: Cards | None = None, game: str | None = None) -> Ranking:
    """Rank five cards, or the best five of the five to seven that `hand` and `board` hold together.

    With a `game`, "holdem" or "omaha", its rule chooses the five. A `Refusal` says what is wrong.
    """
    codes = _CODES
    try:  # Five or seven plainly written cards need no parser; anything else raises here.
        held = hand.split() if type(hand) is str else hand[:]  # only a sequence has slices
        if board is None:
            a, b, c, d, e = held  # type: ignore[str-unpack]
            total = codes[a] + codes[b] + codes[c] + codes[d] + codes[e]
            if (total >> _CARDS_AT).bit_count() == 5 and game is None:
                return _by_pattern.get(total & _PATTERN_BITS) or _work_out(total)
        else:
            a, b, c, d, e, f, g = held + (board.split() if type(board) is str else board)  # type: ignore
            total = codes[a] + codes[b] + codes[c] + codes[d] + codes[e] + codes[f] + codes[g]
            allowed = len(held) < 7 if game is None else game == "holdem" and len(held) == 2
            if allowed and (total >> _CARDS_AT).bit_count() == 7:
                return _by_pattern.get(total & _PATTERN_BITS) or _work_out(total)
    except (KeyError, TypeError, ValueError):
        pass
    return evaluate(choose(read(hand), read_if_given(board), game))


def choose(hand: list[Card], board: list[Card], game: str | None) -> list[Card]:
    """The strongest group of cards that the game allows."""
    groups = choices(hand, board, game)
    return groups[0] if len(groups) == 1 else max(groups, key=lambda cards: evaluate(cards)._strength)


def evaluate(cards: list[Card]) -> Ranking:
    """Rank five to seven different cards."""
    total = sum(map(_CODES.__getitem__, cards))
    return _by_pattern.get(total & _PATTERN_BITS) or _work_out(total)


def _work_out(total: int) -> Ranking:
    held = total >> _CARDS_AT
    if flush := total & _FLUSH_BITS:
        suit = (flush.bit_length() - 1 - _SUITS_AT) // 6
        return _ranking(score_one_suit(held >> 13 * suit & ALL_VALUES), SUITS[suit])
    score = score_mixed_suits(held & ALL_VALUES, held >> 13 & ALL_VALUES, held >> 26 & ALL_VALUES, held >> 39)
    ranking = _by_pattern[total & _PATTERN_BITS] = _ranking(score, "")
    return ranking


def _ranking(score: int, suit: str) -> Ranking:
    known = _by_score[suit]
    return known.get(score) or known.setdefault(score, Ranking(score, suit))
