"""Choose among the stored formats, which docs/architecture.md describes.

Games stored by any release must open in every later one: add a format rather than change one.
"""

from typing import Protocol

from fivecards.errors import Refusal
from fivecards.game.table import Table
from fivecards_service.storage import format1, format2


class Codec(Protocol):
    def holds(self, table: Table) -> bool: ...
    def encode(self, table: Table) -> str: ...
    def decode(self, game_id: str, text: str) -> Table: ...


CODECS: dict[int, Codec] = {1: format1, 2: format2}


def encode(table: Table) -> tuple[int, str]:
    """The oldest format that can hold a table, so that a rollback strands few games, and the record."""
    return next((number, codec.encode(table)) for number, codec in CODECS.items() if codec.holds(table))


def decode(game_id: str, number: int, record: str) -> Table:
    try:
        return CODECS[number].decode(game_id, record)
    except Refusal as refusal:  # not the caller's fault, and its text may name hidden cards
        raise RuntimeError("A stored game does not replay.") from refusal
