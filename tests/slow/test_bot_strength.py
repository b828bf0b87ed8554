"""How well the expert plays, over enough games to tell skill from luck. docs/bots.md has longer runs."""

import pytest

from fivecards_local.arena.contest import Contest, Terms
from fivecards_local.arena.tally import Tally, confidence_interval
from tests.support.server import ROOT

BLIND = f"{ROOT}/examples/blind.py:play"


def expert_against(rival, games, **terms):
    contest, tally = Contest.load(Terms(("expert", rival), **terms)), Tally()
    for number in range(1, games + 1):
        tally.add(contest.play(number).tally)
    return tally


def test_expert_wins_62_percent_against_greedy_in_5_ms_a_move():
    tally = expert_against("greedy", games=20_000)
    assert tally.wins[0] >= 0.62 * 20_000
    assert tally.seconds[0] / tally.moves[0] <= 0.005


@pytest.mark.parametrize("seats", [4, 8])
def test_expert_wins_more_than_its_share_of_a_large_table(seats):
    tally = expert_against("greedy", games=2000, seats=seats)
    at_least, _ = confidence_interval(tally.wins[0], tally.games)
    assert at_least > 1.2 / seats  # shared wins lift any player a little above 1 / seats


@pytest.mark.parametrize("seats", [2, 5, 10])
def test_a_table_of_experts_rarely_stalls(seats):
    games = 100 * seats  # all seats play alike, so this is 100 different games
    assert expert_against("expert", games, seats=seats).stalled <= 0.02 * games


@pytest.mark.parametrize(
    ("rival", "seats", "matches", "share"),
    [(BLIND, 2, 800, 1 / 2), (BLIND, 4, 300, 1 / 4), (BLIND, 8, 200, 1 / 8), ("greedy", 2, 400, 0.72)],
    ids=["blind-2", "blind-4", "blind-8", "greedy"],
)
def test_expert_wins_matches_in_5_ms_a_move(rival, seats, matches, share):
    tally = expert_against(rival, matches, seats=seats, limit=100)
    at_least, _ = confidence_interval(tally.wins[0], matches)
    assert at_least > share
    assert tally.seconds[0] / tally.moves[0] <= 0.005


@pytest.mark.parametrize(("seats", "matches"), [(2, 60), (4, 24)])
def test_experts_in_a_match_do_not_wait_for_each_other_for_ever(seats, matches):
    assert expert_against("expert", matches, seats=seats, limit=100).stalled == 0


def test_the_casual_bot_wins_30_to_40_percent_against_greedy():
    contest, tally = Contest.load(Terms(("casual", "greedy"))), Tally()
    for number in range(1, 4001):
        tally.add(contest.play(number).tally)
    low, high = confidence_interval(tally.wins[0], tally.games)
    assert 0.3 < low < high < 0.4
