"""Games in a SQLite file, each kept exactly as DynamoDB would hold it."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from fivecards.errors import Refusal
from fivecards_local.server.notices import tell
from fivecards_service.storage.store import Conflict, Item, StorageFailed

FILE = "games.sqlite3"

_SET_UP = """
PRAGMA journal_mode = WAL;  -- so that a backup can read while the server writes
PRAGMA synchronous = FULL;  -- a write returns once it is on the disk
CREATE TABLE IF NOT EXISTS items (game_id TEXT PRIMARY KEY, expires_at INTEGER, item TEXT);
CREATE INDEX IF NOT EXISTS by_expiry ON items (expires_at);
CREATE TABLE IF NOT EXISTS last_up (one INTEGER PRIMARY KEY, milliseconds INTEGER);
"""
# As bytes, because sqlite3's error for text that it cannot decode quotes the text, seed and all.
_SELECT = "SELECT game_id, CAST(item AS BLOB) FROM items WHERE "


class UnusableFolder(Exception):
    pass


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / FILE, threading.RLock()
        with ExitStack() as held, _explained(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / "games.lock", timeout=0, thread_local=False))
            self._path.touch(mode=0o600)  # it holds the seeds of running games
            self._sqlite = held.enter_context(
                closing(sqlite3.connect(self._path, timeout=1, isolation_level=None, check_same_thread=False))
            )
            self._sqlite.executescript(_SET_UP)
            self._sqlite.execute("DELETE FROM items WHERE expires_at <= ?", [time.time()])
            self._opened, self._held = self._files(), held.pop_all()

    def load(self, game_id: str) -> Item | None:
        with self._calling():
            row = self._sqlite.execute(_SELECT + "game_id = ?", [game_id]).fetchone()
            return self._item(*row) if row else None

    def save(self, item: Item) -> None:
        with self._calling():
            current = self.load(item.game_id)
            if item.version != 1 + (current.version if current else 0):
                raise Conflict(current)
            row = item.game_id, item.expires_at, msgspec.json.encode(item.as_attributes()).decode()
            self._sqlite.execute("REPLACE INTO items VALUES (?, ?, ?)", row)

    def last_up(self, lifetime: int) -> int | None:
        """When a server is last known to have run. Releases that made no note of it still saved games."""
        query = """SELECT max(moment) FROM (SELECT milliseconds AS moment FROM last_up
                   UNION SELECT 1000 * (max(expires_at) - ?) FROM items)"""
        with self._calling():
            moment: int | None = self._sqlite.execute(query, [lifetime]).fetchone()[0]
            return moment

    def note_up(self, now: int, amend: Callable[[Item], Item | None] | None = None) -> None:
        """Note that the server is up. In the same transaction, `amend` each item that may have a clock."""
        query = _SELECT + "instr(item, 'turn_began') OR instr(item, 'called_deadline')"
        with self._calling(), self._sqlite:
            self._sqlite.execute("BEGIN")
            amended = []
            for row in self._sqlite.execute(query) if amend else ():
                with suppress(Refusal):  # a damaged game, or one of a later release
                    amended.append(amend and amend(self._item(*row)))
            for item in filter(None, amended):
                self.save(item)
            self._sqlite.execute("REPLACE INTO last_up VALUES (1, ?)", [now])

    def close(self) -> None:
        with self._lock:
            self._held.close()

    def _item(self, game_id: str, text: bytes) -> Item:
        try:
            return Item.from_attributes(msgspec.json.decode(text))
        except Refusal:
            raise
        except (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError):
            raise self._failed(f"the row of game {game_id} is damaged") from None

    def _files(self) -> list[int] | None:
        with suppress(OSError):
            return [Path(f"{self._path}{suffix}").stat().st_ino for suffix in ("", "-wal")]
        return None

    @contextmanager
    def _calling(self) -> Iterator[None]:
        """SQLite goes on using a file that has been deleted, so that is looked for after each call."""
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                raise self._failed(str(error)) from None
            if self._files() != self._opened:
                raise self._failed("it has been deleted, moved or replaced, so start the server again")

    def _failed(self, cause: str) -> StorageFailed:
        tell(f"Storage failed in {self._path}: {cause}. Callers get 503.")
        return StorageFailed()


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, Timeout) or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise UnusableFolder(f"Another fivecards is already using {folder}.") from None
        raise UnusableFolder(f"Games cannot be kept in {folder} ({error}).") from None
