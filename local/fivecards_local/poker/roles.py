"""Which columns make each hand, the board and the dead cards, for the whole file."""

from itertools import chain, zip_longest
from typing import NamedTuple

from fivecards.cards import Card
from fivecards.errors import InvalidRequest, quote
from fivecards.poker.variants import HOLDEM, Variant
from fivecards_local.poker.columns import HAND, Column, key_of

MAX_COLUMNS = 1000  # those beyond have no role


class Wanted(NamedTuple):
    """What the command asks of a file. A column is a name in the header, a number from 1, or empty."""

    board: list[Card]
    variant: Variant | None
    several: bool = False  # hands on a line
    column: str = ""
    board_column: str = ""

    def size(self, beside_a_board: bool) -> int:
        return (self.variant or HOLDEM).hole_cards if beside_a_board or self.board else 5


class Roles:
    """With no `hands`, they are looked for in the rest of each row, as on a line with no header."""

    def __init__(self, titles: list[str], rows: list[list[str]], wanted: Wanted) -> None:
        self.columns: list[Column] = []
        for title, *cells in zip_longest(*(row[:MAX_COLUMNS] for row in (titles, *rows)), fillvalue=""):
            self.columns.append(Column(len(self.columns), title, cells, *self.columns[-1:]))
        mine, self.board = self._asked_for(wanted.column), self._asked_for(wanted.board_column)
        rest = [column for column in self.columns if column not in mine + self.board]
        if not self.board and (mine or any(column.role != "board" for column in rest if column.cells)):
            self.board = [column for column in rest if column.role == "board"]
        if self.board and wanted.board:
            raise InvalidRequest("The file has a column for the board. Leave out --board, or that column.")
        self.dead = [column for column in rest if column.role == "dead"]
        if wanted.several:
            self.hands = _players(rest, wanted.size(bool(self.board)))
        else:
            self.hands = [mine] if mine else _one_hand(rest)
        self.in_use = {column.at for column in chain(*self.hands, self.board, self.dead)}

    def __str__(self) -> str:
        names = [f"hand {at + 1}" for at in range(len(self.hands))] if self.hands[1:] else ["the hand"]
        parts = [*zip(names, self.hands, strict=False), ("the board", self.board), ("dead cards", self.dead)]
        text = "; ".join(f"{role} from {_labels(columns)}" for role, columns in parts if columns)
        passed = [each for each in self.columns if each.has_cards and each.at not in self.in_use]
        return f"reading {text}." + (f" {passed_over(passed)}" if passed and self.hands else "")

    def _asked_for(self, name: str) -> list[Column]:
        found = [column for column in self.columns if name and key_of(name) in column.keys]
        if not found and name.isdecimal() and len(name) < 9 and int(name):
            return [Column(int(name) - 1)]
        if name and not found:
            raise InvalidRequest(f"No column is headed {quote(name)}. Give its name, or its number from 1.")
        return found


def passed_over(columns: list[Column]) -> str:
    return f"The cards in {_labels(columns)} are passed over."


def _hands_among(columns: list[Column], size: int) -> list[list[Column]]:
    """Single cards go together by the owner in their names, and otherwise in order."""
    owned: dict[str, list[Column]] = {}
    for column in columns:
        if column.role == "card":
            owned.setdefault(column.owner, []).append(column)
    hands = [[column] for column in columns if column.role == "hand"]
    for owner, cards in owned.items():
        step = 5 if owner and len(cards) <= 5 else size
        hands += [cards[at : at + step] for at in range(0, len(cards), step)]
    return hands


def _one_hand(columns: list[Column]) -> list[list[Column]]:
    """A column that is named for it goes before the others. `hand` may be the hand's number or its rank."""

    def doubt(column: Column) -> tuple[bool, ...]:
        return column.name != "cards", column.says({"hand"})

    named = [column for column in columns if column.is_just(HAND) and not column.has_numbers]
    if least := min((doubt(column) for column in named if column.has_cards), default=None):
        columns = named = [column for column in named if doubt(column) == least]
    hands = _hands_among(named or columns, size=MAX_COLUMNS) or [[column] for column in named[:1]]
    if hands[1:]:
        where = _labels([hand[0] for hand in hands])
        raise InvalidRequest(
            f"There are hands in {where}. Pick one with --column, or use fivecards showdown."
        )
    return hands


def _players(columns: list[Column], size: int) -> list[list[Column]]:
    """A player with no cards in the first rows keeps their number: p1 beside p2, or a name before others."""
    hands = _hands_among(columns, size)
    series, last = {hand[0].series for hand in hands}, max((hand[0].at for hand in hands), default=0)
    for column in columns:
        empty_seat = column.name and not column.cells and column.at < last
        if column.role == "unsure" and ((column.series in series - {""}) or ("" in series and empty_seat)):
            hands.append([column])
    return sorted(hands, key=lambda hand: hand[0].at) if hands[1:] else []


def _labels(columns: list[Column]) -> str:
    return ", ".join(column.label for column in columns)
