"""What is stored stays small, and opens in every later release."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from fivecards_service.storage import formats
from fivecards_service.storage.formats import FORMATS
from tests.support.client import Seat, any_play, ok
from tests.support.released import as_far_as
from tests.support.storage import item_overhead
from tests.support.tables import dealt_table, finish, stall

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*/*.json"))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_items_of_every_format_open_whole_and_play_on(client, storage, clock, path):
    """Never edit these files: they are what users have stored. Views may only gain keys."""
    fixture = json.loads(path.read_text("utf-8"))
    clock.now = fixture["now"]
    storage.put(fixture["item"])
    seats = [
        Seat(fixture["item"]["game_id"]["S"], int(number), token)
        for number, token in fixture["tokens"].items()
    ]
    for seat in seats:
        view, expected = client.view(seat), fixture["view"] | {"you": fixture["you"][str(seat.number)]}
        assert as_far_as(expected, view) == expected
    assert storage.item(seats[0].game_id) == fixture["item"]
    if view["status"] == "playing":
        seat, _ = client.next_move(seats)
        assert ok(client.post(seat, "turns", any_play(client.view(seat))))["turn"] > view["turn"]


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_items_of_every_format_are_written_back_byte_for_byte(path):
    item = json.loads(path.read_text("utf-8"))["item"]
    stored = int(item["format"]["N"]), item["record"]["S"]
    assert formats.encode(formats.decode(item["game_id"]["S"], *stored)) == stored


def test_there_are_fixtures_of_each_format():
    found = Counter(json.loads(path.read_text("utf-8"))["item"]["format"]["N"] for path in FIXTURES)
    assert all(found[str(number)] >= 8 for number in FORMATS)


def test_a_key_keeps_giving_the_same_game_and_token(client):
    seat = client.create("a key from release 1.0", name="North", seats=3)
    assert (seat.game_id, seat.token) == (
        "6e41d08b0c4cdffee734e1b97c0ee74d",
        "a1ae16990a71144c8dc8180a6cc012634e037d33e45e654f0175db031479b69c",
    )


def test_the_longest_game_is_under_16_kb():
    table = stall(dealt_table("0" * 32, 10, name="🂡" * 32, decks=3, turn_seconds=86_400), 1000)
    table.next_game, table.turn_began = "0" * 32, 2 * 10**12
    assert table.status == "finished"
    # As if every drop had been the largest there can be: the twelve cards of one value in three decks.
    assert item_overhead() + len(formats.encode(table)[1].encode()) + 11 * 1000 <= 16 * 1000


@pytest.mark.parametrize("level", ["random", "greedy"])
def test_99_in_100_two_player_games_are_within_1_kb(level):
    sizes = []
    for number in range(200):
        table = dealt_table(f"{number:032}", name="A name of usual length", turn_seconds=60)
        finish(table, random.Random(number), level)
        table.next_game, table.turn_began = "0" * 32, 2 * 10**12
        sizes.append(len(formats.encode(table)[1].encode()))
    assert item_overhead() + sorted(sizes)[197] <= 1024
