"""The SQLite file in which the local table's items are kept, exactly as DynamoDB would hold them."""

import json
import sqlite3
import time
from pathlib import Path
from typing import Any

Item = dict[str, Any]

_SET_UP = """
PRAGMA locking_mode = EXCLUSIVE;  -- held until the process ends, however it ends
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS items (game_id TEXT PRIMARY KEY, expires_at INTEGER, item TEXT);
CREATE INDEX IF NOT EXISTS by_expiry ON items (expires_at);
"""


class UnusableFolder(Exception):
    pass


class Database:
    """Use it from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        path = folder / "games.sqlite3"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the seeds of running games
            self._sqlite = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
            self._sqlite.executescript(_SET_UP)
            self._sqlite.execute("DELETE FROM items WHERE expires_at <= ?", [time.time()])
        except (OSError, sqlite3.Error) as error:
            if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise UnusableFolder(f"Another fivecards is already using {folder}.") from None
            raise UnusableFolder(f"Games cannot be kept in {folder} ({error}).") from None

    def get(self, game_id: str) -> Item | None:
        row = self._sqlite.execute("SELECT item FROM items WHERE game_id = ?", [game_id]).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, item: Item) -> None:
        """Returns once the item is on the disk."""
        row = item["game_id"]["S"], int(item["expires_at"]["N"]), json.dumps(item)
        self._sqlite.execute("REPLACE INTO items VALUES (?, ?, ?)", row)

    def close(self) -> None:
        self._sqlite.close()
