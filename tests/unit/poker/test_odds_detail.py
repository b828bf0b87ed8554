import random
from collections import Counter

import pytest

from fivecards import odds, rank
from tests.support.brute_force import DECK, SHORT_DECK, high_and_low, random_deal, showdowns
from tests.unit.poker.test_ranges import RANGE_CASES

GAMES = [("holdem", 2), ("omaha", 4), ("omaha5", 5), ("omaha8", 4), ("shortdeck", 2)]


@pytest.mark.parametrize("case", RANGE_CASES["detail"], ids=lambda case: str(case["hands"]))
def test_known_ranks_and_outs(case):
    results = odds(case["hands"], case["board"], detail=True).results
    assert [list(each.ranks.items()) for each in results] == [list(each.items()) for each in case["ranks"]]
    assert [(each.outs, each.kinds) for each in results] == [(outs, None) for outs in case["outs"]]


@pytest.mark.parametrize(("board_cards", "left"), [(0, 8), (3, 8), (4, 8), (5, 0)])
@pytest.mark.parametrize(("game", "hole_cards"), GAMES)
def test_ranks_and_outs_agree_with_trying_every_board(game, hole_cards, board_cards, left):
    dice, deck = random.Random(left), SHORT_DECK if game == "shortdeck" else DECK
    for _ in range(5):
        hands, board, dead = random_deal(dice, dice.randint(1, 3), hole_cards, board_cards, left, deck)
        boards = [full for _, _, full, _ in showdowns([[hand] for hand in hands], board, dead, game)]

        def is_best(hand, board, hands=hands):
            return high_and_low(hand, board, game) == max(high_and_low(each, board, game) for each in hands)

        for hand, result in zip(hands, odds(hands, board, dead, game, detail=True).results, strict=True):
            ends = Counter(rank(hand, full, game).rank for full in boards)
            assert result.ranks == {name: round(ends[name] / len(boards), 9) for name in result.ranks}
            if board_cards in (0, 5) or game == "omaha8":
                assert result.outs is None
            else:
                coming = {card for full in boards for card in full[board_cards:]}
                outs = [card for card in deck if card in coming and is_best(hand, [*board, card])]
                expected = [] if is_best(hand, board) else [card.upper().replace("T", "10") for card in outs]
                assert result.outs == expected


@pytest.mark.parametrize(
    ("hand", "game"), [("AH KH", "holdem"), ("AH KH", "shortdeck"), ("AH KH 2C 2D", "omaha")]
)
def test_a_royal_flush_is_told_from_a_straight_flush(hand, game):
    answer = odds([hand], "QH JH 7C 7D", game=game, detail=True)
    ranks = answer.results[0].ranks
    assert (ranks["royal flush"], ranks["straight flush"]) == (round(1 / answer.boards, 9), 0)


@pytest.mark.parametrize(
    ("hands", "options"), [(["QQ+"], {}), (["AH KH", "QQ", "JJ"], {}), (["AH KH", "QQ+"], {"samples": 1000})]
)
def test_detail_is_null_where_it_does_not_apply(hands, options):
    results = odds(hands, "2C 3C 4D", detail=True, **options).results
    assert {(each.ranks, each.outs, each.kinds) for each in results} == {(None, None, None)}
