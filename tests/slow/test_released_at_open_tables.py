"""The terminals of both releases, at a table that uses everything that they have never heard of."""

import time
from dataclasses import replace

import pytest

from fivecards.game.verify import verify
from tests.support.client import connect, move_for, ok
from tests.support.released import RELEASES, released_program
from tests.support.terminal import ending
from tests.support.terminal import terminal as terminal


def until(look):
    for _ in range(1200):
        if found := look():
            return found
        time.sleep(0.1)
    pytest.fail("The table did not move on.")


def play_own_turns(client, host):
    def is_over():
        view = client.view(host)
        if view["to_move"] == view["you"]["seat"]:
            view = ok(client.post(host, "turns", move_for(view)))
        return view["result"] and view

    return until(is_over)


@pytest.mark.parametrize("version", RELEASES)
def test_a_released_terminal_plays_beside_a_stand_in_and_a_joiner(terminal, server_url, version):
    with connect(server_url) as client:
        host = client.create(seats=10, open=True, stand_ins=True)
        absent = client.join(host.game_id)
        ok(client.change_player(absent, "p2", away=True))
        options = ("--bot", "greedy", "--name", "Old", *(("--games", "2") if version != "1.0.0" else ()))
        old = terminal(f"{server_url}/#{host.game_id}", *options, program=released_program(version))
        until(lambda: len(client.view(host)["players"]) == 3)
        ok(client.post(host, "start"))
        late = client.join_late(host.game_id, name="Late")
        ok(client.change(host, turn_seconds=600))
        ok(client.change_player(host, "p1", name="Renamed"))
        verify(end := play_own_turns(client, host))
        assert any(entry["seat"] == 2 for entry in end["log"]) or end["turn"] < 3

        if version != "1.0.0":  # whose bots play one game only
            ok(client.post(host, "rematch"))
            host = replace(host, game_id=until(lambda: client.view(host)["next_game"]))
            ok(client.change_player(replace(late, game_id=host.game_id), "p4", away=True))
            verify(end := play_own_turns(client, host))
            assert [player["name"] for player in end["players"]] == ["Renamed", "Player 2", "Old", "Late"]
    shown, status = ending(old)
    assert (" won with " in shown, status) == (True, 0), shown
