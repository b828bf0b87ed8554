"""Games in DynamoDB: one item each, read consistently, and written only over the version that was read."""

import os
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from fivecards_service.errors import Unavailable
from fivecards_service.http.api import logger
from fivecards_service.storage.format1 import FORMAT

_TABLE_NAME = os.environ["TABLE_NAME"]
_LIFETIME_SECONDS = int(float(os.environ["GAME_LIFETIME_DAYS"]) * 24 * 60 * 60)
_STAMPS_KEPT = 12

client = boto3.client(
    "dynamodb",
    config=Config(connect_timeout=1, read_timeout=2, retries={"mode": "standard", "total_max_attempts": 2}),
)
_LONGEST_CALL_MS = 8000  # two attempts of 1 + 2 s, a pause of up to 1 s between them, and time to answer


@dataclass(frozen=True)
class Item:
    version: int
    expires_at: int
    stamps: list[str]  # a random stamp for each of the latest writes
    record: str = field(repr=False)

    @property
    def expired(self) -> bool:
        """DynamoDB deletes expired items only eventually."""
        return self.expires_at <= time.time()


class Conflict(Exception):
    """Somebody else wrote first."""

    def __init__(self, current: Item | None) -> None:
        self.current = current


class Store:
    """The table for one invocation, which gives up while there is still time to say so."""

    def __init__(self, milliseconds_left: Callable[[], int]) -> None:
        self._milliseconds_left = milliseconds_left

    def load(self, game_id: str) -> Item | None:
        with self._calling():
            answer = client.get_item(
                TableName=_TABLE_NAME, Key={"game_id": {"S": game_id}}, ConsistentRead=True
            )
        return _read_item(answer.get("Item"))

    def save(self, game_id: str, record: str, over: Item | None) -> Item:
        """Write a game if its item is still `over`, and raise `Conflict` if it is not."""
        stamp = secrets.token_urlsafe(6)
        item = Item(
            version=over.version + 1 if over else 1,
            expires_at=int(time.time()) + _LIFETIME_SECONDS,
            stamps=[*(over.stamps if over else []), stamp][-_STAMPS_KEPT:],
            record=record,
        )
        with self._calling():
            try:
                client.put_item(TableName=_TABLE_NAME, Item=_attributes(game_id, item), **_only_over(over))
            except client.exceptions.ConditionalCheckFailedException as failure:
                # When an answer is lost, botocore writes again and trips over its own first write.
                current = _read_item(failure.response.get("Item"))  # type: ignore[arg-type]
                if current and current.version >= item.version + _STAMPS_KEPT:
                    raise _unavailable("TooManyWriters") from None
                if not current or stamp not in current.stamps:
                    raise Conflict(current) from None
        return item

    @contextmanager
    def _calling(self) -> Iterator[None]:
        if self._milliseconds_left() < _LONGEST_CALL_MS:
            raise _unavailable("OutOfTime")
        try:
            yield
        except ClientError as fault:
            raise _unavailable(fault.response["Error"]["Code"]) from None
        except BotoCoreError as fault:
            raise _unavailable(type(fault).__name__) from None


def _only_over(item: Item | None) -> dict[str, Any]:
    condition: dict[str, Any] = {"ReturnValuesOnConditionCheckFailure": "ALL_OLD"}
    if item is None:
        return condition | {"ConditionExpression": "attribute_not_exists(game_id)"}
    return condition | {
        "ConditionExpression": "version = :read",
        "ExpressionAttributeValues": {":read": {"N": str(item.version)}},
    }


def _attributes(game_id: str, item: Item) -> dict[str, Any]:
    return {
        "game_id": {"S": game_id},
        "format": {"N": str(FORMAT)},
        "version": {"N": str(item.version)},
        "expires_at": {"N": str(item.expires_at)},
        "stamps": {"S": " ".join(item.stamps)},
        "record": {"S": item.record},
    }


def _read_item(attributes: Mapping[str, Any] | None) -> Item | None:
    if not attributes:
        return None
    if int(attributes["format"]["N"]) > FORMAT:
        raise Unavailable("This game is stored in a newer format. The service must be upgraded to open it.")
    return Item(
        version=int(attributes["version"]["N"]),
        expires_at=int(attributes["expires_at"]["N"]),
        stamps=attributes["stamps"]["S"].split(),
        record=attributes["record"]["S"],
    )


def _unavailable(cause: str) -> Unavailable:
    logger.error("Storage failed", cause=cause)
    return Unavailable("Storage failed, so this call may or may not have taken effect. Send it again.")
