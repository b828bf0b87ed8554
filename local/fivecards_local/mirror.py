"""Keep the local table's items in SQLite, exactly as DynamoDB would hold them.

moto judges each call, but SQLite holds the items: a game is lent to moto just before a call about it,
and a write is committed before the caller hears of it. So neither starting nor moving takes longer
when more games are kept, and a write that did not reach the disk is never seen.
"""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from botocore.awsrequest import AWSResponse
from botocore.client import BaseClient
from moto.backends import get_backend
from moto.core.model_instances import reset_model_data
from moto.core.models import DEFAULT_ACCOUNT_ID

from fivecards_local.sandbox import REGION
from fivecards_service.errors import Unavailable

FILE_NAME = "games.sqlite3"


class UnusableFolder(Exception):
    pass


@contextmanager
def kept_on_disk(client: BaseClient, folder: Path) -> Iterator[None]:
    """Keep what `client` writes. Its calls must come one at a time."""
    with closing(_open(folder)) as database:
        mirror = _Mirror(database)
        client.meta.events.register("before-parameter-build.dynamodb", mirror.lend)
        client.meta.events.register("after-call.dynamodb", mirror.take_back)
        try:
            yield
        finally:
            client.meta.events.unregister("before-parameter-build.dynamodb", mirror.lend)
            client.meta.events.unregister("after-call.dynamodb", mirror.take_back)


def _open(folder: Path) -> sqlite3.Connection:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / FILE_NAME
        if not path.exists():  # opening and closing a file that this process has locked would unlock it
            path.touch(mode=0o600)  # it holds the seeds of running games
        database = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        database.executescript(
            """
            PRAGMA locking_mode = EXCLUSIVE;  -- held until the process ends, however it ends
            PRAGMA journal_mode = WAL;
            CREATE TABLE IF NOT EXISTS items (game_id TEXT PRIMARY KEY, expires_at INTEGER, item TEXT);
            CREATE INDEX IF NOT EXISTS by_expiry ON items (expires_at);
            """
        )
        database.execute("DELETE FROM items WHERE expires_at <= ?", [time.time()])
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise UnusableFolder(f"Another fivecards is already using {folder}.") from None
        raise UnusableFolder(f"Games cannot be kept in {folder} ({error}).") from None
    return database


class _Mirror:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._moto = get_backend("dynamodb")[DEFAULT_ACCOUNT_ID][REGION]

    def lend(self, params: dict[str, Any], context: dict[str, Any], **_: object) -> None:
        game_id = (params.get("Item") or params["Key"])["game_id"]
        context["lent"] = params["TableName"], game_id, params.get("Item")
        for (item,) in self._execute("SELECT item FROM items WHERE game_id = ?", game_id["S"]):
            self._moto.put_item(params["TableName"], json.loads(item))

    def take_back(self, http_response: AWSResponse, context: dict[str, Any], **_: object) -> None:
        table_name, game_id, written = context["lent"]
        self._moto.delete_item(table_name, {"game_id": game_id})
        reset_model_data()  # moto otherwise remembers every item that it has ever held
        if written and http_response.status_code == 200:
            expires_at = int(written["expires_at"]["N"])
            self._execute(
                "REPLACE INTO items VALUES (?, ?, ?)", game_id["S"], expires_at, json.dumps(written)
            )

    def _execute(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise Unavailable(f"The server's disk failed ({error}). Send the call again.") from None
