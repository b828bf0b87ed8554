"""Cards, and the usual way to write them. `notations` reads the other ways.

The modules that `rank` needs avoid `re`, `enum` and `typing`: any one of them takes longer to import than
the whole evaluator.
"""

from fivecards.errors import InvalidCard, InvalidRequest

Card = str  # always in its standard spelling: "2H", "10H", "AS", "JOKER"
Cards = str | list[str] | tuple[str, ...]  # any number of cards, as somebody wrote them

JOKER = "JOKER"
SUITS = "CDHS"
VALUES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = tuple(value + suit for value in VALUES for suit in SUITS)

USUAL_SPELLINGS = {
    spelt: value + suit
    for suit, small, symbol in ("Cc♣", "Dd♦", "Hh♥", "Ss♠")
    for value, letter in (*zip(VALUES, VALUES, strict=True), ("10", "T"))
    for spelt in (letter + suit, letter + small, letter.lower() + small, letter + symbol)
}


def parse(cards: object, at_most: int = 200) -> list[Card]:
    """Read cards in any accepted notation. Reading stops after `at_most`, so long input stays cheap."""
    text = as_text(cards)
    words = text.replace(",", " ").split(maxsplit=at_most)[:at_most]
    if len(words) == 1 and 3 < len(words[0]) <= 2 * at_most:  # as in AhKh
        words = [words[0][start : start + 2] for start in range(0, len(words[0]), 2)]
    try:
        return [USUAL_SPELLINGS[word] for word in words]
    except KeyError:
        pass
    from fivecards import notations  # only the rarer notations pay for its patterns

    return notations.parse(text, at_most)


def size_of(text: str) -> int:
    """How many cards a text is, or 0 if it is not cards."""
    try:
        return len(parse(text))
    except InvalidCard:
        return 0


def as_text(cards: object) -> str:
    if isinstance(cards, str):
        return cards
    if isinstance(cards, list | tuple):
        try:
            return " ".join(cards)
        except TypeError:
            pass
    raise InvalidRequest('Give cards as a string or a list of strings, such as "AH KH" or ["AH", "KH"].')
