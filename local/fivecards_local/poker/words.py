"""The words of a line: which are cards, which are slips for cards, and which are only words."""

import re
from itertools import compress, count, pairwise, takewhile
from typing import NamedTuple

from fivecards import notations
from fivecards.cards import USUAL_SPELLINGS, VALUES, size_of
from fivecards.errors import InvalidCard, quote
from fivecards.notations import Order

_NUMBER = re.compile(r"#?\d+(?:\.|st|nd|rd|th|ST|ND|RD|TH)?")
_PROSE = re.compile("(?=.*[AEIOUYaeiouy])(?:[A-Z]{1,5}|[A-Za-z][a-z]{0,4})")  # short enough to pass for cards
_SHORT_OF_ONE = re.compile("[0-9TJQKACDHS]{3}", re.IGNORECASE)  # as `hKh` is of `AhKh`
_COMMON_WORDS = {"aces", "cash", "data", "jacks", "than", "that", "this"}  # each one letter from cards
_SUITLESS = re.compile(r"(?!\d+$)[2-9TJQKA] ?[2-9TJQKA][so]?")
_TITLE = re.compile(r"[A-Za-z]+|(?:[A-Za-z]+\d+)+")  # as `hole`, `p2` and `p1c1` are
_FIRST_OF_SERIES = re.compile(r"(\D*)1")


class Word(NamedTuple):
    text: str
    field: int
    cards: int  # how many it holds
    order: Order | None


def words_of(fields: list[str]) -> list[Word]:
    words = []
    for index, field in enumerate(fields):
        if usual := usual_cards(field):
            words += [Word(text, index, 1, Order.VALUE_FIRST) for text in usual]
        elif field:
            texts = notations.words(field.replace(":", " ").replace("=", " "))
            if "." in field:
                texts = list(map(_without_full_stop, ["", *texts], texts))
            examined = {text: notations.examine(text) for text in set(texts)}
            words += [Word(text, index, *examined[text]) for text in texts]
    return words


def _without_full_stop(before: str, text: str) -> str:
    """A sentence may end with the last of several cards."""
    cards = text.endswith(".") and notations.examine(text[:-1])[0]
    return text[:-1] if cards > 1 or (cards and notations.examine(before)[0]) else text


def usual_cards(text: str) -> list[str]:
    """The cards of a text that holds nothing else, if they are plainly written. This is the quick way."""
    pieces = text.split()
    return pieces if all(map(USUAL_SPELLINGS.__contains__, pieces)) else []


def count_cards(words: list[Word]) -> int:
    return sum([word.cards for word in words])


def cards_alone(cell: str) -> int:
    """How many cards a cell holds, if it holds nothing else. Asad is a name, though it spells As Ad."""
    return 0 if _is_a_name(cell) else size_of(cell)


def holds_cards(cell: str) -> bool:
    """Among other words one card is too few, since it may be a word such as `as`."""
    words = words_of([cell])
    return count_cards(words) > (len(words) > 1)


def resembles_a_hand(cell: str) -> bool:
    """Whether a cell is two or more cards, though they may have a label, a slip, or no suits."""
    words = words_of([cell])
    alike = [
        word
        for word, slip in zip(words, _slips(words), strict=True)
        if word.cards or (slip and not _is_a_name(word.text))
    ]
    cards = sum(word.cards or 1 + _may_hold_two(word.text) for word in alike)
    return (cards > 1 and 2 * len(alike) >= len(words)) or _SUITLESS.fullmatch(cell) is not None


def without_false_cards(words: list[Word]) -> list[Word]:
    """Beside other words, a lone `as` or `4s` among capital cards is just a word."""
    cards = [word.text for word in words if word.cards]
    if len(cards) == len(words) or all(map(str.islower, cards)):
        return words
    capital_suits = all(card.islower() or card == card.upper() for card in cards)  # `Ah 4s` is one style
    small = [False, *(word.cards == 1 and word.text.islower() for word in words), False]
    return [
        word._replace(cards=0, order=None)
        if is_small
        and not (before or after)
        and len(word.text) < 4
        and (capital_suits or word.text.isalpha())
        else word
        for word, before, is_small, after in zip(words, small, small[1:], small[2:], strict=False)
    ]


