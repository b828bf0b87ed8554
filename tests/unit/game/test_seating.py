"""Coming to a table and going from it, with no service in between."""

import pytest

from fivecards.errors import GameFull, NotHost, NotStarted
from fivecards.game import next_game, seating
from fivecards.game.moves import DECLARE
from fivecards.game.roster import Player
from fivecards.game.views import view_of
from tests.support.tables import dealt_table, table_for

BOT = Player("Bot", "greedy")


def waiting_room(*players, seats=5):
    return table_for([Player(each) if isinstance(each, str) else each for each in players], seats=seats)


def shown(table, key):
    return [player[key] for player in view_of(table, None)["players"]]


def test_before_the_deal_nobody_has_cards_or_moves():
    table = waiting_room("North", BOT)
    view = view_of(table, 0)
    empty = {"status": "waiting", "turn": 0, "to_move": None, "stock": 0, "discard": [], "log": []}
    assert empty.items() <= view.items()
    you = {"seat": 0, "hand": [], "points": 0, "can_declare": False, "drops": [], "draws": []}
    assert you.items() <= view["you"].items()
    assert (shown(table, "cards"), shown(table, "resigned")) == ([0, 0], [False, False])
    with pytest.raises(NotStarted, match="not dealt yet"):
        table.move(0, DECLARE, now=0)


def test_the_last_seat_makes_a_table_due_its_deal_and_full():
    table = waiting_room("North", seats=2)
    assert not table.is_due_a_deal
    seating.join(table, Player("South"))
    assert table.is_due_a_deal
    with pytest.raises(GameFull, match="already dealt"):
        seating.join(table.deal(), Player("East"))
    assert shown(table, "name") == ["North", "South"]


def test_seats_close_up_but_no_id_or_default_name_is_given_twice():
    table = waiting_room("", "", "")
    seating.leave(table, 1, now=0)
    seating.join(table, Player())
    assert shown(table, "name") == ["Player 1", "Player 3", "Player 4"]
    seating.leave(table, 2, now=0)
    seating.join(table, Player())
    assert shown(table, "id") == ["p1", "p3", "p5"]
    assert [table.roster.seat_of(each) for each in ("p1", "p2", "p5")] == [0, None, 2]


def test_the_host_is_the_first_person_and_the_table_goes_with_the_last():
    table = waiting_room("North", BOT, "South")
    seating.leave(table, 0, now=0)
    assert (table.host, table.abandoned) == (1, False)
    seating.leave(table, 1, now=0)
    assert (table.host, table.abandoned) == (None, True)


def test_only_the_host_starts_and_only_with_two_players():
    table = waiting_room("North")
    with pytest.raises(NotStarted, match="needs two players"):
        seating.start(table, 0)
    seating.join(table, Player("South"))
    with pytest.raises(NotHost, match="Only the host, in seat 0, can start the game"):
        seating.start(table, 1)
    seating.start(table, 0)
    assert (table.settings.seats, table.is_due_a_deal) == (2, True)


def test_only_the_host_removes_and_only_before_the_deal():
    table = waiting_room(BOT, "North", "South")
    with pytest.raises(NotHost, match="Only the host, in seat 1, can remove another player"):
        seating.remove(table, 0, by=2)
    seating.remove(table, 2, by=1)
    assert shown(table, "name") == ["Bot", "North"]
    with pytest.raises(GameFull, match="nobody can be removed"):
        seating.remove(dealt_table(), 1, by=0)


def test_the_latest_sixteen_to_be_removed_can_be_told_so_until_the_deal():
    table, hashes = waiting_room("North", BOT), [f"{number:02}" * 32 for number in range(17)]
    for token_hash in hashes:
        seating.join(table, Player(token_hash=token_hash))
        seating.remove(table, 2, by=0)
    assert [table.roster.has_known(each) for each in hashes] == [False] + [True] * 16
    seating.start(table, 0)
    assert not table.deal().roster.has_known(hashes[-1])


def test_leaving_in_play_resigns_and_hands_the_table_on():
    table = dealt_table(seats=3)
    for _ in range(2):
        seating.leave(table, 0, now=0)
        assert shown(table, "left") == shown(table, "resigned") == [True, False, False]
        assert (table.host, table.status, len(table.game.log)) == (1, "playing", 1)


def test_leaving_between_games_ends_being_ready_and_comes_too_late_once_the_next_is_dealt():
    table = dealt_table(seats=3, rematch="agreed")
    table.resign(0, now=0)
    table.resign(1, now=0)
    next_game.ask(table, 2)
    seating.leave(table, 2, now=0)
    assert shown(table, "ready") == [False, False, False]
    next_game.link(table, "next")
    seating.leave(table, 0, now=0)
    assert shown(table, "left") == [False, False, True]
