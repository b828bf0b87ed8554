from dataclasses import replace

import pytest

from fivecards.cards import DECK
from tests.support.client import any_play, ok, refusal


@pytest.fixture
def players(client, seed):
    """The seat to move at a new table of two, and the other seat."""
    seats = client.table()
    return seats if client.view(seats[0])["to_move"] == 0 else seats[::-1]


def test_a_turn_is_one_read_and_one_write_with_its_bots_and_a_poll_is_one_read(client, storage, seed):
    host = client.create(bots=["greedy"] * 4)
    storage.calls.clear()
    before = client.view(host)
    assert storage.calls == ["GetItem"]
    assert ok(client.post(host, "turns", any_play(before)))["turn"] == before["turn"] + 5
    assert storage.calls == ["GetItem", "GetItem", "PutItem"]


def test_refused_moves_change_nothing(client, storage, players):
    mover, waiter = players
    view, item = client.view(mover), storage.item(mover.game_id)
    hand, good = view["you"]["hand"], any_play(view)
    unheld = next(card for card in DECK if card not in hand)
    cases = [
        (mover, {}, 400, "invalid_request"),
        (mover, {"drop": hand[0]}, 400, "invalid_request"),
        (mover, {"declare": False}, 400, "invalid_request"),
        (mover, {"declare": 1}, 400, "invalid_request"),
        (mover, good | {"declare": True}, 400, "invalid_request"),
        (mover, good | {"draw": "pile"}, 400, "invalid_request"),
        (mover, good | {"turn": -1}, 400, "invalid_request"),
        (mover, good | {"drop": [7]}, 400, "invalid_request"),
        (mover, good | {"drop": "1X"}, 400, "invalid_card"),
        (mover, good | {"drop": " " * 16 * 1024}, 413, "too_large"),
        (replace(mover, token=None), good, 401, "token_required"),
        (replace(mover, token="f" * 64), good, 403, "invalid_token"),
        (mover, good | {"turn": 1}, 409, "stale_turn"),
        (waiter, good, 409, "not_your_turn"),
        (mover, good | {"drop": []}, 422, "illegal_move"),
        (mover, good | {"drop": unheld}, 422, "illegal_move"),
        (mover, good | {"drop": [hand[0], hand[-1]]}, 422, "illegal_move"),
        (mover, good | {"drop": [hand[-1], hand[-1]]}, 422, "illegal_move"),
        (mover, good | {"draw": "discard"}, 422, "illegal_move"),
        (mover, {"declare": True}, 422, "illegal_move"),
    ]
    for seat, body, status, code in cases:
        assert refusal(client.post(seat, "turns", body)) == (status, code), body
    assert storage.item(mover.game_id) == item


def test_the_order_of_checks(client, players, unknown_id):
    """Each call is wrong in every way from its own check onwards."""
    mover, waiter = players
    illegal, stale = {"drop": [], "draw": "stock"}, {"drop": [], "draw": "stock", "turn": 7}
    nobody = replace(waiter, token=None)
    lost = replace(nobody, game_id=unknown_id)
    assert refusal(client.post(lost, "turns", stale | {"drop": "ZZ"}))[1] == "invalid_card"
    assert refusal(client.post(lost, "turns", stale))[1] == "game_not_found"
    assert refusal(client.post(nobody, "turns", stale))[1] == "token_required"
    assert refusal(client.post(client.create(), "turns", stale))[1] == "not_started"
    assert refusal(client.post(waiter, "turns", stale))[1] == "stale_turn"
    assert refusal(client.post(waiter, "turns", illegal))[1] == "not_your_turn"
    ok(client.post(mover, "resign"))
    assert refusal(client.post(waiter, "turns", stale))[1] == "game_over"


def test_a_repeat_is_answered_with_the_current_view_even_after_the_end(client, players):
    mover, waiter = players
    move = any_play(client.view(mover))
    first = ok(client.post(mover, "turns", move))
    assert ok(client.post(mover, "turns", move | {"drop": move["drop"][0].lower()})) == first
    assert refusal(client.post(mover, "turns", move | {"draw": "discard"})) == (409, "stale_turn")
    assert refusal(client.post(waiter, "turns", move)) == (409, "stale_turn")
    ok(client.post(waiter, "resign"))
    assert ok(client.post(mover, "turns", move))["status"] == "finished"


def test_a_repeat_may_list_its_cards_in_another_order(client, players):
    while len((turn := client.next_move(players))[1]["drop"]) < 2:
        ok(client.post(turn[0], "turns", turn[1]))
    seat, move = turn
    view = ok(client.post(seat, "turns", move))
    assert ok(client.post(seat, "turns", move | {"drop": move["drop"][::-1]})) == view


def test_resigning(client):
    assert refusal(client.post(client.create(), "resign")) == (409, "not_started")
    first, second, last = client.table(3)
    view = ok(client.post(first, "resign"))
    assert view["log"] == [
        {
            "seat": 0,
            "action": "resign",
            "drop": [],
            "draw": None,
            "took": [],
            "reshuffled": False,
            "timed_out": False,
        }
    ]
    assert ok(client.post(first, "resign")) == view
    assert refusal(client.post(second, "resign", {"really": True})) == (400, "invalid_request")
    end = ok(client.post(second, "resign"))
    assert (end["result"]["winners"], ok(client.post(second, "resign"))) == ([2], end)
    assert refusal(client.post(last, "resign")) == (409, "game_over")


@pytest.mark.parametrize("header", ["Bearer", "Bearer a b", "Basic {token}", "{token}", "Bearer {token}0"])
def test_a_wrong_token_is_not_a_spectator(client, header):
    host = client.create()
    answer = client.call(
        "GET", f"/games/{host.game_id}", headers={"Authorization": header.format(token=host.token)}
    )
    assert refusal(answer) == (403, "invalid_token")
    assert host.token not in answer.text


@pytest.mark.parametrize("game_id", ["x", "F" * 32, "a" * 3000, "a b"], ids=lambda text: text[:9])
def test_an_impossible_id_costs_no_read(client, storage, game_id):
    assert refusal(client.call("GET", f"/games/{game_id}")) == (404, "game_not_found")
    assert storage.calls == []


def test_etags_differ_by_viewer_and_change_with_the_game(client, players):
    path, tokens = f"/games/{players[0].game_id}", [None, *(seat.token for seat in players)]
    answers = [client.call("GET", path, token) for token in tokens]
    assert {(each.headers["Cache-Control"], each.headers["Vary"]) for each in answers} == {
        ("private, no-cache", "Authorization")
    }
    etags = [answer.headers["ETag"] for answer in answers]

    def statuses(known):
        return [
            client.call("GET", path, token, headers={"If-None-Match": known}).status_code for token in tokens
        ]

    assert statuses(etags[0]) == [304, 200, 200]
    assert statuses(f"W/{etags[1]}, {etags[2]}") == [200, 304, 304]
    ok(client.post(players[0], "turns", any_play(client.view(players[0]))))
    assert statuses(", ".join(etags)) == [200, 200, 200]
