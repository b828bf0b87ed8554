"""Each call that changes a table, against the next deal, in every order of their storage calls."""

from contextlib import closing
from dataclasses import replace
from functools import partial

import httpx
import pytest

from fivecards_local.server import gateway
from fivecards_local.server.sqlite import SqliteStore
from fivecards_local.server.transport import GatewayTransport
from fivecards_service.backend import Backend
from fivecards_service.storage.dynamodb import DynamoStore
from tests.support.client import Client, ok
from tests.support.races import Racer, in_every_interleaving, pause


def names(view):
    return [player["name"] for player in view["players"]]


# Each call, made with the seats of North (the host), South, East (who is away) and Late (who is joining);
# and whether the next game has taken it in.
CALLS = {
    "join": (
        lambda client, seats: client.call(
            "POST", f"/games/{seats[0].game_id}/players", json={"name": "New", "next_deal": True}
        ),
        lambda view: "New" in names(view),
    ),
    "add a bot": (lambda client, seats: client.add_bot(seats[0]), lambda view: len(names(view)) == 5),
    "clock": (
        lambda client, seats: client.change(seats[0], turn_seconds=60),
        lambda view: view["turn_seconds"],
    ),
    "match": (lambda client, seats: client.change(seats[0], match_limit=50), lambda view: view["match"]),
    "close": (lambda client, seats: client.change(seats[0], open=False), lambda view: not view["open"]),
    "rename": (
        lambda client, seats: client.change_player(seats[3], "p4", name="West"),
        lambda view: "West" in names(view),
    ),
    "step away": (
        lambda client, seats: client.change_player(seats[0], "p1", away=True),
        lambda view: 0 in view["away"],
    ),
    "come back": (
        lambda client, seats: client.change_player(seats[2], "p3", away=False),
        lambda view: 2 not in view["away"],
    ),
    "remove": (lambda client, seats: client.leave(seats[0], "p3"), lambda view: "East" not in names(view)),
    "turn away": (lambda client, seats: client.leave(seats[0], "p4"), lambda view: "Late" not in names(view)),
    "withdraw": (lambda client, seats: client.leave(seats[3], "p4"), lambda view: "Late" not in names(view)),
}


class Pausing:
    def __init__(self, store):
        self._store = store

    def load(self, game_id):
        pause()
        return self._store.load(game_id)

    def save(self, item):
        pause()
        self._store.save(item)


@pytest.fixture(params=["DynamoDB", "SQLite"])
def client(request, storage, tmp_path):
    with closing(SqliteStore(tmp_path)) as sqlite:
        store = sqlite if request.param == "SQLite" else DynamoStore(lambda: 60_000)
        transport = GatewayTransport(partial(gateway.invoke, backend=Backend(Pausing(store))))
        yield Client(httpx.Client(transport=transport, base_url="http://test"))


def all_ready_but_south(client):
    north = client.create(name="North", seats=3, open=True, stand_ins=True)
    seats = [north, *(client.join(north.game_id, name=name) for name in ("South", "East"))]
    for seat in seats[1:]:
        ok(client.post(seat, "resign"))
    ok(client.change_player(seats[2], "p3", away=True))
    ok(client.post(north, "rematch"))
    return [*seats, client.join_late(north.game_id, name="Late")]


@pytest.mark.parametrize("name", CALLS)
def test_a_call_is_part_of_the_next_deal_or_is_told_that_it_is_not(client, name):
    (send, is_taken_in), seats, outcomes = CALLS[name], [], set()

    def begin():
        seats[:] = all_ready_but_south(client)
        return [Racer(0, partial(send, client, seats)), Racer(1, partial(client.post, seats[1], "rematch"))]

    for caller, dealer in in_every_interleaving(begin):
        answer = caller.answer.json()
        ok(dealer.answer)
        if name == "come back" and "error" not in answer:  # and is then awaited
            ok(client.post(seats[2], "rematch"))
        dealt = client.view(replace(seats[1], game_id=client.view(seats[1])["next_game"]))
        # Withdrawing, like leaving, is answered with the game that it came too late for.
        too_late = answer["next_game"] if name == "withdraw" else answer.get("error") == "moved_on"
        assert caller.answer.is_success or too_late
        assert bool(is_taken_in(dealt)) != bool(too_late)
        assert dealer.answer.json()["id"] in (seats[1].game_id, dealt["id"])
        outcomes.add(bool(too_late))
    assert outcomes == {True, False}
