"""The strongest bot: it counts cards, then makes the move with the best prospects."""

from collections.abc import Iterator
from math import prod
from typing import Any

from fivecards.bots.counting import Count, count_cards
from fivecards.bots.prospects import Prospects
from fivecards.cards import Card
from fivecards.game.moves import Draw
from fivecards.game.points import POINTS, groups, points
from fivecards.game.views import View

# The share of its prospects that a player gives away by dropping, to its only rival:
MATCH_GIFT = 0.1  # a value that the rival holds
JOKER_GIFT = 0.5  # a joker; the gift shrinks with the points dropped, to nothing at USEFUL_BELOW
USEFUL_BELOW = 3


def expert(view: View) -> dict[str, Any]:
    """Declares when that wins at least its fair share of games, and otherwise makes its best play."""
    you = view["you"]
    assert you
    count = count_cards(view, you)
    if you["can_declare"] and _declaring_pays(points(you["hand"]), count):
        return {"declare": True}
    _, drop, draw = max(_rated_plays(you["hand"], view["discard"], count), key=lambda play: play[0])
    return {"drop": drop, "draw": draw}


def _declaring_pays(held: int, count: Count) -> bool:
    fair_share = 1 / (len(count.rivals) + 1)
    return held == 0 or prod(rival.chance_to_exceed(held) for rival in count.rivals) >= fair_share


def _rated_plays(
    hand: list[Card], discard: list[Card], count: Count
) -> Iterator[tuple[float, list[Card], Draw]]:
    """Each drop of a whole group with each draw. High drops come first, and so win ties."""
    by_value = {POINTS[group[0]]: group for group in groups(hand)}
    prospects = Prospects(count, most_groups=len(by_value))
    for value, drop in reversed(by_value.items()):
        rest = {other: other * len(group) for other, group in by_value.items() if other != value}
        share = 1 - _gift(drop, count)
        yield share * prospects.after_drawing(rest), drop, "stock"
        if discard:
            yield share * prospects.after_taking(rest, POINTS[discard[0]], len(discard)), drop, "discard"


def _gift(drop: list[Card], count: Count) -> float:
    """What a drop gives the next player. The more rivals there are, the less that one matters."""
    match = count.rivals[0].chance_to_hold(POINTS[drop[0]])
    lightness = max(0, 1 - points(drop) / USEFUL_BELOW)
    return (MATCH_GIFT * match + JOKER_GIFT * lightness) / len(count.rivals)
