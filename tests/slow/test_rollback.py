"""Each release on what this one stored, and this one on what each of them stored."""

import json
import subprocess
from unittest.mock import ANY

import pytest
from websockets.sync.client import connect as open_socket

from tests.support.client import connect, ok, refusal
from tests.support.memory import watch_message
from tests.support.released import RELEASES, as_far_as, released_program
from tests.support.server import FIVECARDS, serving

NEW_TO = {"1.0.0": {"match_limit": 100}, "1.1.0": {"open": True, "stand_ins": True}}


@pytest.mark.parametrize("version", RELEASES)
def test_a_rollback_opens_every_table_that_uses_nothing_new_and_spoils_no_other(tmp_path, version):
    with serving(tmp_path) as server, connect(server.url) as client:
        plain, newer = client.table(turn_seconds=600), client.table(**NEW_TO[version])
        with open_socket(client.view(plain[0])["live"]) as socket:
            socket.send(watch_message(plain[0].game_id, plain[0].token))
            plain_view = json.loads(socket.recv(30))["game"]
        newer_view = client.view(newer[0])

    with serving(tmp_path, program=released_program(version)) as server, connect(server.url) as client:
        view = client.view(plain[0]) | {"live": plain_view.get("live")}
        assert view == as_far_as(view, plain_view)
        client.play_out(plain)
        rematch = ok(client.post(plain[0], "rematch"))
        assert refusal(client.post(newer[0], "resign")) == (503, "unavailable")

    with serving(tmp_path) as server, connect(server.url) as client:
        assert client.view(newer[0]) | {"live": None} == newer_view | {"live": None}
        assert ok(client.post(plain[1], "rematch"))["id"] == rematch["id"]
        finished = json.dumps(client.watch(plain[0].game_id)).encode()
    subprocess.run([released_program(version), "verify", "-"], input=finished, check=True)


def test_a_match_that_release_1_1_0_was_killed_in_plays_on_and_can_be_opened(tmp_path):
    with serving(tmp_path, program=released_program("1.1.0")) as server, connect(server.url) as client:
        seats = client.table(3, match_limit=250, turn_seconds=600)
        ok(client.leave(seats[2], "p3"))
        ok(client.post(seats[1], "resign"))
        ok(client.post(seats[0], "rematch"))
        before = client.view(seats[1])
        refused = subprocess.run([FIVECARDS, "serve", "--port", "0", "--data", tmp_path], capture_output=True)
        assert b"already using" in refused.stderr

    with serving(tmp_path) as server, connect(server.url) as client:
        assert as_far_as(before, client.view(seats[1])) == before | {"live": ANY}
        ok(client.change(seats[0], open=True))
        client.join_late(seats[0].game_id)
        view = ok(client.post(seats[1], "rematch"))
        assert [(each["id"], each["scores"]) for each in view["players"]] == [
            ("p1", [0]),
            ("p2", before["players"][1]["scores"]),
            ("p4", max(each["scores"] for each in before["players"])),
        ]
        command = [released_program("1.1.0"), "serve", "--port", "0", "--data", tmp_path]
        assert b"already using" in subprocess.run(command, capture_output=True, timeout=60).stderr
