"""The lines above the first hand: titles, and perhaps a header that names the columns."""

from itertools import chain

from fivecards.errors import InvalidRequest, TooLarge
from fivecards_local.poker.columns import BOARD, DEAD, HAND, Column, key_of
from fivecards_local.poker.lines import Lines, cells_of, ends_in_quotes
from fivecards_local.poker.loose import DIVIDERS, fields_of, is_blank, without_comment
from fivecards_local.poker.roles import MAX_COLUMNS, Wanted
from fivecards_local.poker.words import may_be_a_hand, words_of

_LISTED = 5


class Headings:
    """Reads on to the first hand. The header is the last heading that names a role, or else the last."""

    def __init__(self, lines: Lines, wanted: Wanted) -> None:
        self._numbers: list[int] = []  # the first few and the last two
        self._wanted, self._header, self._named = wanted, "", list[Column]()
        self._asked = {
            key_of(name) for name in (wanted.column, wanted.board_column) if name and not name.isdecimal()
        }
        self.header_at, self.names_a_role = 0, False
        for number, line in lines:
            if isinstance(line, str) and is_blank(line):
                continue
            if isinstance(line, TooLarge) or not self._take(number, line):
                self.below: Lines = chain([(number, line)], lines)
                self.divider = self._divider(str(line))
                titles = cells_of(without_comment(self._header), self.divider)
                enough = titles[1:] or self._asked if self.names_a_role else self._named[1:]
                self.titles = titles if enough else []
                return
            self._numbers[_LISTED + 1 :] = [*self._numbers[_LISTED + 1 :][-1:], number]
        where = f"line {self._numbers[0]}: no hand here or below." if self._numbers else "The file is empty."
        raise InvalidRequest(f"{where} Save UTF-8 text with lines such as 2H 4D 4S 2C 4H.")

    def note(self, but_for_header: bool) -> str:
        numbers = [str(each) for each in self._numbers if not (but_for_header and each == self.header_at)]
        listed = numbers if len(numbers) <= _LISTED + 1 else [*numbers[:_LISTED], f"and on to {numbers[-1]}"]
        return f"line {', '.join(listed)}: not cards, so taken as a heading." if listed else ""

    def _take(self, number: int, line: str) -> bool:
        """False for the first line that is no heading."""
        wanted, header = self._wanted, line
        if _runs_on(self._header) and number == self.header_at + 1:
            header = f"{self._header[-10_000:]} {line}"  # a title runs over two lines
        fields = fields_of(without_comment(header))[:MAX_COLUMNS]
        named = [Column(0, field) for field in fields if field.strip()]
        known = any(each.keys & self._asked or each.is_just(HAND | BOARD | DEAD) for each in named)
        board = wanted.board or wanted.board_column or any(each.role == "board" for each in self._named)
        if may_be_a_hand(words_of(line.split(",")), bool(board), names_columns=known):
            return False
        if self.names_a_role and self._named[1:]:  # there is a header already
            if not known:  # what has its shape is a row, though it has no cards
                return len(fields) != len(fields_of(self._header)) and not _runs_on(line)
            if all(each.says({"card"}) for each in named):  # card 1, card 2 and so on, under a hand's name
                return True
        if known or named[1:] or not self.names_a_role:
            self._header, self._named, self.header_at, self.names_a_role = header, named, number, known
        return True

    def _divider(self, first_row: str) -> str:
        """The first that splits the header. One that gives the first row as many cells goes before."""
        widths = {each: len(cells_of(self._header, each)) for each in DIVIDERS}
        return max(
            widths, key=lambda each: (widths[each] > 1, widths[each] == len(cells_of(first_row, each)))
        )


def _runs_on(line: str) -> bool:
    return any(ends_in_quotes(line, divider) for divider in DIVIDERS)
