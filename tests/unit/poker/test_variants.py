"""Each game's rules, and that one more can be added as data."""

import ast
import random
import re
from itertools import combinations, pairwise, product

import pytest
from phevaluator import evaluate_cards

from fivecards import Refusal, odds, rank, showdown
from fivecards.cards import VALUES
from fivecards.poker import variants
from fivecards.poker.valuing import valuer
from fivecards.poker.variants import HOLDEM, NAMES, VARIANTS, Variant
from tests.support.brute_force import DECK, random_deal
from tests.support.server import ROOT

NO_LOW = (9,)


@pytest.fixture
def add_game(monkeypatch):
    def add(**fields):
        monkeypatch.setattr(variants, "VARIANTS", (*variants.VARIANTS, Variant("third", **fields)))

    return add


def two_with_three(hand, board):
    fives = product(combinations(hand, 2), combinations(board, 3))
    return 7463 - min(evaluate_cards(*two, *three) for two, three in fives)


def best_low(hand, board):
    fives = product(combinations(hand, 2), combinations(board, 3))
    values = [{VALUES.index(card[:-1]) + 1 for card in two + three} for two, three in fives]
    return min([NO_LOW, *(tuple(sorted(five, reverse=True)) for five in values if len(five) == 5)])


def test_four_hole_cards_make_no_royal_flush_in_a_third_game(add_game):
    add_game(hole_cards=5, must_use=2)
    assert str(rank("AH KH QH JH 3S", "10H 9D 2C", "third")) == "high card: Ace"


@pytest.mark.parametrize("hole_cards", [3, 5, 6])
def test_more_or_fewer_hole_cards_than_omaha_agree_with_brute_force(add_game, hole_cards):
    add_game(hole_cards=hole_cards, must_use=2)
    dice = random.Random(hole_cards)
    for _ in range(10):
        hands, flop, dead = random_deal(dice, 2, hole_cards, 3, left=6)
        left = [card for card in DECK if card not in (*hands[0], *hands[1], *flop, *dead)]
        wins = [0, 0]
        for rest in combinations(left, 2):
            board = [*flop, *rest]
            strengths = [two_with_three(hand, board) for hand in hands]
            assert [each.strength for each in showdown(hands, board, "third").results] == strengths
            wins[strengths[1] > strengths[0]] += strengths[0] != strengths[1]
        answer = odds(hands, flop, dead, "third")
        assert (answer.game, answer.boards, [each.wins for each in answer.results]) == ("third", 15, wins)


@pytest.mark.parametrize("fields", [{"hole_cards": 3}, {"hole_cards": 2, "low": 8}])
def test_a_rule_that_no_code_follows_cannot_be_stated(fields):
    with pytest.raises(ValueError, match="only the high hand of two"):
        Variant("third", **fields)


@pytest.mark.parametrize("variant", VARIANTS, ids=NAMES)
def test_the_quick_value_is_the_rank_and_the_best_low(variant):
    dice = random.Random(variant.name)
    for _ in range(30):
        deck = dice.sample(variant.deck, 16)  # few cards, so that boards come again in other suits
        hand, left = deck[: variant.hole_cards], deck[variant.hole_cards :]
        worth = valuer(hand, variant)
        boards = [dice.sample(left, dice.randint(3, 5)) for _ in range(30)]
        assert [worth(board)[0] for board in boards] == [rank(hand, b, variant.name).strength for b in boards]
        lows = sorted(
            {(-worth(board)[1], best_low(hand, board) if variant.low else NO_LOW) for board in boards}
        )
        assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(lows))
        assert all((strength == 0) == (low == NO_LOW) for strength, low in lows)


@pytest.mark.parametrize(
    ("hand", "board", "detail", "cards"),
    [
        ("AD JC", "9H 6C 7S 8D KC", "straight: 9-high", "9H 8D 7S 6C AD"),
        ("AD 10C", "9H 6C 7S 8D KC", "straight: 10-high", "10C 9H 8D 7S 6C"),
        ("AH KH", "9H 6H 7H 8H KC", "straight flush: 9-high", "9H 8H 7H 6H AH"),
        ("AD AC", "9H 6C 7S 8D AS", "straight: 9-high", "9H 8D 7S 6C AS"),
    ],
)
def test_in_a_short_deck_the_ace_plays_below_the_six(hand, board, detail, cards):
    result = showdown([hand, "QS JS"], board, "shortdeck").results[0]
    assert (result.detail, result.cards) == (detail, cards.split())


def test_a_short_deck_leaves_the_usual_game_as_it_is():
    assert rank("AD JC", "9H 6C 7S 8D KC", "shortdeck").rank == "straight"
    assert rank("AD JC", "9H 6C 7S 8D KC").rank == "high card"
    for game, flush_wins in [("shortdeck", True), ("holdem", False)]:
        assert (rank("8H JH", "9H 7H 6H", game) > rank("AS AD", "AH KH KS", game)) == flush_wins


@pytest.mark.parametrize(("hand", "board"), [("AH 5D", "9H 7H 6H"), ("AH KD", "9H 7H 5D")])
def test_a_card_below_six_is_not_in_a_short_deck(hand, board):
    with pytest.raises(Refusal, match=r"5D is not in the deck.*below 6") as raised:
        rank(hand, board, "shortdeck")
    assert raised.value.code == "invalid_card"


def test_a_variant_is_frozen():
    with pytest.raises(AttributeError):
        HOLDEM.hole_cards = 3


def test_the_games_are_named_in_one_module():
    def names_a_game(path):
        nodes = list(ast.walk(ast.parse(path.read_text())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        constants = [node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
        return any(re.search("|".join(NAMES), str(node.value)) for node in constants)

    paths = [path for top in ("layers", "functions", "local") for path in (ROOT / top).rglob("*.py")]
    assert [path.name for path in paths if names_a_game(path)] == ["variants.py"]
