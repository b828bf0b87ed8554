"""The WebSocket of `fivecards serve`."""

import json
import signal
import subprocess
import time

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect as open_socket

from fivecards_local.server import connection, sockets
from tests.support.client import connect, ok
from tests.support.memory import watch_message
from tests.support.server import serving
from tests.support.threaded import serving_in_memory


@pytest.fixture
def client(server_url):
    with connect(server_url) as client:
        yield client


def receive(socket):
    return json.loads(socket.recv(30))


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(30)
    return closed.value.rcvd.code


def test_each_caller_is_given_the_socket_under_the_name_that_it_knows_the_server_by(client):
    host = client.create()
    by_name = client.view(host)["live"].replace("127.0.0.1", "localhost")
    with open_socket(by_name) as socket:
        socket.send(watch_message(host.game_id))
        receive(socket)
        client.join(host.game_id)
        assert receive(socket)["game"]["live"] == by_name
    for headers, live in [
        ({"Host": "den.home.arpa:3000"}, "ws://den.home.arpa:3000/live"),
        ({"Host": "cards.example", "X-Forwarded-Proto": "https"}, "wss://cards.example/live"),
        ({"Host": "a/b?c"}, None),
    ]:
        assert ok(client.call("GET", f"/games/{host.game_id}", headers=headers))["live"] == live


@pytest.mark.parametrize(
    ("frame", "code"), [(b"{}", 1003), (" " * (32 * 1024 + 1), 1009)], ids=["binary", "large"]
)
def test_a_frame_that_the_gateway_would_not_take_closes_the_socket(client, frame, code):
    with open_socket(client.view(client.create())["live"]) as socket:
        socket.send(" " * 32 * 1024)
        assert receive(socket)["error"] == "invalid_request"
        socket.send(frame)
        assert close_code(socket) == code


def test_no_other_path_has_a_socket(server_url):
    with pytest.raises(InvalidStatus):
        open_socket(server_url.replace("http", "ws") + "/games")


def test_closed_sockets_give_up_their_places(client):
    host = client.create()
    for _ in range(20):
        with open_socket(client.view(host)["live"]) as socket:
            socket.send(watch_message(host.game_id))
            assert receive(socket)["type"] == "view"


@pytest.mark.parametrize("limit", ["IDLE_SECONDS", "LIFE_SECONDS"])
def test_a_socket_is_closed_at_the_gateways_limits_and_not_as_a_stalled_request(monkeypatch, limit):
    monkeypatch.setattr(sockets, limit, 1)
    monkeypatch.setattr(connection, "STALL_SECONDS", 0.5)
    with serving_in_memory() as (url, _), open_socket(url.replace("http", "ws") + "/live") as socket:
        assert close_code(socket) == 1001


def test_a_watcher_that_never_reads_is_dropped():
    with (
        serving_in_memory() as (url, app),
        open_socket(url.replace("http", "ws") + "/live", close_timeout=0) as socket,
    ):
        socket.send("")
        receive(socket)
        [deaf] = app._sockets._open
        for _ in range(5000):
            if app._sockets.post({deaf: b" " * 30_000}):
                return
            time.sleep(0.001)
    pytest.fail("Its messages pile up without end.")


def test_ctrl_c_closes_the_sockets_and_no_token_is_printed(tmp_path):
    talkative = {"POWERTOOLS_LOG_LEVEL": "DEBUG"}
    with serving(tmp_path, stderr=subprocess.STDOUT, env=talkative) as server, connect(server.url) as client:
        host = client.create()
        with open_socket(client.view(host)["live"]) as socket:
            for text in (watch_message(host.game_id, host.token), watch_message(host.token), host.token):
                socket.send(text)
                receive(socket)
            server.send_signal(signal.SIGINT)
            assert close_code(socket) == 1012
        printed = server.stdout.read()
        assert (server.wait(30), "Refused" in printed) == (0, True)
        assert [word for word in (host.token, "Traceback") if word in printed] == []
