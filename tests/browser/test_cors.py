"""Pages of other sites, and `fivecards serve --cors`."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.browser.visitor import HOME_NETWORK
from tests.support.client import any_play, connect
from tests.support.server import serving

CALL = """([url, method, token, body]) => fetch(url, {
    method,
    headers: {Authorization: `Bearer ${token}`, "Content-Type": "application/json"},
    body: body && JSON.stringify(body),
}).then((answer) => answer.status, (error) => error.name)"""


@pytest.fixture
def site_port(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever).start()
        yield site.server_port
        site.shutdown()


def test_only_a_page_on_an_allowed_origin_can_move_and_leave(browser, site_port, tmp_path):
    allowed, other = (f"http://{host}:{site_port}" for host in (HOME_NETWORK, "localhost"))
    with (
        serving(tmp_path / "games", options=["--cors", allowed]) as server,
        connect(server.url) as client,
        browser.new_page() as page,
    ):
        seats = client.table(3)
        mover = seats[client.watch(seats[0].game_id)["to_move"]]
        view = client.view(mover)
        game, player = f"{server.url.rstrip('/')}/games/{view['id']}", view["players"][mover.number]["id"]
        calls = [
            [f"{game}/turns", "POST", mover.token, any_play(view)],
            [f"{game}/players/{player}", "DELETE", mover.token, None],
        ]

        page.goto(other)
        assert [page.evaluate(CALL, call) for call in calls] == ["TypeError", "TypeError"]
        assert client.view(mover) == view

        page.goto(allowed)
        assert [page.evaluate(CALL, call) for call in calls] == [200, 200]
        after = client.view(mover)
        assert after["log"][0]["drop"] == view["you"]["drops"][0]
        assert after["players"][mover.number]["left"]
