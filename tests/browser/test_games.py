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
    expect(hands.get_by_role("img")).to_have_count(sum(map(len, result["hands"])))
    expect(hands.get_by_text("Winner")).to_have_count(len(result["winners"]))
    return result


def resign(visitor):
    visitor.button("Resign").click()
    visitor.button("Yes, resign").click()


def test_one_click_starts_a_whole_game_against_the_expert(new_visitor):
    north = new_visitor(reduced_motion="no-preference")
    north.open()
    north.button("Play a bot").click()
    while north.wait_for_turn():
        north.take_turn()

    result = expect_result(north)
    game = north.game_on_server()
    assert [player["bot"] for player in game["players"]] == [None, "expert"]
    expect(north.status).to_contain_text("You" if 0 in result["winners"] else "Expert bot 1 wins")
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
        waiter.set_tab_hidden(False)  # coming back to a tab polls at once
        mover, waiter = waiter, mover

    [winner, *_] = expect_result(north)["winners"]
    expect_result(south)
    expect((north, south)[winner].status).to_contain_text("You")


def test_players_and_spectators_follow_a_rematch_with_the_tally(north, south, new_visitor):
    seat_two(north, south)
    watcher = new_visitor()
    watcher.open(first_game := north.game_id)
    expect(watcher.detail).to_have_text("You are watching.")
    expect(watcher.page.get_by_role("img")).to_have_count(0)

    resign(south)
    expect(north.status).to_have_text("You win!")
    expect(watcher.status).to_have_text("North wins")
    expect(watcher.button("Rematch")).to_be_hidden()
    north.rematch()

    for follower in (south, watcher):
        expect(follower.page).to_have_url(north.page.url)
        expect(follower.page.locator("#opponents li", has_text="North")).to_contain_text("1 win")
    expect(south.cards).to_have_count(5)
    expect(south.page.get_by_text("Last game: You resigned.")).to_be_visible()

    south.open(first_game)
    expect(south.page).to_have_url(north.page.url)
    expect(south.cards).to_have_count(5)


def test_resigning_needs_confirming(north):
    north.play_a_bot()
    north.button("Resign").click()
    north.button("Keep playing").click()
    assert north.game_on_server()["status"] == "playing"

    resign(north)
    expect(north.detail).to_have_text("You resigned.")
    assert expect_result(north)["winners"] == [1]


def test_the_host_chooses_the_table_and_starts_early(north, south):
    invite = north.host(seats=5, bots=1, level="random", clock=300)
    assert re.fullmatch(rf"{north.base_url}/#[0-9a-f]{{32}}", invite)
    south.join(invite)
    expect(south.page.get_by_label("Invite link")).to_have_value(invite)
    expect(south.page.get_by_role("button", name="Start now")).to_be_hidden()

    north.button("Start now with 3 players").click()
    expect(south.status).to_be_visible()
    game = north.game_on_server()
    assert [player["name"] for player in game["players"]] == ["North", "Random bot 1", "South"]
    assert game["turn_seconds"] == 300


def test_a_plain_http_host_can_create_and_copy_the_invite(north):
    north.page.add_init_script("delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID")
    invite = north.host()
    north.button("Copy link").click()
    expect(north.button("Copied")).to_be_visible()

    north.button("Poker").click()
    north.page.get_by_label("Hand", exact=True).press("Control+V")
    expect(north.page.get_by_label("Hand", exact=True)).to_have_value(invite)


def test_the_first_screen_leads_back_to_an_unfinished_game(north):
    invite = north.host()
    north.page.get_by_role("link", name="5 CARDS").click()
    expect(north.page.locator("#host").get_by_label("Your name")).to_have_value("North")
    north.page.get_by_role("link", name="Back to your unfinished game").click()
    expect(north.page.get_by_label("Invite link")).to_be_visible()
    assert north.page.url == invite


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
    expect(south.page.locator("#opponents bdi")).to_have_text(name)

    resign(north)
    for place in ("#detail", "#hands", "#log", "#announcer"):
        expect(south.page.locator(f"{place} bdi").first).to_have_text(name)
    expect(south.page.locator("img")).to_have_count(0)


def test_the_client_works_under_a_base_path(north):
    outside = []

    def proxy(route):
        if "/stage/" not in route.request.url:
            outside.append(route.request.url)
        route.fulfill(response=route.fetch(url=route.request.url.replace("/stage/", "/")))

    north.page.route("**/*", proxy)
    north.base_url += "/stage"
    assert north.host().startswith(f"{north.base_url}/#")
    assert north.page.get_by_role("link", name="API").evaluate("link => link.pathname") == "/stage/docs"
    assert outside == []
    north.page.unroute_all(behavior="ignoreErrors")
