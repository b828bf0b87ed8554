"""Find the hands in a file. docs/poker.md has the rules; when in doubt, a line is an error."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from fivecards import notations
from fivecards.cards import Card
from fivecards.errors import InvalidRequest, Refusal, WrongCardCount, quote
from fivecards.poker.choosing import HOLE_CARDS, read
from fivecards_local.poker.columns import Columns, split
from fivecards_local.poker.words import (
    Word,
    blame_a_word,
    count_cards,
    may_be_a_hand,
    refuse_spoilt_hands,
    usual_cards,
    without_false_cards,
    words_of,
)

_UP_TO_COMMENT = re.compile(r'(?:"[^"]*"|://|[^/]|/(?!/))*')
_HEADINGS_LISTED = 5
_SEVERAL = "For several hands on a line, use fivecards showdown --file."

Row = tuple[int, str | Refusal]  # a line's number, and its text or why it cannot be read
Run = list[Word]


class Reader:
    def __init__(self, board: list[Card], game: str | None, columns: Columns) -> None:
        self._board, self._game, self._columns = board, game, columns

    def rows(self, lines: Iterable[str | Refusal], note: Callable[[str], object]) -> Iterator[Row]:
        """The lines below the headings. Raises if the file as a whole is of no use."""
        rows = _not_blank(lines)
        headings: list[str] = []
        for number, line in rows:
            if isinstance(line, Refusal) or not self._take_as_heading(line):
                self._columns.settle(board_given=bool(self._board))
                if headings:
                    note(f"line {', '.join(headings)}: not cards, so taken as a heading.")
                yield number, line
                yield from rows
                return
            many = len(headings) > _HEADINGS_LISTED
            headings[_HEADINGS_LISTED:] = [f"and on to {number}" if many else str(number)]
        where = f"line {headings[0]}: no hand here or below." if headings else "The file is empty."
        raise InvalidRequest(f"{where} Save UTF-8 text with lines such as 2H 4D 4S 2C 4H.")

    def hand(self, line: str) -> tuple[str, list[Card]]:
        """The one hand on a line, and its board."""
        if self._columns.unused and self._is_plain(line, self._board):
            return line, self._board
        fields, board = self._split(line)
        size = self._size(board)
        fields = self._columns.hand_among(fields, size)
        if len(fields) == 1 and self._is_plain(fields[0], board):
            return fields[0], board
        words = without_false_cards(words_of(fields))
        if not words:
            raise WrongCardCount("This line has no hand in its column.")
        if board:
            refuse_spoilt_hands(words)
        runs = _runs(words)
        hands = [hand for run in runs for hand in (_by_field(run) if board else [run])]
        if len(hands) > 1 and (len(runs) == 1 or size in map(count_cards, hands)):
            raise InvalidRequest(f"There are cards in several places. Pick some with --column. {_SEVERAL}")
        if len(hands) == 1 and not board and _is_several_fives(hands[0]):
            raise WrongCardCount(f"A hand must be 5 cards, not {count_cards(hands[0])}. {_SEVERAL}")
        _check_sizes(hands, words + _comment(line), size)
        return _text(hands[0]), board

    def hands(self, line: str) -> tuple[list[str], list[Card]]:
        """The hands of a showdown on a line, and their board."""
        fields, board = self._split(line)
        words = without_false_cards(words_of(fields))
        refuse_spoilt_hands(words)
        hands = [hand for run in _runs(words) for hand in _by_field(run)]
        if not board:
            hands = [five for hand in hands for five in _cut_into_fives(hand)]
        _check_sizes(hands, words + _comment(line), self._size(board))
        if lone := [hand for hand in hands if count_cards(hand) == 1]:
            raise WrongCardCount(f"{quote(_text(lone[0]))} is a single card, so it is not taken as a hand.")
        if len(hands) < 2:
            raise InvalidRequest("A showdown needs two or more hands. Write them as in AH KH,2S 2H.")
        return list(map(_text, hands)), board

    def _is_plain(self, text: str, board: list[Card]) -> bool:
        return len(usual_cards(text if board else text.replace(",", " "))) == self._size(board)

    def _take_as_heading(self, line: str) -> bool:
        header = self._columns.as_header(_without_comment(line))
        beside_a_board = bool(self._board) or self._columns.has_board
        if may_be_a_hand(words_of(split(line)), beside_a_board, names_columns=header is not None):
            return False
        self._columns.header = header or self._columns.header
        return True

    def _split(self, line: str) -> tuple[list[str], list[Card]]:
        fields, board = self._columns.take_board(_without_comment(line))
        return fields, self._board or read(board)

    def _size(self, board: list[Card]) -> int:
        return HOLE_CARDS[self._game or "holdem"] if board else 5


def _not_blank(lines: Iterable[str | Refusal]) -> Iterator[Row]:
    for number, line in enumerate(lines, start=1):
        if isinstance(line, str) and not line[:1].isalnum():
            line = line.lstrip("\ufeff")
            if not notations.words(_without_comment(line)):
                continue
        yield number, line


def _without_comment(line: str) -> str:
    return found[0] if "//" in line and (found := _UP_TO_COMMENT.match(line)) else line


def _comment(line: str) -> list[Word]:
    """A comment counts as other words, since a stray slash in `9H/2S` can make one."""
    return [] if _without_comment(line) == line else [Word("//", 0, 0, None)]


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
