"""The released levels go on playing as they did. Every expected value here comes from release 1.1.0.

A change that fails these is a new level, and needs a new name. Where two moves are worth the same, rounding
picks one, and Python's `sum` rounds differently from 3.12 on, so check any further games on 3.11 and 3.13.
"""

from hashlib import sha256
from random import Random

import pytest

from fivecards import BOTS, Game
from fivecards.bots.constants import FITTED
from fivecards.bots.counting import count_cards
from fivecards.bots.outlook import Outlook
from fivecards.bots.prospects import Prospects
from fivecards.bots.stakes import Stakes
from tests.unit.bots.test_match_play import in_match


def moves_of(level, seats, decks, limit, games):
    """Each move at tables where all play at one level. In a match, each deal starts from other totals."""
    for seed in range(games):
        game, dice = Game(seats, decks, seed), Random(seed)
        totals = [int(dice.random() * (limit or 0)) for _ in range(seats)]
        while game.result is None:
            view = game.view(game.to_move)
            move = BOTS[level](in_match(view, *totals, limit=limit) if limit else view)
            yield f"{move.get('drop')} {move.get('draw')}"
            game.play(move)


def digest(moves):
    return sha256("\n".join(moves).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("level", "seats", "decks", "limit", "games", "released"),
    [
        ("random", 2, 1, None, 2, "09dbdd5982a4"),
        ("greedy", 3, 1, None, 3, "79fcda9357dd"),
        ("expert", 2, 1, None, 130, "44e6695860ad"),
        ("expert", 3, 3, None, 15, "6f07ee0412bb"),
        ("expert", 6, 1, None, 4, "61dfa3232bc6"),
        ("expert", 2, 1, 100, 40, "dd5b9f381d54"),
        ("expert", 3, 2, 50, 15, "9b048f627b83"),
        ("expert", 6, 1, 250, 4, "deba69b23649"),
    ],
)
def test_a_level_makes_the_moves_that_it_was_released_with(level, seats, decks, limit, games, released):
    assert digest(moves_of(level, seats, decks, limit, games)) == released


def judgements(seats, turns, totals):
    """What the expert makes of some hands, some drops and a declaration, in one game and in a match."""
    game = Game(seats, seed=3)
    for turn in range(turns):
        game.play(game.legal_moves()[-2 if turn % 4 else -1])  # the highest cards go, mostly for a draw
    view = in_match(game.view(game.to_move), *totals)
    view["players"][game.to_move - 1]["resigned"] = seats > 3
    count = count_cards(view, view["you"])
    match = Outlook(count, Stakes(view, view["you"], count, FITTED), FITTED, 4)
    hands = [{0: 0}, {1: 1}, {1: 2, 8: 8}, {2: 2, 9: 9}, {0: 0, 13: 26}, {3: 3, 7: 7, 11: 11, 12: 12}]
    drops = [["JOKER"], ["2C"], ["QC", "QD"]]
    return [
        *(sum(map(judge.rate, hands)) for judge in (Prospects(count, 4), match)),
        *(sum(judge.less_gift(0.5, drop) for drop in drops) for judge in (Prospects(count, 4), match)),
        sum(match.declaring(held, rounds) for held, rounds in [(0, 0), (4, 8), (10, 12)]),
    ]


@pytest.mark.parametrize(
    ("seats", "turns", "totals", "released"),
    [
        (2, 1, (0, 0), [3.79576915, 3.58338837, 1.12724984, 1.44681065, 2.16484421]),
        (2, 9, (95, 80), [3.75601236, 4.90170237, 1.14615819, 1.37484454, 3.30555628]),
        (3, 14, (20, 70, 45), [3.8198085, 2.37662585, 1.31875158, 1.46395654, 1.31345866]),
        (4, 16, (60, 10, 30, 49), [3.85441425, 0.27839829, 1.31183307, 1.49668806, 0.25317435]),
    ],
)
def test_the_expert_weighs_a_position_as_it_did_when_released(seats, turns, totals, released):
    """A small slip in its arithmetic changes too few moves for the test above to see."""
    assert judgements(seats, turns, totals) == pytest.approx(released, abs=1e-7)
