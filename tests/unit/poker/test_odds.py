import random
from itertools import combinations

import pytest

from fivecards import Refusal, odds
from fivecards.cards import DECK
from fivecards.poker.odds.question import Question
from fivecards.poker.ranges import read_range
from tests.support.brute_force import count_odds, random_deal
from tests.support.hands import ODDS_CASES


@pytest.mark.parametrize("case", ODDS_CASES["odds"], ids=lambda case: f"{case['hands']} {case['board']}")
def test_known_hands(case):
    expected = list(zip(case["wins"], case["ties"], case["equity"], strict=True))
    assert odds(case["hands"], case["board"], case["dead"]) == (case["game"], case["boards"], expected)


@pytest.mark.parametrize("case", ODDS_CASES["ranges"], ids=lambda case: str(case["hands"]))
def test_known_ranges(case):
    answer = odds(case["hands"], case["board"])
    assert (answer.boards, [result.equity for result in answer.results]) == (case["boards"], case["equity"])


@pytest.mark.parametrize(("board_cards", "left"), [(0, 7), (3, 8), (4, 12), (5, 0)])
@pytest.mark.parametrize(("hole_cards", "deals"), [(2, 25), (4, 4)])
def test_random_deals_agree_with_brute_force(hole_cards, deals, board_cards, left):
    dice = random.Random(board_cards)
    for _ in range(deals):
        hands, board, dead = random_deal(dice, dice.choice([2, 2, 3, 4, 10]), hole_cards, board_cards, left)
        assert odds(hands, board, dead)[1:] == count_odds([[hand] for hand in hands], board, dead)


@pytest.mark.parametrize("board_cards", [0, 3, 4, 5])
def test_overlapping_ranges_agree_with_brute_force(board_cards):
    dice = random.Random(board_cards)
    for _ in range(3):
        hands, board, dead = random_deal(dice, 3, 2, board_cards, 6)
        pool = list(combinations([*hands[0], *hands[1], *hands[2], dead[0]], 2))
        ranges = [[tuple(hand), *dice.sample(pool, dice.randint(1, 9))] for hand in hands]
        written = [",".join(map("".join, each)) for each in ranges]
        assert odds(written, board, dead)[1:] == count_odds(list(map(set, ranges)), board, dead)


@pytest.mark.parametrize(
    ("written", "same_as", "size"),
    [
        ("QQ+", "QQ,KK,AA", 18),
        ("55-22", "22,33,44,55", 24),
        ("AK", "AKs,AKo", 16),
        ("KAo", "AKo", 12),
        ("AQ+", "AQ,AK", 32),
        ("a10S+", "ATs,AJs,AQs,AKs", 16),
        ("A2s - A5s", "A2s,A3s,A4s,A5s", 16),
        ("QQ+ AKs; AhKh, AS KD,", "QQ+,AKs,AsKd", 23),
        ("Random", "random,AA", 1326),
    ],
)
def test_the_notation_of_ranges(written, same_as, size):
    assert (read_range(written), len(read_range(written))) == (read_range(same_as), size)


def test_a_list_of_hole_cards_is_a_range_unless_the_game_is_omaha():
    hands = ["AhKh,AsKs", "QhQs,JdJc"]
    assert (odds(hands).game, odds(hands, game="omaha").game) == ("holdem", "omaha")
    assert odds(["AH,KH,AS,KS", ["QH", "QS", "JD", "JC"]]) == odds(hands, game="omaha")
    assert odds([["QQ+", "AKs"], "JK"], "2C 3C 4C") == odds(["QQ+,AKs", "KJ"], "2C 3C 4C")


@pytest.mark.parametrize(
    ("question", "code", "says"),
    [
        ({"hands": "AH KH"}, "invalid_request", "2 to 10"),
        ({"hands": ["AH KH"]}, "invalid_request", "2 to 10"),
        ({"hands": ["random"] * 11}, "invalid_request", "2 to 10"),
        ({"game": "stud"}, "invalid_request", "holdem or omaha"),
        ({"board": "2C 3C"}, "wrong_card_count", "not 2"),
        ({"game": "omaha"}, "wrong_card_count", "4 cards, not 2"),
        ({"hands": ["AH KH", "AS"]}, "wrong_card_count", "2, 1"),
        ({"hands": ["AH KH", ""]}, "wrong_card_count", "2, 0"),
        ({"hands": ["QQ+", "AS KS JS TS"]}, "wrong_card_count", "2, 4"),
        ({"hands": ["random", "random"], "dead": DECK[:44]}, "wrong_card_count", "too few"),
        ({"dead": "AH"}, "duplicate_card", "AH appears twice"),
        ({"board": "2C 3C 4C", "dead": "2C"}, "duplicate_card", "2C appears twice"),
        ({"hands": ["AH KH", "AhAh,QQ"]}, "duplicate_card", "AH appears twice"),
        ({"hands": ["AA", "AA", *["random"] * 7, "AK"]}, "duplicate_card", "no possible deal"),
        ({"hands": ["AH KH", "QQ"], "board": "QH QS QD"}, "duplicate_card", "no possible deal"),
        ({"hands": ["AH KH", "QS QX"]}, "invalid_card", "'QX'"),
        ({"hands": ["AH KH", "\u041a\u041a"]}, "invalid_card", "041A"),
        ({"hands": ["AH KH QH JH", "QQ+"], "game": "omaha"}, "invalid_card", "'QQ'"),
        *[
            ({"hands": ["AH KH", bad]}, "invalid_card", bad)
            for bad in ("QQs", "AK-QJ", "A2s-A5o", "22-A2", "A2-AA")
        ],
        ({"hands": ["random"] * 10}, "too_large", "2,000,000"),
        ({"hands": [value * 2 for value in "AKQJT98765"]}, "too_large", "2,000,000"),
    ],
    ids=str,
)
def test_refusals(question, code, says):
    with pytest.raises(Refusal, match=says) as raised:
        odds(**{"hands": ["AH KH", "QS QD"]} | question)
    assert raised.value.code == code


def test_a_range_may_list_every_hand_but_is_bounded():
    every_hand = ", ".join(map(" ".join, combinations(DECK, 2))) + ", QQ+"
    assert Question(["AH KH", every_hand], None, None, None).deals.count == 1225
    with pytest.raises(Refusal, match="12,000 characters"):
        odds(["AH KH", "QQ+," * 3001])


def test_the_search_for_a_deal_is_bounded():
    with pytest.raises(Refusal, match="overlap"):
        Question(["A2+"] * 10, None, None, None, max_deals=lambda hands: 1000)


def test_progress_adds_up_to_the_deals():
    question, done = Question(["QQ+,AKs", "TT+,AQ+"], None, None, None), []
    question.answer(done.append)
    assert (sum(done), question.deals.count, len(done)) == (1014, 1014, 28)
    assert Question(["random", "random"], None, None, None).deals.count == 1326 * 1225
