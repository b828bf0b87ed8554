import httpx
import pytest

from fivecards_local.terminal import Problem
from tests.unit.terminal.parts import VIEW, ok, refused, scripted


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


def test_stepping_away_is_repeated_in_a_game_that_was_dealt_meanwhile():
    later = VIEW | {"id": "next"}
    client, requests = scripted(refused(409, "moved_on"), ok(VIEW | {"next_game": "next"}), ok(later))
    assert client.set_away(VIEW, True) == later
    assert [(each.url.path, each.content) for each in requests if each.method == "PATCH"] == [
        (f"/games/{game}/players/p1", b'{"away": true}') for game in ("abc", "next")
    ]


def test_leaving_goes_down_the_chain_of_games():
    client, requests = scripted(ok(VIEW | {"next_game": "next"}), refused(404, "game_not_found"))
    client.leave(VIEW)
    assert [(request.method, request.url.path) for request in requests] == [
        ("DELETE", "/games/abc/players/p1"),
        ("DELETE", "/games/next/players/p1"),
    ]
