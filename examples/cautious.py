"""A bot that collects pairs, and declares late against a short hand."""

from typing import Any

VALUES = ["JOKER", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def points(cards: list[str]) -> int:
    return sum(VALUES.index(card.rstrip("CDHS")) for card in cards)


def play(view: dict[str, Any]) -> dict[str, Any]:
    you = view["you"]
    rivals = [p for p in view["players"] if p["seat"] != you["seat"] and not p["resigned"]]
    if you["can_declare"] and (you["points"] <= 7 or all(rival["cards"] > 2 for rival in rivals)):
        return {"declare": True}

    # A discard that matches a card in hand is worth taking: both can go in one drop.
    offered = points(view["discard"][:1])
    others = [drop for drop in you["drops"] if points(drop[:1]) != offered]
    if "discard" in you["draws"] and 0 < len(others) < len(you["drops"]):
        return {"drop": max(others, key=points), "draw": "discard"}
    return {"drop": max(you["drops"], key=points), "draw": "stock"}
