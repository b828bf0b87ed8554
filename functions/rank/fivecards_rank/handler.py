"""Rank poker hands and settle showdowns. This function has no access to the table."""

import re
from collections.abc import Mapping
from typing import Any

from aws_lambda_powertools.event_handler import Response

from fivecards.errors import DuplicateCard, InvalidCard, InvalidRequest, WrongCardCount
from fivecards.poker import evaluation
from fivecards_rank.bodies import RankBody, RankQuery, ShowdownBody
from fivecards_rank.results import Batch, Ranked, Showdown, ranked, ranked_or_error, showdown
from fivecards_service.errors import TooLarge
from fivecards_service.http.answers import respond, respond_json
from fivecards_service.http.api import Api
from fivecards_service.http.bodies import convert, read_json, read_text
from fivecards_service.http.operations import Operation, Parameter

MAX_BODY_BYTES = 1024 * 1024
MAX_HANDS = 10_000

HAND = Parameter(
    "hand", "query", "Five cards, or fewer or more with a board.", "2H 4D 4S 2C 4H", required=True
)
BOARD = Parameter("board", "query", "Shared cards. With the hand they are 5 to 7.", "")
BAD_CARDS = (InvalidRequest, InvalidCard, DuplicateCard, WrongCardCount)

app = Api()
lambda_handler = app.resolve


@app.serves(Operation("rankQuery", "GET /rank", (Ranked, "text/plain"), BAD_CARDS, (HAND, BOARD)))
def rank_query() -> Response[str]:
    """Rank a hand."""
    query = convert(app.current_event.query_string_parameters, RankQuery)
    return _rank(RankBody(hand=query.hand, board=query.board))


@app.serves(
    Operation(
        "rank",
        "POST /rank",
        (Ranked, Batch, "text/plain"),
        (*BAD_CARDS, TooLarge),
        body=RankBody,
        example={"hand": "AH KH", "board": "QH JH 10H 2C 2D"},
    )
)
def rank_body() -> Response[str]:
    """Rank a hand, or up to 10,000. A body that does not start with { is the hand itself."""
    text = _body_text()
    return _rank(read_json(text, RankBody) if text.startswith("{") else RankBody(hand=text))


@app.serves(
    Operation(
        "showdown",
        "POST /showdown",
        (Showdown,),
        (*BAD_CARDS, TooLarge),
        body=ShowdownBody,
        example={"hands": ["AH AD", "KS KC"], "board": "2C 7D 9H JS 3S"},
    )
)
def settle_showdown() -> Response[str]:
    """Find the winners among hands from one deck."""
    body = read_json(_body_text(), ShowdownBody)
    hands = _within_limit(body.hands or [])
    if len(hands) < 2:
        raise InvalidRequest("'hands' must be a list of two or more hands.")
    return respond_json(showdown(hands, evaluation.read(body.board or "")))


def _rank(body: RankBody) -> Response[str]:
    if (body.hand is None) == (body.hands is None):
        raise InvalidRequest("Give one 'hand', such as 2H 4D 4S 2C 4H, or POST a list of 'hands'; not both.")
    board = evaluation.read(body.board) if body.board else []
    results: list[Mapping[str, Any]]
    if body.hands is None:
        results = [ranked(evaluation.read(body.hand), board)]
    else:
        results = [ranked_or_error(hand, board) for hand in _within_limit(body.hands)]

    headers = {"Vary": "Accept"}
    if _prefers_plain_text(app.current_event.headers.get("accept", "")):
        lines = (result.get("result") or f"{result['error']}: {result['message']}" for result in results)
        return respond("".join(f"{line}\n" for line in lines), "text/plain; charset=utf-8", headers=headers)
    return respond_json(results[0] if body.hands is None else {"results": results}, headers=headers)


def _body_text() -> str:
    if app.current_event.query_string_parameters:  # a board there would otherwise be ignored in silence
        raise InvalidRequest("A POST takes its cards in the body. Move them there from the URL, or use GET.")
    return read_text(app.current_event, MAX_BODY_BYTES)


def _within_limit(hands: list[Any]) -> list[Any]:
    if len(hands) > MAX_HANDS:
        raise TooLarge(f"There are {len(hands):,} hands. Send at most {MAX_HANDS:,} in one call.")
    return hands


def _prefers_plain_text(accept: str) -> bool:
    """Many clients list text/plain beside JSON by default, so it has to be weighted above JSON."""

    def weight(media_type: str) -> float:
        listed = re.search(rf"{media_type}(?:[^,]*?;\s*q=(\d(?:\.\d*)?))?", accept, re.IGNORECASE)
        return float(listed[1] or 1) if listed else 0

    return "/plain" in accept.lower() and weight("text/plain") > weight("application/json")
