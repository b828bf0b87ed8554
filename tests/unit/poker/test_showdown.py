import random

import pytest

from fivecards import Refusal, rank, showdown
from fivecards.cards import parse
from tests.support.brute_force import random_deal, strength


def test_places_and_why():
    settled = showdown(["AH 3D", "KS KC", ["AD", "4C"], "2C 3C"], board="AS QD 9H JS 7S")
    assert (settled.winners, settled.places, settled.warning) == ([0, 2], [1, 3, 1, 4], None)
    first = settled.results[0]
    assert (str(first), first.detail) == ("pair: Ace", "pair: Ace, with Queen, Jack and 9")
    assert first.cards == ["AS", "AH", "QD", "JS", "9H"]


@pytest.mark.parametrize(
    ("hands", "board", "game", "says"),
    [
        (["AH KH QH JH", "2S 2H 3S 4S"], "10H 9D 2C", None, "omaha"),
        (["AH KH QH JH", "2S 2H 3S 4S"], "10H 9D 2C", "omaha", None),
        (["AH KH", ""], "10H 9D 2C 3C 4C", None, "empty"),
        (["AH KH", "2S"], "10H 9D 2C 3C 4C", None, "differ in size"),
        (["AH KH QH JH TH", "2S 2H 3S 4S 5S"], None, None, None),
    ],
)
def test_warnings(hands, board, game, says):
    warning = showdown(hands, board, game).warning
    assert says in warning if says else warning is None


@pytest.mark.parametrize(
    ("hands", "code", "says"),
    [
        ("AH KH", "invalid_request", "list of two or more"),
        (["AH KH"], "invalid_request", "list of two or more"),
        (["AH KH", "AH QH"], "duplicate_card", r"hands\[1\]: AH"),
        (["AH KH", ""], "wrong_card_count", r"hands\[1\].*not 0"),
    ],
)
def test_refusals(hands, code, says):
    with pytest.raises(Refusal, match=says) as raised:
        showdown(hands, "10H 9D 2C 3C 4C", "holdem")
    assert raised.value.code == code


def test_omaha_shows_two_hole_cards_and_three_of_the_board_whatever_their_order():
    dice = random.Random(4)
    for _ in range(150):
        hands, board, _ = random_deal(dice, 2, 4, dice.randint(3, 5), 0)
        settled = showdown(hands, board, "omaha")
        assert settled == showdown([hand[::-1] for hand in hands], board[::-1], "omaha")
        for hand, result in zip(hands, settled.results, strict=True):
            assert result.strength == rank(result.cards).strength == strength(hand, board)
            assert (len({*result.cards} & {*parse(hand)}), len({*result.cards} & {*parse(board)})) == (2, 3)
