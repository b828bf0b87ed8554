"""Release 1.0.0 on what this release stored."""

import json
import subprocess

from websockets.sync.client import connect as open_socket

from tests.support.client import connect, ok, refusal
from tests.support.memory import watch_message
from tests.support.released import as_far_as, released_program
from tests.support.server import serving


def test_a_rollback_opens_every_table_that_uses_nothing_new_and_spoils_no_other(tmp_path):
    with serving(tmp_path) as server, connect(server.url) as client:
        plain, match = client.table(turn_seconds=600), client.table(match_limit=100)
        with open_socket(client.view(plain[0])["live"]) as socket:
            socket.send(watch_message(plain[0].game_id, plain[0].token))
            plain_view = json.loads(socket.recv(30))["game"]
        match_view = client.view(match[0])

    with serving(tmp_path, program=released_program()) as server, connect(server.url) as client:
        assert client.view(plain[0]) == as_far_as(client.view(plain[0]), plain_view)
        client.play_out(plain)
        rematch = ok(client.post(plain[0], "rematch"))
        assert refusal(client.post(match[0], "resign")) == (503, "unavailable")

    with serving(tmp_path) as server, connect(server.url) as client:
        assert client.view(match[0]) | {"live": None} == match_view | {"live": None}
        assert ok(client.post(plain[1], "rematch"))["id"] == rematch["id"]
        finished = json.dumps(client.watch(plain[0].game_id)).encode()
    subprocess.run([released_program(), "verify", "-"], input=finished, check=True)
