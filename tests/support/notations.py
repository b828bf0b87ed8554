"""A writer for each accepted notation."""

import unicodedata

_SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
_SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
_WORDS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
_VALUES = dict(zip(["A", *map(str, range(2, 11)), "J", "Q", "K"], _WORDS.split(), strict=True))


def _in_words(value, suit):
    return f"{_VALUES[value]} of {_SUITS[suit]}"


NOTATIONS = {
    "capitals": lambda value, suit: value + suit,
    "lower case": lambda value, suit: (value + suit).lower(),
    "small suits": lambda value, suit: value.replace("10", "T") + suit.lower(),
    "suit first": lambda value, suit: suit + value,
    "symbols": lambda value, suit: value + _SYMBOLS[suit],
    "symbols first": lambda value, suit: _SYMBOLS[suit] + "\ufe0e" + value,
    "emoji": lambda value, suit: value + _SYMBOLS[suit].replace("♥", "❤") + "\ufe0f",
    "full width": lambda value, suit: "".join(chr(ord(letter) + 0xFEE0) for letter in value + suit),
    "words": _in_words,
    "playing cards": lambda value, suit: unicodedata.lookup(f"PLAYING CARD {_in_words(value, suit)}"),
}


def write(cards, notation):
    return [NOTATIONS[notation](card[:-1], card[-1]) for card in cards]
