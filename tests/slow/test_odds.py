"""Odds before the flop, against brute force over phevaluator and against OMPEval."""

import random

import pytest
from pokerfast.equity import equity

from fivecards import odds
from tests.support.brute_force import DECK, count_odds, random_deal


@pytest.mark.parametrize(
    ("players", "hole_cards", "left", "deals"),
    [(2, 2, 48, 1), (10, 2, 32, 1), (3, 2, 18, 20), (2, 4, 16, 4), (10, 4, 12, 2)],
)
def test_deals_agree_with_brute_force(players, hole_cards, left, deals):
    dice = random.Random(left)
    for _ in range(deals):
        hands, _, dead = random_deal(dice, players, hole_cards, 0, left)
        assert odds(hands, dead=dead)[1:] == count_odds([[hand] for hand in hands], [], dead)


def questions():
    dice = random.Random(6)
    for _ in range(300):
        cards = dice.sample(DECK, 2 * dice.randint(2, 6))
        yield [one + other for one, other in zip(cards[::2], cards[1::2], strict=True)], ""
    yield ["AhKd", "random"], ""
    yield ["JJ+,AKs", "AQo+,88", "KTs+"], ""
    yield ["22+,A2s+,KTo+", "random"], "2h7hJc9h"  # more deals than are merged at once


def test_deals_and_ranges_agree_with_ompeval():
    for hands, board in questions():
        ours = [result.equity for result in odds(hands, board).results]
        assert ours == pytest.approx(equity(hands, board), abs=1e-8), hands
