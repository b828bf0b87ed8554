"""What is kept of a game, and what any store must do with it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol, Self

from fivecards_service.errors import Unavailable
from fivecards_service.storage.formats import FORMATS

STAMPS_KEPT = 12
_MAY_HAVE_WORKED = "Storage failed, so this call may or may not have taken effect. Send it again."


class Watcher(NamedTuple):
    """A connection that is sent each change. It is tied to a player, since a seat may become another's."""

    connection: str
    player: str  # their id, or nothing for a spectator
    until: int  # seconds since 1970, by when the connection must have closed


@dataclass(frozen=True)
class Item:
    game_id: str
    version: int = 0  # the number of writes
    stamps: tuple[str, ...] = ()  # a random stamp for each of the latest writes
    expires_at: int = 0  # in seconds since 1970
    format: int = 1
    record: str = field(default="", repr=False)
    watchers: tuple[Watcher, ...] = ()

    def successor(self, **changes: Any) -> Self:
        """The item to save over this one."""
        stamps = (*self.stamps, secrets.token_urlsafe(6))[-STAMPS_KEPT:]
        return replace(self, version=self.version + 1, stamps=stamps, **changes)

    def as_attributes(self) -> dict[str, Any]:
        """In DynamoDB's JSON, which both stores keep."""
        watchers = " ".join(f"{connection},{player},{until}" for connection, player, until in self.watchers)
        return {
            "game_id": {"S": self.game_id},
            "format": {"N": str(self.format)},
            "version": {"N": str(self.version)},
            "expires_at": {"N": str(self.expires_at)},
            "stamps": {"S": " ".join(self.stamps)},
            "record": {"S": self.record},
        } | ({"watchers": {"S": watchers}} if watchers else {})

    @classmethod
    def from_attributes(cls, attributes: Mapping[str, Any]) -> Self:
        if int(attributes["format"]["N"]) not in FORMATS:
            raise Unavailable(
                "This game is stored in a newer format. The service must be upgraded to open it."
            )
        watchers = (each.rsplit(",", 2) for each in attributes.get("watchers", {"S": ""})["S"].split())
        return cls(
            game_id=attributes["game_id"]["S"],
            version=int(attributes["version"]["N"]),
            stamps=tuple(attributes["stamps"]["S"].split()),
            expires_at=int(attributes["expires_at"]["N"]),
            format=int(attributes["format"]["N"]),
            record=attributes["record"]["S"],
            watchers=tuple(Watcher(connection, player, int(until)) for connection, player, until in watchers),
        )


class Conflict(Exception):
    """Somebody else wrote first, or the item has been deleted."""

    def __init__(self, current: Item | None) -> None:
        self.current = current


class StorageFailed(Unavailable):
    def __init__(self, message: str = _MAY_HAVE_WORKED) -> None:
        super().__init__(message)


class Store(Protocol):
    """A store that fails tells the operator why, and raises `StorageFailed`."""

    def load(self, game_id: str) -> Item | None:
        """The latest item that was saved, even if it has expired."""

    def save(self, item: Item) -> None:
        """Keep an item if the stored one is the version before it, and raise `Conflict` if it is not."""
