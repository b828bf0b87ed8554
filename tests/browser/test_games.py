"""Whole games and the life of a table, against the real server."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.visitor import GAME_OVER, seat_two


def expect_result(visitor):
    """The page shows every hand that the server does, and marks its winners."""
    expect(visitor.page).to_have_title(GAME_OVER)
    result = visitor.game_on_server()["result"]
    hands = visitor.page.get_by_role("list", name="Final hands")
    expect(hands.locator(".card")).to_have_count(sum(map(len, result["hands"])))
    expect(hands.get_by_text("Winner")).to_have_count(len(result["winners"]))
    return result


def test_a_whole_game_against_the_expert(new_visitor):
    north = new_visitor(reduced_motion="no-preference")
    north.open()
    north.page.get_by_role("radio", name="Hard").check()
    north.button("Play a bot").click()
    while north.wait_for_turn():
        north.take_turn()

    result = expect_result(north)
    game = north.game_on_server()
    assert [player["bot"] for player in game["players"]] == [None, "expert"]
    expect(north.status).to_contain_text("You" if 0 in result["winners"] else "Hard bot wins")
    expect(north.moves).to_have_count(game["turn"])


def test_two_browsers_play_a_whole_game_with_a_reload(north, south):
    mover, waiter = seat_two(north, south)
    for _ in range(2):  # nobody declares yet, so the reload is in mid-game
        mover.drop_highest()
        expect(waiter.status).to_have_text("Your turn")
        mover, waiter = waiter, mover

    for visitor in (north, south):
        hand = visitor.hand()
        visitor.page.reload()
        expect(visitor.moves).to_have_count(2)
        assert visitor.hand() == hand

    while mover.wait_for_turn():
        mover.take_turn()
        expect(waiter.moves).to_have_count(mover.moves.count())
        mover, waiter = waiter, mover

    [winner, *_] = expect_result(north)["winners"]
    expect_result(south)
    expect((north, south)[winner].status).to_contain_text("You")


def test_resigning_needs_confirming(north):
    north.play_a_bot()
    north.choose("Resign")
    north.button("Cancel").click()
    assert north.game_on_server()["status"] == "playing"

    north.resign()
    expect(north.detail).to_have_text("You resigned.")
    assert expect_result(north)["winners"] == [1]


def test_the_host_chooses_the_table_and_starts_it(north, south):
    invite = north.host(match=200, clock=300)
    expect(north.button("Start")).to_be_disabled()
    north.add_bot("Easy")
    expect(north.button("Remove Easy bot")).to_be_visible()
    assert re.fullmatch(rf"{north.base_url}/#[0-9a-f]{{32}}", invite)
    south.join(invite)
    expect(south.page.get_by_label("Invite link")).to_have_value(invite)
    expect(south.page.get_by_role("button", name="Start")).to_be_hidden()

    north.start(players=3)
    expect(south.status).to_be_visible()
    game = north.game_on_server()
    assert [player["bot"] or player["name"] for player in game["players"]] == ["North", "casual", "South"]
    assert (game["open"], game["stand_ins"], game["decks"]) == (True, True, 1)
    assert (game["turn_seconds"], game["rematch"], game["match"]["limit"]) == (300, "agreed", 200)


def test_the_clock_moves_for_a_player_who_does_not(north):
    body = {"turn_seconds": 2}
    game_id = httpx.post(f"{north.base_url}/games", json=body, timeout=30).json()["game"]["id"]
    north.join(f"{north.base_url}/#{game_id}")
    expect(north.moves.filter(has_text="You ran out of time, dropped").first).to_be_visible()


def test_a_hostile_name_stays_text(north, south):
    name = "<img src=x onerror=alert(1)>שלום"
    invite = north.host(name)
    south.page.goto(invite)
    expect(south.page.locator("#seats bdi")).to_have_text(name)
    south.button("Take a seat").click()
    north.start()
    expect(south.page.locator("#ring bdi")).to_have_text(name)

    north.resign()
    for place in ("#detail", "#hands", "#log", "#announcer"):
        expect(south.page.locator(f"{place} bdi").first).to_have_text(name)
    expect(south.page.locator("img")).to_have_count(0)


def test_the_client_works_under_a_base_path(north):
    outside = []

    def proxy(route):
        if "/stage/" not in route.request.url:
            outside.append(route.request.url)
        route.fulfill(response=route.fetch(url=route.request.url.replace("/stage/", "/")))

    north.expect_failed_calls("LOCAL_NETWORK_ACCESS")  # a page from a stand-in counts as public
    north.page.route("**/*", proxy)
    north.base_url += "/stage"
    assert north.host().startswith(f"{north.base_url}/#")
    expect(north.page.get_by_role("img", name="QR code")).to_be_visible()
    north.page.evaluate("location.hash = 'poker'")
    expect(north.page.locator("#poker")).to_be_visible()
    assert north.page.locator("a", has_text="API").evaluate("link => link.pathname") == "/stage/docs"
    assert outside == []
    north.page.unroute_all(behavior="ignoreErrors")
