"""Answer each line of a file: by its columns' roles under a header, and otherwise by what the line holds."""

import os
from collections.abc import Callable
from contextlib import suppress
from io import BufferedIOBase
from itertools import islice, tee

from fivecards.cards import Card, size_of
from fivecards.errors import InvalidRequest, Refusal, TooLarge, WrongCardCount, quote
from fivecards.poker.choosing import read, refuse_repeats
from fivecards.poker.showdown import FOLDED, Blaming, is_folded
from fivecards_local.poker import loose
from fivecards_local.poker.columns import Column
from fivecards_local.poker.headings import Headings
from fivecards_local.poker.lines import Lines, Rows, lines_of, loose_rows, table_rows
from fivecards_local.poker.report import Report
from fivecards_local.poker.roles import Roles, Wanted, passed_over
from fivecards_local.poker.words import holds_cards

FIRST_ROWS = 100  # so many help to decide the roles


def answer_each(
    file: BufferedIOBase, wanted: Wanted, report: Report, answer: Callable[[list[str], list[Card], str], None]
) -> None:
    """`answer` takes a line's hands, its board, and the words that place it in a message."""
    with suppress(OSError):
        report.total = os.fstat(file.fileno()).st_size or None  # a pipe has no size
    typed = file.isatty()  # then there is no bar, and no waiting for more rows
    lines = lines_of(file, (lambda _: report.flush()) if typed else report.advance)
    reader = Reader(wanted, report.note)
    for number, cells in reader.rows(lines, 1 if typed else FIRST_ROWS):
        place = f"line {number}: "
        try:
            if isinstance(cells, TooLarge):
                raise cells
            answer(*reader.deal(cells, place), place)
        except Refusal as refusal:
            report.refuse(refusal, place)


class Reader:
    def __init__(self, wanted: Wanted, note: Callable[[str], object]) -> None:
        self._wanted, self._note = wanted, note

    def rows(self, lines: Lines, first_rows: int = FIRST_ROWS) -> Rows:
        """Settle the roles, and go on to the rows below the headings. Raises if the file is of no use."""
        top = Headings(lines, self._wanted)
        lines, ahead = tee(top.below)
        sample = islice(table_rows(ahead, top.titles, top.divider), first_rows) if top.titles else ()
        roles = self._roles_under(top, [row for _, row in sample if isinstance(row, list)])
        if note := top.note(but_for_header=bool(roles)):
            self._note(note)
        self._roles = roles or Roles([], [], self._wanted)
        self._told = self._roles.in_use | {column.at for column in self._roles.columns if column.has_cards}
        if not roles:
            return loose_rows(lines)
        self._note(f"line {top.header_at}: {roles}")
        return table_rows(lines, top.titles, top.divider)

    def deal(self, row: list[str], place: str) -> tuple[list[str], list[Card]]:
        """A row's hands, and their board."""
        roles, several = self._roles, self._wanted.several
        board = read(_cells(row, roles.board)) if roles.board else self._wanted.board
        size = self._wanted.size(bool(board))
        if not roles.hands:
            if roles.in_use:
                row = loose.uncommented(["" if at in roles.in_use else cell for at, cell in enumerate(row)])
            hands = (loose.showdown if several else loose.one_hand)(row, size, bool(board))
            if several and any(map(is_folded, row)):
                self._note(f"{place}{FOLDED!r} gets no number here. Name each hand's column in a header.")
        elif several:
            hands = [_player(row, columns, size, bool(board)) for columns in roles.hands]
        else:
            hands = loose.one_hand(_cells(row, roles.hands[0]), size, bool(board))
        if roles.hands:
            self._look_for_strays(row, place)
        if roles.dead:
            live = [card for hand in hands if hand != FOLDED for card in read(hand)]
            refuse_repeats(read(_cells(row, roles.dead)) + board + live)
        return hands, board

    def _roles_under(self, top: Headings, rows: list[list[str]]) -> Roles | None:
        """None unless the header fits its first rows, as `id,hand` does not fit five cells of one card."""
        as_wide = any(len(row) == len(top.titles) for row in rows)
        covers = as_wide and not any(any(row[len(top.titles) :]) for row in rows)
        if not (covers or (top.titles and top.names_a_role)):
            return None
        roles, wanted = Roles(top.titles, rows, self._wanted), self._wanted
        if roles.board or roles.dead or wanted.column or (roles.hands and (as_wide or wanted.several)):
            return roles
        sizes = [size_of(" ".join(_cells(row, hand))) for row in rows for hand in roles.hands]
        return roles if wanted.size(beside_a_board=False) in sizes else None

    def _look_for_strays(self, row: list[str], place: str) -> None:
        """Cards in a column with no role. If its first rows were empty, the role may have been missed."""
        columns = self._roles.columns
        for at, cell in enumerate(row):
            if at not in self._told and cell and not cell.isdecimal() and holds_cards(cell):
                column = columns[at] if at < len(columns) else Column(at)
                missed = column.role == "unsure" and not column.cells
                if (
                    columns
                    and missed
                    and (self._wanted.several or (not column.title and at - 1 in self._roles.in_use))
                ):
                    raise InvalidRequest(
                        f"{quote(cell)} is in {column.label}, which is empty in the first rows, "
                        "and so has no role. Move this row up."
                    )
                self._told.add(at)
                self._note(place + passed_over([column]))


def _cells(row: list[str], columns: list[Column]) -> list[str]:
    return loose.uncommented([row[column.at] for column in columns if column.at < len(row)])


def _player(row: list[str], columns: list[Column], size: int, beside_a_board: bool) -> str:
    cells = _cells(row, columns)
    if all(is_folded(text) or not text.strip() for text in map(loose.without_comment, cells)):
        return FOLDED
    with Blaming(columns[0].label):
        if "fold" in " ".join(cells).lower():  # as in `AH KH (folded)`, which must not win
            raise InvalidRequest(f"For a hand that is out, write {FOLDED} alone, or leave the cell empty.")
        hands = loose.hands_among(cells, size, beside_a_board)
        if len(hands) != 1:
            raise WrongCardCount(f"{quote(' '.join(cells))} is not one hand.")
    return hands[0]