def refuse_spoilt_hands(words: list[Word]) -> None:
    """A slip that could hide a whole hand, as in `AhKx` or `A? K?`, is never a label."""
    if all(word.cards for word in words):
        return
    slips = [word if slip else None for word, slip in zip(words, _slips(words), strict=True)]
    for word, following in pairwise([*slips, None]):
        two_in_a_field = word and following and following.field == word.field and not word.text.islower()
        if word and (two_in_a_field or _may_hold_two(word.text)):
            raise notations.refusal(word.text)


def blame_a_word(words: list[Word], size: int) -> InvalidCard:
    """Why a line is no hand: the likeliest slip, or else a word that may stand for a card."""
    if slips := [word.text for word, slip in zip(words, _slips(words), strict=True) if slip]:
        return notations.refusal(min(slips, key=_reads_as_prose))
    beside_cards = [a if b.cards else b for a, b in pairwise(words) if bool(a.cards) != bool(b.cards)]
    if not beside_cards:
        return notations.refusal(words[0].text)
    other = max((word.text for word in beside_cards), key=notations.strangeness)
    return InvalidCard(
        f"{quote(other)} is not taken as a card{notations.strangeness(other)}. "
        f"Beside other words, a hand must be just {size} cards in a row."
    )


def may_be_a_hand(words: list[Word], beside_a_board: bool, names_columns: bool) -> bool:
    """Whether a line is too like a hand to be passed over as a heading."""
    series = _numbered_series({word.text for word in words})
    if all(word.text in series for word in words if word.cards):
        words = [Word("", word.field, 0, None) if word.text in series else word for word in words]
    alike = [
        bool(word.cards) or (slip and not (names_columns and _TITLE.fullmatch(word.text)))
        for word, slip in zip(words, _slips(words), strict=True)
    ]
    if 2 * sum(alike) >= len(words) or any(map(all, pairwise(alike))):
        return True
    if len(words) > 1 and all(word.text.upper() in (*VALUES, "T") for word in words):  # the suits were lost
        return True
    suspects = list(compress(words, alike))
    if not beside_a_board:
        return any(
            word.cards > 2 or (len(word.text) > 3 and not _reads_as_prose(word.text)) for word in suspects
        )
    # A hand of two, with a slip in it, has only one card to show.
    english = "as" if sum(len(word.text) < 3 for word in words) == 1 else ""  # "Hands as dealt"
    return any((word.cards and word.text != english) or _may_hold_two(word.text) for word in suspects)


def _slips(words: list[Word]) -> list[bool]:
    """For each word, whether it is one character from cards as this line writes them."""
    orders = {word.order for word in words if word.order}
    spaced = any(word.cards == 1 for word in words)
    others = {word.text for word in words if not word.cards}
    slips = {text for text in others if _is_slip(text, orders, spaced)}
    return [word.text in slips for word in words]


def _is_slip(text: str, orders: set[Order], spaced: bool) -> bool:
    if _NUMBER.fullmatch(text) or text.lower() in _COMMON_WORDS:
        return False
    if _reads_as_prose(text):
        if text.istitle():  # "Ada", "Sara" and "Sasha" are one letter from cards only by chance
            return len(text) % 2 == 0 and notations.is_one_slip_from_cards(text, Order.VALUE_FIRST)
        if len(text) == 3 and (spaced or not _SHORT_OF_ONE.fullmatch(text)):  # and so is "the"
            return False
    return any(notations.is_one_slip_from_cards(text, order) for order in orders or Order)


def _may_hold_two(slip: str) -> bool:
    return len(slip) > 3 or not slip.isascii() or _SHORT_OF_ONE.fullmatch(slip) is not None


def _is_a_name(text: str) -> bool:
    return len(text) > 2 and text.isalpha() and text.istitle()


def _reads_as_prose(text: str) -> bool:
    return _PROSE.fullmatch(text) is not None


def _numbered_series(texts: set[str]) -> set[str]:
    """Such as c1, c2 and c3, of which only the first could not be a card."""
    stems = [match[1] for text in texts if (match := _FIRST_OF_SERIES.fullmatch(text))]
    series: set[str] = set()
    for stem in stems:
        if f"{stem}2" in texts:
            series.update(takewhile(texts.__contains__, (f"{stem}{number}" for number in count(1))))
    return series
