import random

import pytest

from fivecards import Refusal, rank
from fivecards.cards import DECK, JOKER, parse
from tests.support.hands import INPUT_CASES
from tests.support.notations import NOTATIONS, write


@pytest.mark.parametrize("case", INPUT_CASES["cards"], ids=lambda case: case["why"])
def test_cards_as_people_bring_them(case):
    if "result" in case:
        assert str(rank(case["hand"])) == case["result"]
        return
    with pytest.raises(Refusal) as raised:
        rank(case["hand"])
    assert (raised.value.code, case["says"] in str(raised.value)) == (case["error"], True)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_any_hand_in_any_notation_reads_back_the_same(notation):
    dice = random.Random(notation)
    for between in [" ", ", ", ";", "/", " | ", "-", "\t", "\uff0c", " " * (notation == "words")]:
        for cards in [list(DECK), *(dice.sample(DECK, 5) for _ in range(20))]:
            assert parse(between.join(write(cards, notation))) == cards


def test_drops_may_hold_jokers_and_repeats():
    assert parse("joker JK 🃏\ufe0f 7c7C") == [JOKER, JOKER, JOKER, "7C", "7C"]


@pytest.mark.parametrize("text", ["AH KH QH ZZ", "AhKhQhZZ", "A♥ K♥ Q♥ ZZ"])
def test_reading_stops_at_the_limit(text):
    assert parse(text, at_most=3) == ["AH", "KH", "QH"]
