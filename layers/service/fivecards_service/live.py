"""Live views: what each connection that watches a game is sent."""

from collections.abc import Iterable, Mapping
from typing import Protocol

import msgspec

from fivecards.errors import Refusal
from fivecards.game.table import Table
from fivecards.game.views import LiveView, view_of
from fivecards_service.errors import GameNotFound, InvalidToken
from fivecards_service.log import log_defect
from fivecards_service.storage.store import Watcher

LARGEST_VIEW_BYTES = 30 * 1024  # a frame holds 32 KB


class Sender(Protocol):
    def url_of(self, connection: str) -> str | None:
        """The address at which a connection was opened."""

    def post(self, messages: Mapping[str, bytes]) -> set[str]:
        """Try for under a second to send each connection its message. Returns those known to be closed."""


def live_view(table: Table, viewer: str | None, revision: int, url: str | None) -> LiveView:
    """`viewer` is the id of a player, who may be seated or joining."""
    seat = table.roster.seat_of(viewer) if viewer else None
    return {**view_of(table, seat), "viewer": viewer, "revision": revision, "live": url}


def may_watch(watcher: Watcher, table: Table) -> bool:
    return not table.abandoned and (not watcher.player or table.roster.member(watcher.player) is not None)


def push(sender: Sender, table: Table, revision: int, watchers: Iterable[Watcher]) -> set[str]:
    """Send each watcher what `GET` would give it. Returns the connections found closed, and never fails."""
    try:
        messages = {each.connection: _message(table, revision, each, sender) for each in watchers}
        return sender.post(messages) if messages else set()
    except Exception as defect:  # the change is saved, so its caller must still hear that it worked
        log_defect(defect)
        return set()


def error_message(game_id: str | None, refusal: Refusal) -> bytes:
    return msgspec.json.encode({"type": "error", "id": game_id, **refusal.as_json()})


def _message(table: Table, revision: int, watcher: Watcher, sender: Sender) -> bytes:
    if not may_watch(watcher, table):
        gone = GameNotFound() if table.abandoned else InvalidToken("You no longer have a seat at this table.")
        return error_message(table.id, gone)
    url = sender.url_of(watcher.connection)
    view = msgspec.json.encode(live_view(table, watcher.player or None, revision, url))
    if len(view) > LARGEST_VIEW_BYTES:
        return msgspec.json.encode({"type": "changed", "id": table.id, "revision": revision})
    return msgspec.json.encode({"type": "view", "game": msgspec.Raw(view)})
