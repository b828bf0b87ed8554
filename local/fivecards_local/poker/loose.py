"""Find the hands in text that no header explains. When in doubt, a line is an error."""

import re
from itertools import groupby

from fivecards import notations
from fivecards.errors import InvalidRequest, WrongCardCount, quote
from fivecards.poker.choosing import read
from fivecards_local.poker.words import (
    Word,
    blame_a_word,
    count_cards,
    refuse_spoilt_hands,
    usual_cards,
    without_false_cards,
    words_of,
)

DIVIDERS = "\t;,|/"

_FIELD = re.compile(f'[{DIVIDERS}](?: *"((?:[^"]|"")*)" *(?![^{DIVIDERS}])|([^{DIVIDERS}]*))')
_UP_TO_COMMENT = re.compile(r'(?:"[^"]*"|://|[^/]|/(?!/))*')
_COMMENT = "//"
_SEVERAL = "For several hands on a line, use fivecards showdown --file."

Run = list[Word]


def is_blank(line: str) -> bool:
    return not line[:1].isalnum() and not notations.words(without_comment(line))


def fields_of(line: str) -> list[str]:
    """Any of the dividers ends a field, which is why `csv` cannot do this. A comment marks each."""
    if line.replace(" ", "").isalnum():
        return [line]
    kept = without_comment(line)
    fields = [quoted or bare for quoted, bare in _FIELD.findall("," + kept)]
    return fields if kept == line else [field + _COMMENT for field in fields]


def uncommented(cells: list[str]) -> list[str]:
    """Under a header, a comment ends with its cell. It leaves the same mark."""
    return [cell if (kept := without_comment(cell)) == cell else kept + _COMMENT for cell in cells]


def without_comment(text: str) -> str:
    return found[0] if _COMMENT in text and (found := _UP_TO_COMMENT.match(text)) else text


def one_hand(fields: list[str], size: int, beside_a_board: bool) -> list[str]:
    text = " ".join(fields)
    if len(usual_cards(text)) == size and (len(fields) == 1 or not beside_a_board):
        return [text]
    words = without_false_cards(words_of(fields))
    if not words:
        raise WrongCardCount("This line has no hand in its column.")
    if beside_a_board:
        refuse_spoilt_hands(words)
    runs = _runs(words)
    hands = [hand for run in runs for hand in (_by_field(run) if beside_a_board else [run])]
    if len(hands) > 1 and (len(runs) == 1 or size in map(count_cards, hands)):
        raise InvalidRequest(f"There are cards in several places. Pick some with --column. {_SEVERAL}")
    if len(hands) == 1 and not beside_a_board and _is_several_fives(hands[0]):
        raise WrongCardCount(f"A hand must be 5 cards, not {count_cards(hands[0])}. {_SEVERAL}")
    _check_sizes(hands, words + _comment(fields), size)
    return [_text(hands[0])]


def showdown(fields: list[str], size: int, beside_a_board: bool) -> list[str]:
    if len(hands := hands_among(fields, size, beside_a_board)) < 2:
        raise InvalidRequest("A showdown needs two or more hands. Write them as in AH KH,2S 2H.")
    return hands


def hands_among(fields: list[str], size: int, beside_a_board: bool) -> list[str]:
    words = without_false_cards(words_of(fields))
    refuse_spoilt_hands(words)
    hands = [hand for run in _runs(words) for hand in _by_field(run)]
    if not beside_a_board:
        hands = [five for hand in hands for five in _cut_into_fives(hand)]
    _check_sizes(hands, words + _comment(fields), size)
    if lone := [hand for hand in hands if count_cards(hand) == 1]:
        raise WrongCardCount(f"{quote(_text(lone[0]))} is a single card, so it is not taken as a hand.")
    return list(map(_text, hands))


def _comment(fields: list[str]) -> list[Word]:
    """A comment counts as other words, since a stray slash in `9H/2S` can make one."""
    return [Word(_COMMENT, 0, 0, None)] if any(field.endswith(_COMMENT) for field in fields) else []


def _runs(words: list[Word]) -> list[Run]:
    return [list(run) for are_cards, run in groupby(words, lambda word: word.cards > 0) if are_cards]


def _by_field(run: Run) -> list[Run]:
    """Fields stay joined only if each is one card."""
    fields = [list(field) for _, field in groupby(run, lambda word: word.field)]
    return [run] if len(fields) == count_cards(run) else fields


def _is_several_fives(run: Run) -> bool:
    return count_cards(run) > 5 and count_cards(run) % 5 == 0


def _cut_into_fives(run: Run) -> list[Run]:
    if not _is_several_fives(run):
        return [run]
    cards = words_of(read(_text(run)))
    return [cards[start : start + 5] for start in range(0, len(cards), 5)]


def _check_sizes(hands: list[Run], words: list[Word], size: int) -> None:
    """Other words are passed over only when no card can be missing."""
    if not all(word.cards for word in words) and {count_cards(hand) for hand in hands} != {size}:
        raise blame_a_word(words, size)


def _text(run: Run) -> str:
    return " ".join([word.text for word in run])
