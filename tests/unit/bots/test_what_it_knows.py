"""The expert reasons from its own seat and score, and from the cards that the table really has."""

import pytest

from fivecards import Game
from fivecards.bots.counting import count_cards
from fivecards.bots.expert import expert
from tests.unit.bots.test_bots import position
from tests.unit.bots.test_match_play import DECLARE, close_call, in_match


def from_the_other_seat(view):
    """The same position of two players, had they sat the other way round."""

    def moved(part):
        return part | {"seat": 1 - part["seat"]}

    players, log = [moved(each) for each in view["players"][::-1]], [moved(each) for each in view["log"]]
    return view | {"players": players, "log": log, "you": moved(view["you"]), "to_move": 1 - view["to_move"]}


@pytest.mark.parametrize(("own", "rivals", "declares"), [(85, 95, True), (95, 60, False)])
def test_the_expert_plays_to_its_own_score_wherever_it_sits(own, rivals, declares):
    view = in_match(close_call(kept="JOKER JOKER"), own, rivals)
    assert (expert(view) == DECLARE) == declares
    assert expert(from_the_other_seat(view)) == expert(view)


@pytest.mark.parametrize("decks", [1, 2, 3])
def test_the_expert_counts_two_jokers_however_many_decks(decks):
    view = Game(decks=decks, seed=1).view(0)
    you, unseen = view["you"] | {"hand": ["JOKER", "2C", "3C", "4C", "5C"]}, 52 * decks + 2 - 5
    joker, ace, two, *_ = count_cards(view, you).draw
    assert (joker, ace, two) == (1 / unseen, 4 * decks / unseen, (4 * decks - 1) / unseen)


def test_a_card_that_a_resigner_was_seen_to_take_cannot_be_drawn():
    view = position(
        ["KC KD 2C 3C 4C", "5D 6D 7D 8D 9D", "5S 6S 7S 8S 9S"], [("KC KD", "stock"), ("9D", "discard")]
    )
    before = count_cards(view, view["you"]).draw
    resigned = {"action": "resign", "drop": [], "draw": None, "took": []}
    view["log"].append(view["log"][-1] | resigned)
    view["players"][1]["resigned"] = True
    assert count_cards(view, view["you"]).draw == before


def test_the_expert_does_not_declare_one_point_into_a_joker_that_it_gave_away():
    plays = [("9C 9D 9H 9S", "stock"), ("KC KD KH KS", "stock"), ("JOKER", "stock"), ("QD QH", "discard")]
    view = position(["AC 9C 9D 9H 9S", "KC KD KH KS QD"], plays, stock="JOKER QH JOKER")
    assert view["you"]["points"] == 1
    assert expert(view) != DECLARE
