"""Cards, and the ways that people write them.

This module, `poker` and `ranking` avoid `re`, `enum` and `typing`: any one of them takes longer to
import than the whole evaluator.
"""

from fivecards.errors import InvalidCard, InvalidRequest, quote

Card = str  # always in its standard spelling: "2H", "10H", "AS", "JOKER"
Cards = str | list[str] | tuple[str, ...]  # any number of cards, as somebody wrote them

JOKER = "JOKER"
SUITS = "CDHS"
VALUES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = tuple(value + suit for value in VALUES for suit in SUITS)

_SUIT_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡", "S": "♠♤"}
_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"
_SPELLINGS = {
    value + suit: card
    for card in DECK
    for value in (("10", "T") if card[:-1] == "10" else (card[:-1],))
    for suit in card[-1] + _SUIT_SYMBOLS[card[-1]]
} | dict.fromkeys((JOKER, "JK", "🃏"), JOKER)
_LENGTHS = (2, 3, 5, 1)  # of the spellings, commonest first; none is the start of another

_SEPARATORS = dict.fromkeys(map(ord, ",;+-[](){}<>\"'`“”„«»\u2018\u2019"), " ")
# str.upper() would also turn letters of other alphabets into suits.
_CAPITALS = str.maketrans("acdehjkoqrst", "ACDEHJKOQRST")


def parse(cards: object, at_most: int = 200) -> list[Card]:
    """Read cards in any accepted notation. Reading stops after `at_most`, so long input stays cheap."""
    pieces = words(as_text(cards), at_most)
    found = [_SPELLINGS[word] for word in pieces if word in _SPELLINGS]
    if len(found) == len(pieces):  # the usual case: one card a piece, in capitals
        return found[:at_most]
    found.clear()
    for word in pieces:
        start = 0
        while start < len(word):
            if len(found) == at_most:
                return found
            card, start = _read_card(word, start)
            found.append(card)
    return found


def words(text: str, at_most: int = 200) -> list[str]:
    """The pieces between separators. A piece may hold several cards."""
    return text.translate(_SEPARATORS).split(maxsplit=at_most)


def as_text(cards: object) -> str:
    if isinstance(cards, str):
        return cards
    if isinstance(cards, list | tuple) and all(isinstance(card, str) for card in cards):
        return " ".join(cards)
    raise InvalidRequest('Give cards as a string or a list of strings, such as "AH KH" or ["AH", "KH"].')


def _read_card(word: str, start: int) -> tuple[Card, int]:
    """The card that begins at `start`, and the position after it."""
    for length in _LENGTHS:
        end = start + length
        if card := _SPELLINGS.get(word[start:end].translate(_CAPITALS)):
            styled = word.startswith(_EMOJI_STYLE, end) and not word[end - 1].isascii()
            return card, end + styled
    piece = f"{quote(word[start:])} in {quote(word)}" if start else quote(word)
    raise InvalidCard(f"{piece} is not a card. Write a value (2-10, J, Q, K, A) and a suit (C, D, H, S).")
