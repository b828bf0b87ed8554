"""How well the expert plays, over enough games to tell skill from luck."""

import pytest

from fivecards.bots import LEVELS
from fivecards_local.arena.contest import Entrant, Match, confidence_interval


def expert_against(level, games, seats):
    match = Match(Entrant("expert", LEVELS["expert"]), Entrant(level, LEVELS[level]), seed=0, seats=seats)
    for _ in range(games):
        match.play_game()
    return match


def test_expert_wins_62_percent_against_greedy_in_5_ms_a_move():
    expert = expert_against("greedy", games=20_000, seats=2).first
    assert expert.wins >= 0.62 * 20_000
    assert expert.seconds / expert.moves <= 0.005


@pytest.mark.parametrize("seats", [4, 8])
def test_expert_wins_more_than_its_share_of_a_large_table(seats):
    match = expert_against("greedy", games=2000, seats=seats)
    at_least, _ = confidence_interval(match.first.wins, match.games)
    assert at_least > 1.2 / seats  # shared wins lift any player a little above 1 / seats


@pytest.mark.parametrize("seats", [2, 5, 10])
def test_a_table_of_experts_rarely_stalls(seats):
    games = 100 * seats  # all seats play alike, so this is 100 different games
    assert expert_against("expert", games, seats).stalled <= 0.02 * games
