"""The games that the files in events/ refer to, so that each event works alone and in any order."""

from fivecards.game.roster import Player, Roster
from fivecards.game.settings import Settings
from fivecards.game.table import Table
from fivecards_service import clock
from fivecards_service.backend import Backend
from fivecards_service.games import Games
from fivecards_service.storage.dynamodb import DynamoStore
from fivecards_service.tokens import hash_token

SEED = "0123456789abcdef0123456789abcdef"
NAMES = ("North", "South")


def store_example_games() -> None:
    joinable, startable = _table("1", seats=3), _table("2", seats=3)
    playable, resignable, finished = _table("3", seats=2), _table("4", seats=2), _table("5", seats=2)
    finished.deal().resign(1, now=0)
    solo = _table("6", seats=2)
    solo.roster = solo.roster.changing([1], bot="greedy", token_hash=None)
    for table in (joinable, startable, playable, resignable, finished, solo):
        store_table(table)


def store_table(table: Table) -> None:
    Games(Backend(DynamoStore(milliseconds_left=lambda: 60_000)), clock.now()).create(table)


def _table(digit: str, seats: int) -> Table:
    people = (Player(name, token_hash=hash_token(f"example-token-of-{name.lower()}")) for name in NAMES)
    return Table(digit * 32, SEED, Settings(seats=seats), Roster().adding(*people))
