"""Live tables against the real server: what reaches each screen, and what that costs."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.visitor import GAME_OVER, seat_two
from tests.support.server import serving

TURNS, TURN_SECONDS = 11, 10
BY_THE_BROWSER = ("/icon.png", "/app.webmanifest")
MOST_CALLS, MOST_MESSAGES = 40, 35


def exchange_moves(mover, waiter, turns=2):
    for _ in range(turns):
        made = waiter.moves.count()
        mover.drop_highest()
        for visitor in (mover, waiter):
            expect(visitor.moves).to_have_count(made + 1)
        mover, waiter = waiter, mover


def wait_until_watching(visitor):
    visitor.wait_until(lambda: any('"you":{' in message for message in visitor.received))


def test_two_players_see_each_others_moves_with_no_poll(north, south):
    for visitor in (north, south):
        visitor.stop_time()
    players = seat_two(north, south)
    polls = len(north.polls + south.polls)
    exchange_moves(*players, turns=4)
    assert len(north.polls + south.polls) == polls
    assert {socket.url for socket in north.sockets} == {f"{north.base_url.replace('http', 'ws')}/live"}


def test_play_goes_on_when_the_server_is_restarted(new_visitor, tmp_path):
    with serving(tmp_path) as server:
        players = seat_two(new_visitor(url=server.url), new_visitor(url=server.url))
        exchange_moves(*players)
        for visitor in players:
            visitor.expect_failed_calls("ERR_", "WebSocket")
    expect(players[0].page.get_by_text("Trying again")).to_be_visible()
    for visitor in players:
        visitor.received.clear()
    with serving(tmp_path, urlsplit(server.url).port):
        exchange_moves(*players)
        for visitor in players:
            wait_until_watching(visitor)


def test_play_goes_on_when_sockets_are_blocked(north, south):
    blocked = "WebSocket = class extends WebSocket { constructor(url) { super(`${url}/blocked`) } }"
    for visitor in (north, south):
        visitor.page.add_init_script(blocked)
        visitor.expect_failed_calls("403")
    exchange_moves(*seat_two(north, south))
    assert north.sockets
    assert north.received + south.received == []


def test_the_first_load_is_the_page_its_icon_and_its_manifest(north):
    north.open()
    expect(north.button("Play a bot")).to_be_visible()
    north.page.wait_for_load_state("networkidle")
    assert [each.url for each in north.requests if not each.url.endswith(BY_THE_BROWSER)] == [north.page.url]


def test_the_calls_and_messages_of_a_game_fit_the_bill(north, south):
    """From both page loads, through half a minute's wait for the guest, to a minute after the end."""
    both = (north, south)

    def pass_time(seconds):
        for _ in range(0, seconds, TURN_SECONDS):
            for visitor in both:
                visitor.pass_time(TURN_SECONDS)
                visitor.wait_until(lambda polls=visitor.polls: all(poll.response() for poll in polls))

    for visitor in both:
        visitor.stop_time()
    invite = north.host()
    wait_until_watching(north)
    pass_time(30)
    south.page.goto(invite)
    south.wait_until(lambda: south.received)
    south.button("Take a seat").click()
    wait_until_watching(south)
    north.start()
    for visitor in both:
        expect(visitor.cards).to_have_count(5)
    mover, waiter = both if north.game_on_server()["to_move"] == 0 else reversed(both)
    for _ in range(TURNS - 1):
        pass_time(TURN_SECONDS)
        exchange_moves(mover, waiter, turns=1)
        mover, waiter = waiter, mover
    pass_time(TURN_SECONDS)
    mover.resign()  # it costs the same as declaring, and any hand may
    for visitor in both:
        expect(visitor.page).to_have_title(GAME_OVER)
    pass_time(60)

    traffic = count_traffic(both)
    print(traffic)
    assert traffic["calls"] + traffic["connections"] <= MOST_CALLS
    assert 2 * TURNS < traffic["messages up"] + traffic["messages down"] <= MOST_MESSAGES


def count_traffic(visitors):
    """Chromium hides its calls for the icon and the manifest from tests, so they are added."""
    requests = [
        each for visitor in visitors for each in visitor.requests if not each.url.endswith(BY_THE_BROWSER)
    ]
    sizes = [request.sizes() for request in requests]
    sent = [message for visitor in visitors for message in visitor.sent]
    received = [message for visitor in visitors for message in visitor.received]
    return {
        "calls": len(requests) + len(BY_THE_BROWSER) * len(visitors),
        "posts": sum(len(visitor.posts) for visitor in visitors),
        "polls": sum(len(visitor.polls) for visitor in visitors),
        "connections": sum(len(visitor.sockets) for visitor in visitors),
        "messages up": len(sent),
        "messages down": len(received),
        "HTTP bytes up": sum(size["requestHeadersSize"] + size["requestBodySize"] for size in sizes),
        "HTTP bytes down": sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes),
        "socket bytes up": len("".join(sent).encode()),
        "socket bytes down": len("".join(received).encode()),
    }
