"""Poker results in the shapes of the API, which the commands print too."""

from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from fivecards.cards import Card
from fivecards.errors import Refusal
from fivecards.poker import showdown
from fivecards.poker.choosing import read

if TYPE_CHECKING:
    from fivecards.poker.odds import question

Json = dict[str, Any]


class Ranked(TypedDict):
    """`cards` are the five that count, the most significant first. `strength` runs from 1 to 7462. `detail`
    has every value that counts. A `warning` comes only when the hand may not be what was meant.
    """

    result: str
    rank: str
    description: str
    cards: list[str]
    strength: int
    detail: str
    warning: NotRequired[str]


class Batch(TypedDict):
    """In the order of the hands. A bad hand's place holds its Error."""

    results: list[Ranked]


class Showdown(TypedDict):
    """`winners` are indexes of `results`. `results` and `places` are in the order of the hands, and hands
    that tie share the better place. A `warning` comes only when the hands may not be what was meant.
    """

    winners: list[int]
    results: list[Ranked]
    places: list[int]
    warning: NotRequired[str]


class Chances(TypedDict):
    """`wins` counts boards won alone, `ties` boards shared, and `equity` is the share of the pot."""

    wins: int
    ties: int
    equity: float


class Odds(TypedDict):
    """`boards` is the total over every possible deal. `results` are in the order of the hands."""

    game: str
    boards: int
    results: list[Chances]


def ranked(written: object, board: list[Card], game: str | None) -> Json:
    hand = read(written)
    result = showdown.result_of(hand, board, game)._asdict()
    return _with_warning(result, showdown.warning_of_size(len(hand), board, game))


def ranked_or_error(written: object, board: list[Card], game: str | None) -> Json:
    try:
        return ranked(written, board, game)
    except Refusal as refusal:
        return refusal.as_json()


def showdown_as_json(settled: showdown.Showdown) -> Json:
    results = [result._asdict() for result in settled.results]
    answer = {"winners": settled.winners, "results": results, "places": settled.places}
    return _with_warning(answer, settled.warning)


def odds_as_json(odds: "question.Odds") -> Json:
    return odds._asdict() | {"results": [chances._asdict() for chances in odds.results]}


def _with_warning(answer: Json, warning: str | None) -> Json:
    return answer | {"warning": warning} if warning else answer
