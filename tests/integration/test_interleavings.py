"""Races, run in every possible order of their storage calls.

Each order must end exactly as some run of the same calls, one after another, does.
"""

import json
import threading
from functools import partial

import pytest

from fivecards_local.server import gateway
from fivecards_service import tokens
from tests.support.client import any_play, new_key, ok
from tests.support.races import Racer, in_every_interleaving, one_after_another, pause
from tools.sam_local import function_for


def event(action, seat=None, body=None, method="POST"):
    route = "/games" + ("/{id}" if seat else "") + (f"/{action}" if action else "")
    path = route.format(id=seat and seat.game_id)
    return {
        "routeKey": f"{method} {route}",
        "rawPath": path,
        "headers": {"authorization": f"Bearer {seat and seat.token}", "idempotency-key": new_key()},
        "requestContext": {"http": {"method": method, "path": path}, "stage": "$default"},
        "body": json.dumps(body or {}),
    }


def call(event):
    answer = gateway.invoke(function_for(event), event)
    return answer["statusCode"], answer["body"]


@pytest.fixture
def race(storage, monkeypatch):
    def run_race(*events):
        """Returns the statuses, sorted, that the calls can end with."""
        start = storage.items()
        storage.before = pause
        monkeypatch.setattr(tokens, "new_seed", lambda: f"the seed of {threading.current_thread().name}")

        def begin():
            storage.clear()
            for item in start:
                storage.put(item)
            return [Racer(number, partial(call, each)) for number, each in enumerate(events)]

        def outcome(racers):
            records = sorted((item["record"]["S"], item["version"]["N"]) for item in storage.items())
            return tuple(racer.answer for racer in racers), tuple(records)

        serial = set(map(outcome, one_after_another(begin, len(events))))
        assert set(map(outcome, in_every_interleaving(begin))) == serial
        return {tuple(sorted(status for status, _ in answers)) for answers, _ in serial}

    return run_race


@pytest.mark.parametrize(("seats", "statuses"), [(3, (201, 201, 409)), (4, (201, 201, 201))])
def test_joiners_each_get_a_free_seat(client, race, seats, statuses):
    host = client.create(seats=seats)
    assert race(*(event("players", host) for _ in range(3))) == {statuses}


def test_a_double_click_on_create_or_join_takes_one_seat(client, race):
    create, join = event(""), event("players", client.create(seats=3))
    assert race(create, create) == race(join, join) == {(201, 201)}


@pytest.mark.parametrize(("with_turn", "statuses"), [(True, (200, 200)), (False, (200, 409))])
def test_a_double_click_on_a_move_plays_it_once(client, seed, race, with_turn, statuses):
    seat, move = client.next_move(client.table())
    click = event("turns", seat, move if with_turn else move | {"turn": None})
    assert race(click, click) == {statuses}


def test_of_two_different_moves_one_is_played(client, seed, race):
    seat, move = client.next_move(client.table())
    assert race(event("turns", seat, move), event("turns", seat, any_play(client.view(seat)))) == {(200, 409)}


def test_a_move_against_a_resignation(client, seed, race):
    seats = client.table(3)
    seat, move = client.next_move(seats)
    assert race(event("turns", seat, move), event("resign", seats[seat.number - 1])) == {
        (200, 200),
        (200, 409),
    }


def test_the_last_two_cannot_both_resign(client, race):
    assert race(*(event("resign", seat) for seat in client.table())) == {(200, 409)}


def test_a_start_against_itself_and_a_join(client, race):
    host = client.create(seats=5)
    client.join(host.game_id)
    start = event("start", host)
    assert race(start, start, event("players", host)) == {(200, 200, 201), (200, 200, 409)}


def test_rematches_make_one_game(client, race):
    seats = client.table()
    ok(client.post(seats[0], "resign"))
    assert race(*(event("rematch", seat) for seat in seats)) == {(200, 200)}


def test_polls_that_find_the_clock_run_out_save_it_once(client, clock, race):
    seats = client.table(turn_seconds=10)
    clock.now += 25
    assert race(*(event("", seat, method="GET") for seat in seats)) == {(200, 200)}
