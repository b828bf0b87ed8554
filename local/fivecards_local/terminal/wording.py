"""Moves and results, told in plain sentences."""

from fivecards.game.views import Result, View


def name(view: View, seat: int) -> str:
    return "You" if view["you"] and view["you"]["seat"] == seat else view["players"][seat]["name"]


def count(number: int | None, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def verdict(view: View, result: Result) -> str:
    """Who won, and why."""
    winners = result["winners"]
    names = " and ".join(name(view, seat) for seat in winners)
    return f"{names} won with {count(result['points'][winners[0]], 'point')}: {_reason(view, result)}."


def _reason(view: View, result: Result) -> str:
    declarer, points = result["declarer"], result["points"]
    if declarer is None:
        if result["reason"] == "turn_limit":
            return "the turn limit was reached, and the lowest hand wins"
        if sum(held is not None for held in points) == 1:
            return "everyone else resigned"
        return "only bots were left, and the lowest hand wins"
    if declarer not in result["winners"]:
        return f"{name(view, declarer)} declared with {points[declarer]}, and a declarer must hold the fewest"
    if points[declarer] == 0:
        return "a declaration with no points always wins"
    return "the declaration stood, as every opponent held more"
