"""Choose among the stored formats, which docs/architecture.md describes.

Games stored by any release must open in every later one: add a format rather than change one.
"""

from contextlib import suppress

import msgspec

from fivecards.game.table import Table
from fivecards_service.errors import Unavailable
from fivecards_service.log import logger
from fivecards_service.storage import spelling
from fivecards_service.storage.format1 import Format1
from fivecards_service.storage.format2 import Format2
from fivecards_service.storage.format3 import Format3

FORMATS: dict[int, type[Format1 | Format2 | Format3]] = {1: Format1, 2: Format2, 3: Format3}


def encode(table: Table) -> tuple[int, str]:
    """The oldest format that holds a table, so that a rollback strands few games, and the record.

    A format holds a table if it gives it back whole. That is tried here each time, all but the replay.
    """
    moves, facts = spelling.spell(table), table.facts
    for number, shape in FORMATS.items():
        text = msgspec.json.encode(shape.of(table, moves)).decode()
        with suppress(msgspec.ValidationError):
            twin = msgspec.json.decode(text, type=shape).table(table.id)
            twin.game = table.game
            if twin.facts == facts:
                return number, text
    raise RuntimeError("No stored format holds this table.")


def decode(game_id: str, number: int, text: str) -> Table:
    try:
        record = msgspec.json.decode(text, type=FORMATS[number])
        if (table := record.table(game_id)).is_due_a_deal:
            table.game = table.shuffled_game()
        spelling.replay(table, record.moves)
    except (
        ValueError,
        LookupError,
    ) as fault:  # even a refusal: the caller is not at fault, and it may name cards
        logger.error("Storage failed", cause=f"DamagedRecord: {type(fault).__name__}", game_id=game_id)
        raise Unavailable("This game's record is damaged. Other games are not affected.") from None
    return table
