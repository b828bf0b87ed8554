"""One column under a header, and the role that its name and its first rows suggest."""

import re
from collections.abc import Callable, Sequence
from typing import Literal

from fivecards.errors import quote
from fivecards.poker.showdown import is_folded
from fivecards_local.poker.words import cards_alone, holds_cards, resembles_a_hand

HAND = {"hand", "hole", "holecards", "pocket", "card", "cards"}
BOARD = {"board", "flop", "turn", "river", "community", "shared"}
DEAD = {"dead", "burn", "burnt", "burned", "discard", "discards", "discarded", "muck", "mucked", "exposed"}
_OTHER = {"id", "name", "date", "note", "notes", "comment", "comments", "remark", "remarks", "position"}
_OTHER |= {"bet", "stake", "pot", "action", "status", "result", "winner", "winning", "best"}
_ONE_CARD = re.compile(r"\b(?:card|hole|c) \d+\b(?!.* card \d)")

# `card` is one card of a hand. `unsure` is none, unless the other columns show that a player belongs there.
Role = Literal["hand", "card", "board", "dead", "unsure", "none"]


class Column:
    """One with no title continues the one on its `left`, as under a merged cell, if it has cards."""

    def __init__(
        self, at: int, title: str = "", cells: Sequence[str] = (), left: "Column | None" = None
    ) -> None:
        self.at, self.title, self.cells = at, title.strip(), [cell.strip() for cell in cells if cell.strip()]
        self.label = quote(self.title) if self.title else f"column {at + 1}"
        self.has_cards = any(map(holds_cards, self.cells))
        self.keys = {str(at + 1), key_of(title)}  # by which a flag may ask for it
        self.name = _in_words(title)
        if (
            left
            and left.name
            and not self.title
            and (self.has_cards or (left.is_just(BOARD) and not self.cells))
        ):
            self.name, self.keys = left.name, {str(at + 1), *left.keys}
        self.owner = _ONE_CARD.sub("", self.name) if _ONE_CARD.search(self.name) else ""  # p1 of p1_card2
        self.series = re.sub(r"\d+", "#", self.name) if re.search(r"\d", self.name) else ""  # p# of p1 and p2
        self.has_numbers = (
            bool(self.cells) and not self.has_cards and not any(map(str.isalpha, "".join(cells)))
        )
        self.role = self._role()

    def says(self, words: set[str]) -> bool:
        return not words.isdisjoint(self.name.split())

    def is_just(self, words: set[str]) -> bool:
        """As `turn_card` and `flop1` are the board, and `turn_bet` may not be."""
        return self.says(words) and {*filter(str.isalpha, self.name.split())} <= words | {"card", "cards"}

    def _role(self) -> Role:
        if self.says(_OTHER):
            return "none"
        if self.says(BOARD):
            return "board" if self.has_cards or (self.is_just(BOARD) and not self.has_numbers) else "none"
        if self.says(DEAD):
            return "dead" if self.has_cards or (self.is_just(DEAD) and not self.cells) else "none"
        if self._mostly(lambda cell: cards_alone(cell) == 1):
            return "none" if self.name in ("player", "seat") else "card"  # JD and S2 are no cards there
        if any(cards_alone(cell) > 1 for cell in self.cells):
            return "hand"
        if _ONE_CARD.search(self.name) and not self.has_numbers:
            return "card"
        return "hand" if self._mostly(lambda cell: is_folded(cell) or resembles_a_hand(cell)) else "unsure"

    def _mostly(self, test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, self.cells)) >= len(self.cells) > 0


def _in_words(title: str) -> str:
    """`TurnCard` is "turn card", and `p1_card2` is "p 1 card 2". What comes before the flop is no flop."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", title).lower()
    return " ".join(re.findall(r"[^\W\d_]+|\d+", spaced)).replace("pre flop", "preflop")


def key_of(title: str) -> str:
    return title.strip().rstrip(":").casefold()
