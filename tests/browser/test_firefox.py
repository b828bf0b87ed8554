"""The client in a second engine."""

from tests.browser.firefox import firefox
from tests.support.client import connect, move_for, ok


def test_a_whole_game_against_another_person_in_firefox(server_url, tmp_path):
    with connect(server_url) as client, firefox(tmp_path) as tab:
        rival = client.create(seats=2, name="North")
        tab.open(f"{server_url.rstrip('/')}/#{rival.game_id}")
        tab.wait_for("document.title.includes('seated')")
        tab.click("#join button")
        tab.wait_for("document.body.dataset.screen === 'table'")
        while (view := client.view(rival))["status"] == "playing":
            if view["to_move"] == rival.number:
                ok(client.post(rival, "turns", move_for(view, "expert")))
            else:
                take_turn(tab)
            tab.wait_for(f"(document.querySelectorAll('#log li').length > {view['turn']})")

        tab.wait_for("document.title.startsWith('Game over')")
        headline = "North wins" if view["result"]["winners"] == [0] else "You win!"
        assert tab.evaluate("document.querySelector('#status').textContent") == headline
        shown = tab.evaluate("document.querySelectorAll('#hands .card').length")
        assert shown == sum(map(len, view["result"]["hands"]))
        assert tab.errors == []


def take_turn(tab):
    tab.click("#hand > :last-child")
    may_declare = tab.evaluate("document.querySelector('#declare').ariaDisabled") == "false"
    for button in ["#declare", "#question-yes"] if may_declare else ["#draw-stock"]:
        tab.click(button)
