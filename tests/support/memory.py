"""The handlers over a store and sockets in memory, for tests that make too many calls for moto."""

import json
from functools import partial

import httpx

from fivecards_local.server import gateway
from fivecards_local.server.transport import GatewayTransport
from fivecards_service.backend import Backend
from fivecards_service.storage.store import Conflict, Item
from tests.support.client import Client


class MemoryStore:
    """It passes the stores' contract suite. `before` and `after` run around each call."""

    def __init__(self):
        self.items = {}
        self.before = self.after = lambda: None

    def load(self, game_id):
        self.before()
        item = self._read(game_id)
        self.after()
        return item

    def save(self, item):
        self.before()
        current = self._read(item.game_id)
        if item.version != 1 + (current.version if current else 0):
            raise Conflict(current)
        self.items[item.game_id] = item.as_attributes()
        self.after()

    def _read(self, game_id):
        return Item.from_attributes(self.items[game_id]) if game_id in self.items else None


class MemoryApp:
    def __init__(self):
        self.store, self.inboxes = MemoryStore(), {}
        self.invoke = partial(gateway.invoke, backend=Backend(self.store, self))
        self.client = Client(httpx.Client(transport=GatewayTransport(self.invoke), base_url="http://test"))

    def url_of(self, connection):
        return None

    def post(self, messages):
        for connection, message in messages.items():
            self.inboxes.setdefault(connection, []).append(json.loads(message))
        return set()


def watch_message(game_id, token=None):
    return json.dumps({"action": "watch", "game": game_id} | ({"token": token} if token else {}))
