"""Scores, the end of a match, and the way to a table's next game."""

import pytest

from fivecards.errors import NotEnoughPlayers, NotFinished
from fivecards.game import next_game, seating
from fivecards.game.moves import DECLARE
from fivecards.game.roster import Player
from fivecards.game.views import view_of
from tests.support.tables import dealt_table, rigged_game, table_for
from tests.unit.game.test_seating import BOT, shown


def declared(*hands, players=None, resigners=(), **settings):
    """A table where seat 0 has declared with these hands out."""
    table = table_for(players or [Player() for _ in hands], **settings).deal()
    table.game = rigged_game(*hands)
    for seat in resigners:
        table.resign(seat, now=0)
    table.move(0, DECLARE, now=0)
    return table


def match_of(table):
    match = view_of(table, None)["match"]
    return match["deal"], match["winners"]


def test_what_a_deal_scores():
    hands = ["5C", "4C", "9C", "2C", "KC KD KH KS"]
    table = declared(*hands, resigners=[3, 4], match_limit=100)
    assert shown(table, "scores") == [[5 + 30], [0], [9], [50], [52]]
    assert shown(table, "wins") == [0, 1, 0, 0, 0]


@pytest.mark.parametrize(("limit", "winners"), [(34, None), (33, [0, 1])])
def test_a_match_ends_when_a_total_reaches_the_limit_and_the_lowest_win_together(limit, winners):
    players = [Player(earlier_scores=(total,)) for total in (9, 4, 20)]
    assert match_of(declared("AC", "5C", "KC", players=players, match_limit=limit)) == (2, winners)


def test_a_match_ends_when_only_bots_remain_and_a_leaver_cannot_win():
    table = declared("AC", "5C", "KC", players=[Player(), BOT, BOT], match_limit=100)
    assert match_of(table) == (1, None)
    seating.leave(table, 0, now=0)
    assert match_of(table) == (1, [1])


def test_a_rematch_needs_a_finished_game_and_somebody_to_play():
    table = dealt_table()
    with pytest.raises(NotFinished, match="not over"):
        next_game.ask(table, 0)
    table.resign(1, now=0)
    assert next_game.ask(table, 0)
    seating.leave(table, 1, now=0)
    with pytest.raises(NotEnoughPlayers, match="Everybody else has left"):
        next_game.ask(table, 0)


def test_an_agreed_rematch_waits_for_each_person_and_for_no_bot():
    table = declared("AC", "5C", "KC", players=[Player(), BOT, Player()], rematch="agreed")
    assert [next_game.ask(table, 2), next_game.ask(table, 2)] == [False, False]
    assert shown(table, "ready") == [False, True, True]
    assert next_game.ask(table, 0)
    next_game.link(table, "next")
    assert (shown(table, "ready"), view_of(table, None)["next_game"]) == ([True] * 3, "next")


@pytest.mark.parametrize(("limit", "deal", "scores"), [(100, 2, [[0], [13]]), (13, 1, [[], []])])
def test_wins_follow_a_player_to_the_next_game_and_scores_do_until_the_match_ends(limit, deal, scores):
    players = [Player(earlier_wins=wins) for wins in (2, 7, 1)]
    table = declared("AC", "5C", "KC", players=players, match_limit=limit, turn_seconds=20)
    next_game.ask(table, 0)
    seating.leave(table, 1, now=0)
    after = next_game.next_table(table, "next", "another seed").deal()
    assert (after.id, after.seed, after.settings.turn_seconds) == ("next", "another seed", 20)
    assert (shown(after, "id"), shown(after, "wins")) == (["p1", "p3"], [3, 1])
    assert (match_of(after), shown(after, "scores")) == ((deal, None), scores)
    assert shown(after, "ready") == [False, False]


def test_a_match_that_everybody_left_before_its_deal_can_still_be_shown():
    assert match_of(table_for([], seats=2, match_limit=100)) == (1, None)
