"""The games that the files in events/ refer to, so that each event works alone and in any order."""

from fivecards.game.table import Player, Table
from fivecards_service.storage.dynamodb import Store
from fivecards_service.storage.format1 import encode
from fivecards_service.tokens import hash_token

SEED = "0123456789abcdef0123456789abcdef"


def store_example_games() -> None:
    joinable, startable = _table("1", seats=3), _table("2", seats=3)
    playable, resignable, finished = _table("3", seats=2), _table("4", seats=2), _table("5", seats=2)
    finished.resign(1, now=0)
    store = Store(milliseconds_left=lambda: 60_000)
    for table in (joinable, startable, playable, resignable, finished):
        store.save(table.id, encode(table), over=None)


def _table(digit: str, seats: int) -> Table:
    table = Table(digit * 32, SEED, seats)
    for name in ("North", "South"):
        table.join(Player(name, token_hash=hash_token(f"example-token-of-{name.lower()}")), now=0)
    return table
