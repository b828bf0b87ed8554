"""Games in a SQLite file, each kept exactly as DynamoDB would hold it."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from fivecards.errors import Refusal
from fivecards_service.storage.store import Conflict, Item, StorageFailed

_SET_UP = """
PRAGMA locking_mode = EXCLUSIVE;  -- held until the process ends, however it ends
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;  -- a write returns once it is on the disk
CREATE TABLE IF NOT EXISTS items (game_id TEXT PRIMARY KEY, expires_at INTEGER, item TEXT);
CREATE INDEX IF NOT EXISTS by_expiry ON items (expires_at);
"""
_QUIET_SECONDS = 60  # before the operator hears of the same fault again


class UnusableFolder(Exception):
    pass


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "games.sqlite3"
        self._lock = threading.Lock()
        self._quiet_until: dict[str, float] = {}
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)  # it holds the seeds of running games
            self._sqlite = sqlite3.connect(
                self._path, timeout=0, isolation_level=None, check_same_thread=False
            )
            self._sqlite.executescript(_SET_UP)
            self._sqlite.execute("DELETE FROM items WHERE expires_at <= ?", [time.time()])
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise UnusableFolder(f"Another fivecards is already using {folder}.") from None
            raise UnusableFolder(f"Games cannot be kept in {folder} ({error}).") from None

    def load(self, game_id: str) -> Item | None:
        with self._calling():
            return self._read(game_id)

    def save(self, item: Item) -> None:
        with self._calling():
            current = self._read(item.game_id)
            if item.version != 1 + (current.version if current else 0):
                raise Conflict(current)
            row = item.game_id, item.expires_at, msgspec.json.encode(item.as_attributes()).decode()
            self._sqlite.execute("REPLACE INTO items VALUES (?, ?, ?)", row)

    def close(self) -> None:
        with self._lock:
            self._sqlite.close()

    def _read(self, game_id: str) -> Item | None:
        # As bytes, because sqlite3's error for text that it cannot decode quotes the text, seed and all.
        query = "SELECT CAST(item AS BLOB) FROM items WHERE game_id = ?"
        row = self._sqlite.execute(query, [game_id]).fetchone()
        try:
            return Item.from_attributes(msgspec.json.decode(row[0])) if row else None
        except Refusal:
            raise
        except (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError):
            raise self._failed(f"the row of game {game_id} is damaged") from None

    @contextmanager
    def _calling(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                raise self._failed(str(error)) from None

    def _failed(self, cause: str) -> StorageFailed:
        if time.monotonic() >= self._quiet_until.get(cause, 0):
            self._quiet_until[cause] = time.monotonic() + _QUIET_SECONDS
            logging.getLogger(__name__).error("Storage failed in %s: %s. Callers get 503.", self._path, cause)
        return StorageFailed()
