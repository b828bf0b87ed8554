"""A line's fields, and which of them hold the hand and the board."""

import re
from functools import cache
from typing import NamedTuple

from fivecards.errors import InvalidRequest, quote
from fivecards_local.poker.words import count_cards, usual_cards, words_of

_DIVIDERS = "\t;,|/"
_HAND_NAMES = ("cards", "hole", "hand")  # in order: beside the others, `hand` may be a hand's number
_BOARD_NAMES = ("board", "flop", "turn", "river")


class Header(NamedTuple):
    """Its rows are cut at its own divider, so that a date or a decimal comma shifts no column."""

    names: list[str]
    dividers: str


class Columns:
    """`hand` and `board` are each a name in the header, a number from 1, or empty for the usual names."""

    def __init__(self, hand: str = "", board: str = "") -> None:
        self._hand_wanted, self._board_wanted = _name(hand), _name(board)
        self.header = Header([], _DIVIDERS)
        self._hand: set[int] = set()
        self._board: set[int] = set()
        self.unused = True

    @property
    def has_board(self) -> bool:
        return bool(self._board_wanted) or not set(_BOARD_NAMES).isdisjoint(self.header.names)

    def as_header(self, line: str) -> Header | None:
        known = {*_HAND_NAMES, *_BOARD_NAMES, self._hand_wanted, self._board_wanted} - {""}
        for dividers in (*(each for each in _DIVIDERS if each in line), _DIVIDERS):
            names = list(map(_name, split(line, dividers)))
            if not known.isdisjoint(name for name in names if not name.isdecimal()):
                return Header(names, dividers)
        return None

    def settle(self, board_given: bool) -> None:
        """Find the columns, once the headings are over."""
        names = self.header.names
        usual = next((name for name in _HAND_NAMES if name in names), "")
        self._hand = self._find(self._hand_wanted or usual)
        self._board = self._find(self._board_wanted)
        if not self._board and (self._hand or not {"", *_BOARD_NAMES}.issuperset(names)):
            self._board = {index for index, name in enumerate(names) if name in _BOARD_NAMES} - self._hand
        if self._board and board_given:
            raise InvalidRequest("The file has a column for the board. Leave out --board, or that column.")
        self.unused = not (self._hand or self._board)

    def take_board(self, line: str) -> tuple[list[str], list[str]]:
        """A line's fields with those of the board emptied, and those of the board."""
        dividers = self.header.dividers
        fields = split(line, dividers if dividers in line else _DIVIDERS)
        board = self._among(fields, self._board)
        return [("" if index in board else field) for index, field in enumerate(fields)], [*board.values()]

    def hand_among(self, fields: list[str], size: int) -> list[str]:
        """The fields that hold the hand: all of them, if the header says nothing or plainly does not fit."""
        if not self._hand:
            return fields
        named = [*self._among(fields, self._hand).values()]
        if self._hand_wanted or self._board or len(usual_cards(" ".join(named))) == size:
            return named
        if not named or "".join(named).strip().isdecimal():  # a short row, or the number of the hand
            return fields
        if not 0 < count_cards(words_of(named)) < size:
            return named
        words = words_of(fields)
        only_a_hand = all(word.cards for word in words) and count_cards(words) == size
        initials = count_cards(words_of(fields[: min(self._hand)])) == 1 and len(fields) < size
        return fields if only_a_hand and not initials else named

    def _find(self, wanted: str) -> set[int]:
        if wanted.isdecimal() and len(wanted) < 9 and int(wanted):
            return {int(wanted) - 1}
        found = {index for index, name in enumerate(self.header.names) if wanted and name == wanted}
        if wanted and not found:
            raise InvalidRequest(f"No column is headed {quote(wanted)}. Give its name, or its number from 1.")
        return found

    def _among(self, fields: list[str], columns: set[int]) -> dict[int, str]:
        found, owner, names = {}, 0, self.header.names
        for index, field in enumerate(fields if columns else ()):
            if not names or index in columns or (index < len(names) and names[index]):
                owner = index  # a column with no name continues the one on its left
            if owner in columns:
                found[index] = field
        return found


def split(line: str, dividers: str = _DIVIDERS) -> list[str]:
    return [quoted or bare for quoted, bare in _field(dividers).findall(dividers[0] + line)]


@cache
def _field(dividers: str) -> re.Pattern[str]:
    return re.compile(f'[{dividers}](?: *"((?:[^"]|"")*)" *(?![^{dividers}])|([^{dividers}]*))')


def _name(field: str) -> str:
    return field.strip().rstrip(":").casefold()
