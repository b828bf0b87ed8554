"""Two bots that remember nothing."""

from random import Random
from typing import Any

from fivecards.game.points import heaviest_group
from fivecards.game.views import View


def random(view: View) -> dict[str, Any]:
    """Declares when it may, and otherwise makes any legal play."""
    you = view["you"]
    assert you
    if you["can_declare"]:
        return {"declare": True}
    dice = Random(f"{view['commitment']} {view['turn']} {you['hand']}")  # the same view, the same move
    return {"drop": dice.choice(you["drops"]), "draw": dice.choice(you["draws"])}


def greedy(view: View) -> dict[str, Any]:
    """Declares when it may, and otherwise drops its heaviest group and draws from the stock."""
    you = view["you"]
    assert you
    if you["can_declare"]:
        return {"declare": True}
    return {"drop": heaviest_group(you["hand"]), "draw": "stock"}
