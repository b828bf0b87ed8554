"""Poker results in the shapes of the API."""

from collections.abc import Mapping
from typing import Any, TypedDict

from fivecards.cards import Card
from fivecards.errors import Refusal
from fivecards.poker import evaluation


class Ranked(TypedDict):
    """`cards` are the five that count, the most significant first. `strength` runs from 1 to 7462."""

    result: str
    rank: str
    description: str
    cards: list[str]
    strength: int


class Batch(TypedDict):
    """In the order of the hands. A bad hand's place holds its Error."""

    results: list[Ranked]


class Showdown(TypedDict):
    """`winners` are places in `results`, which is in the order of the hands."""

    winners: list[int]
    results: list[Ranked]


def ranked(hand: list[Card], board: list[Card]) -> Ranked:
    cards = evaluation.combine(hand, board)
    ranking = evaluation.evaluate(cards)
    return {
        "result": str(ranking),
        "rank": ranking.rank,
        "description": ranking.description,
        "cards": evaluation.best_five(cards, ranking),
        "strength": ranking.strength,
    }


def ranked_or_error(written: object, board: list[Card]) -> Mapping[str, Any]:
    try:
        return ranked(evaluation.read(written), board)
    except Refusal as refusal:
        return refusal.as_json()


def showdown(written_hands: list[Any], board: list[Card]) -> Showdown:
    dealt, results = board.copy(), []
    for place, written in enumerate(written_hands):
        try:
            hand = evaluation.read(written)
            results.append(ranked(hand, board))
            dealt += hand
            evaluation.refuse_repeats(dealt)
        except Refusal as refusal:
            raise type(refusal)(f"In hands[{place}]: {refusal}") from None
    best = max(result["strength"] for result in results)
    winners = [place for place, result in enumerate(results) if result["strength"] == best]
    return {"winners": winners, "results": results}
