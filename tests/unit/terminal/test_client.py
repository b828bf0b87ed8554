import json
from types import SimpleNamespace

import httpx
import pytest

from fivecards_local.terminal import Problem
from fivecards_local.terminal import client as client_module
from fivecards_local.terminal.client import PATIENCE, Refused
from tests.unit.terminal.parts import VIEW, ok, refused, scripted


@pytest.fixture
def sleeps(monkeypatch):
    """The client's pauses, which take no real time."""
    pauses = []
    monkeypatch.setattr(
        client_module, "time", SimpleNamespace(sleep=pauses.append, monotonic=lambda: sum(pauses))
    )
    return pauses


def test_a_move_carries_its_turn_through_every_retry(sleeps):
    busy = httpx.Response(503, headers={"Retry-After": "2"})
    client, requests = scripted(httpx.ReadError("lost"), httpx.Response(429), busy, ok())
    assert client.move(VIEW, {"declare": True}) == VIEW
    assert [json.loads(request.content) for request in requests] == [{"declare": True, "turn": 0}] * 4
    assert sleeps == [0.25, 0.5, 2]


def test_retries_end_and_sooner_for_an_address_that_never_answered(sleeps):
    client, _ = scripted(httpx.ConnectError("refused"))
    with pytest.raises(Problem, match="Cannot reach"):
        client.view("abc")
    assert 0 < sum(sleeps) < 5

    sleeps.clear()
    client, _ = scripted(httpx.Response(503))
    with pytest.raises(Problem, match="HTTP 503"):
        client.view("abc")
    assert PATIENCE / 2 < sum(sleeps) <= PATIENCE


def test_a_poll_sends_the_etag():
    client, requests = scripted(ok(), httpx.Response(304))
    assert client.view("abc") == client.view("abc") == VIEW
    assert [request.headers.get("If-None-Match") for request in requests] == [None, '"one"']


def test_a_stale_move_gives_the_new_state():
    client, _ = scripted(refused(409, "stale_turn"), ok(VIEW | {"turn": 2}))
    assert client.move(VIEW, {"declare": True})["turn"] == 2


@pytest.mark.parametrize("content", [b"<html>", b"{}", b"[]", b'{"id": "\xff"}'])
@pytest.mark.parametrize("status", [200, 404])
def test_another_kind_of_server(status, content):
    client, _ = scripted(httpx.Response(status, content=content))
    with pytest.raises(Problem, match="does not answer like a fivecards server"):
        client.view("abc")


@pytest.mark.parametrize("status", [429, 500, 503])
def test_the_gateways_own_errors_are_retried(sleeps, status):
    client, _ = scripted(httpx.Response(status, json={"message": "Not now"}), ok())
    assert client.ask(VIEW, "rematch") == VIEW


def test_a_defect_of_the_service_is_not_retried(sleeps):
    with pytest.raises(Refused):
        scripted(refused(500, "internal"), ok())[0].view("abc")


def test_leaving_goes_down_the_chain_of_games():
    client, requests = scripted(ok(VIEW | {"next_game": "next"}), refused(404, "game_not_found"))
    client.leave(VIEW)
    assert [(request.method, request.url.path) for request in requests] == [
        ("DELETE", "/games/abc/players/p1"),
        ("DELETE", "/games/next/players/p1"),
    ]
