from dataclasses import replace

import pytest

from fivecards.game.shuffle import commitment
from tests.support.client import new_key, ok, refusal


def test_a_table_waits_until_its_last_seat_fills(client):
    host = client.create(seats=3)
    view = client.view(host)
    assert (view["status"], view["to_move"], view["you"]["hand"]) == ("waiting", None, [])
    assert [client.join(host.game_id).number for _ in range(2)] == [1, 2]
    dealt = client.view(host)
    assert (dealt["status"], dealt["commitment"], dealt["stock"]) == ("playing", view["commitment"], 39)
    assert refusal(client.call("POST", f"/games/{host.game_id}/players")) == (409, "game_full")


def test_no_body_and_no_key_are_needed(client):
    first, second = (ok(client.call("POST", "/games"), 201) for _ in range(2))
    assert first["game"]["seats"] == 2
    assert first["token"] != second["token"]
    assert all(first["game"][key] != second["game"][key] for key in ("id", "commitment"))


def test_bots_sit_after_the_creator_and_move_within_the_call(client):
    levels = ["random", "greedy", "expert"] * 3
    view = client.view(client.create(bots=levels))
    assert [player["bot"] for player in view["players"]] == [None, *levels]
    assert (view["seats"], view["decks"]) == (10, 2)
    assert view["to_move"] == 0 or view["status"] == "finished"


@pytest.mark.parametrize(
    "name",
    ["x" * 32, "北", "👨\u200d👩\u200d👧", "\u0645\u06cc\u200c\u0631\u0648\u0645", '<b>"N"</b>', "🂡" * 32],
)
def test_names_of_any_script_are_kept_as_given(client, name):
    assert client.view(client.create(name=name))["players"][0]["name"] == name


@pytest.mark.parametrize(
    "body",
    [
        *(
            {"name": name}
            for name in ["", "x" * 33, " \u3000", "\u200d", "\u3164", "a\nb", "\x9b", "\u202ea", 7]
        ),
        *({"seats": seats} for seats in [1, 11, "2", 2.5, True, 10**30]),
        *({"decks": decks} for decks in [0, 4]),
        *({"turn_seconds": seconds} for seconds in [1, 86_401]),
        *({"bots": bots} for bots in ["greedy", ["clever"], ["greedy"] * 10]),
        {"seats": 2, "bots": ["greedy", "greedy"]},
        {"seed": "mine"},
    ],
    ids=ascii,
)
def test_bad_settings_are_refused_by_name(client, storage, body):
    answer = client.call("POST", "/games", json=body)
    assert refusal(answer) == (400, "invalid_request")
    assert f"'{next(iter(body))}'" in answer.json()["message"]
    assert storage.calls == []


def test_a_repeated_create_gives_the_same_seat_and_another_body_does_not(client, storage):
    key = new_key()
    first = client.create(key, name="North", seats=3)
    item = storage.item(first.game_id)
    again = client.call("POST", "/games", key=key, content='{ "seats":3, "name":"\\u004eorth" }')
    assert (ok(again, 201)["token"], storage.items()) == (first.token, [item])
    other = client.create(key, name="South", seats=3)
    assert other.game_id != first.game_id
    assert other.token != first.token


def test_a_repeated_join_gives_the_same_seat_even_at_a_full_table(client):
    game_id, key = client.create().game_id, new_key()
    assert client.join(game_id, key, name="South") == client.join(game_id, key, name="South")
    answer = client.call("POST", f"/games/{game_id}/players", key=key, json={"name": "East"})
    assert refusal(answer) == (409, "game_full")


def test_one_key_gives_a_different_token_at_each_table(client):
    key = new_key()
    host = client.create(key)
    joiners = [client.join(game_id, key) for game_id in (host.game_id, client.create().game_id)]
    assert len({seat.token for seat in (host, *joiners)}) == 3


def test_a_short_key_is_refused(client):
    assert refusal(client.call("POST", "/games", key="k" * 15)) == (400, "invalid_request")


def test_neither_token_nor_key_is_stored(client, storage):
    key = new_key()
    host = client.create(key)
    stored = str(storage.item(host.game_id))
    assert key not in stored
    assert host.token not in stored


@pytest.mark.parametrize(("decks", "decks_afterwards"), [(None, 1), (2, 2)])
def test_the_host_starts_early_and_the_table_shrinks(client, storage, decks, decks_afterwards):
    host = client.create(seats=8, decks=decks)
    assert refusal(client.post(host, "start")) == (409, "not_started")
    guest = client.join(host.game_id)
    assert refusal(client.post(guest, "start")) == (403, "not_host")
    view = ok(client.post(host, "start"))
    assert (view["status"], view["seats"], view["decks"]) == ("playing", 2, decks_afterwards)
    item = storage.item(host.game_id)
    assert (ok(client.post(host, "start")), storage.item(host.game_id)) == (view, item)


def test_a_rematch_keeps_the_table_and_the_tally_with_a_fresh_seed(client, storage):
    seats, seeds = client.table(3, decks=2, turn_seconds=600), set()
    for played in (1, 2):
        assert refusal(client.post(seats[0], "rematch")) == (409, "not_finished")
        ok(client.post(seats[0], "resign"))
        old = ok(client.post(seats[2], "resign"))
        assert [player["wins"] for player in old["players"]] == [0, played, 0]
        assert commitment(old["result"]["seed"]) == old["commitment"]

        new = ok(client.post(seats[2], "rematch"))
        items = storage.items()
        assert ok(client.post(seats[0], "rematch"))["id"] == new["id"] == client.view(seats[1])["next_game"]
        assert storage.items() == items
        assert (new["status"], new["turn"], new["decks"], new["turn_seconds"]) == ("playing", 0, 2, 600)
        assert [(player["wins"], player["resigned"]) for player in new["players"]] == [
            (wins, False) for wins in (0, played, 0)
        ]
        seeds |= {old["commitment"], new["commitment"]}
        seats = [replace(seat, game_id=new["id"]) for seat in seats]
    assert len(seeds) == 3
