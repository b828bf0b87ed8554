"""Ranks and showdowns as JSON, for their routes and commands. The API names a shape without its `Json`."""

from typing import Any, NotRequired, TypedDict

from fivecards.cards import Card
from fivecards.poker.choosing import read
from fivecards.poker.showdown import Showdown, result_of, warning_of
from fivecards.poker.variants import Variant

Json = dict[str, Any]


class RankedJson(TypedDict):
    """`cards` are the five that count, the most significant first. `strength` runs from 1 to 7462. `detail`
    has every value that counts. `low` comes only in a hi-lo game: null, or five cards from the highest down.
    A `warning` comes only when the hand may not be what was meant.
    """

    result: str
    rank: str
    description: str
    cards: list[str]
    strength: int
    detail: str
    low: NotRequired[list[str] | None]
    warning: NotRequired[str]


class BatchJson(TypedDict):
    """In the order of the hands. A bad hand's place holds its Error."""

    results: list[RankedJson]


class PotJson(TypedDict):
    """`players` are the live hands with a claim, and `winners` all who get a part."""

    amount: int
    players: list[int]
    winners: list[int]


class ShowdownJson(TypedDict):
    """`winners` are indexes of `results`. `results` and `places` are in the order of the hands, and hands
    that tie share the better place. A folded hand has null in both. In a hi-lo game they are for the high
    hand, and `low_winners` come too. With `stakes` come the `pots`, from the main pot on, and `payouts`:
    what each hand takes. A `warning` comes only when the hands may not be what was meant.
    """

    winners: list[int]
    results: list[RankedJson | None]
    places: list[int | None]
    low_winners: NotRequired[list[int]]
    pots: NotRequired[list[PotJson]]
    payouts: NotRequired[list[int]]
    warning: NotRequired[str]


def ranked(written: object, board: list[Card], variant: Variant | None) -> Json:
    hand = read(written)
    return _with_warning(result_of(hand, board, variant)._asdict(), warning_of([len(hand)], board, variant))


def showdown_as_json(settled: Showdown) -> Json:
    answer = settled._asdict()
    answer["results"] = [result._asdict() if result else None for result in settled.results]
    if settled.pots:
        answer["pots"] = [pot._asdict() for pot in settled.pots]
    return _with_warning(answer, answer.pop("warning"))


def _with_warning(answer: Json, warning: str | None) -> Json:
    return answer | {"warning": warning} if warning else answer
