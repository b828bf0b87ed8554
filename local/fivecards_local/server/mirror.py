"""Make moto's table last: moto judges each call, but the database holds the items.

A game is lent to moto just before a call about it, and a write is committed before the caller hears of
it. So neither starting nor moving takes longer when more games are kept, and a write that did not reach
the disk is never seen.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from botocore.awsrequest import AWSResponse
from botocore.client import BaseClient
from moto.backends import get_backend
from moto.core.model_instances import reset_model_data
from moto.core.models import DEFAULT_ACCOUNT_ID

from fivecards_local.server.sqlite import Database
from fivecards_service.errors import Unavailable


@contextmanager
def mirrored(client: BaseClient, database: Database) -> Iterator[None]:
    """Keep what `client` writes. Its calls must come one at a time."""
    moto = get_backend("dynamodb")[DEFAULT_ACCOUNT_ID][client.meta.region_name]

    @_as_a_storage_fault()
    def lend(params: dict[str, Any], context: dict[str, Any], **_: object) -> None:
        game_id = (params.get("Item") or params["Key"])["game_id"]
        context["lent"] = params["TableName"], game_id, params.get("Item")
        if item := database.get(game_id["S"]):
            moto.put_item(params["TableName"], item)

    @_as_a_storage_fault()
    def take_back(http_response: AWSResponse, context: dict[str, Any], **_: object) -> None:
        table_name, game_id, written = context["lent"]
        moto.delete_item(table_name, {"game_id": game_id})
        reset_model_data()  # moto otherwise remembers every item that it has ever held
        if written and http_response.status_code == 200:
            database.put(written)

    client.meta.events.register("before-parameter-build", lend)
    client.meta.events.register("after-call", take_back)
    try:
        yield
    finally:
        client.meta.events.unregister("before-parameter-build", lend)
        client.meta.events.unregister("after-call", take_back)


@contextmanager
def _as_a_storage_fault() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise Unavailable(f"The server's disk failed ({error}). Send the call again.") from None
