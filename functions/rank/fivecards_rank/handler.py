"""Rank poker hands, settle showdowns and give odds. This function has no access to the table."""

from math import comb
from typing import Any
from urllib.parse import parse_qs

import mimeparse
import msgspec
from aws_lambda_powertools.event_handler import Response

from fivecards.errors import DuplicateCard, InvalidCard, InvalidRequest, TooLarge, WrongCardCount
from fivecards.poker.choosing import HOLE_CARDS, read, read_if_given
from fivecards.poker.showdown import settle
from fivecards_rank.bodies import OddsBody, RankBody, RankQuery, ShowdownBody
from fivecards_rank.results import (
    Batch,
    Odds,
    Ranked,
    Showdown,
    odds_as_json,
    ranked,
    ranked_or_error,
    showdown_as_json,
)
from fivecards_service.http.answers import respond, respond_json
from fivecards_service.http.api import Api
from fivecards_service.http.bodies import convert, read_json, read_text
from fivecards_service.http.operations import Operation, Parameter

MAX_BODY_BYTES = 1024 * 1024
MAX_HANDS = 10_000

HAND = Parameter(
    "hand", "query", "Five cards, or fewer or more with a board.", "2H 4D 4S 2C 4H", required=True
)
BOARD = Parameter("board", "query", "Shared cards. Without a game, they and the hand are 5 to 7.", "")
GAME = Parameter(
    "game", "query", "The rule that chooses the five cards.", "holdem", limits={"enum": list(HOLE_CARDS)}
)
BAD_CARDS = (InvalidRequest, InvalidCard, DuplicateCard, WrongCardCount)

app = Api()
lambda_handler = app.resolve


@app.serves(Operation("rankQuery", "GET /rank", (Ranked, "text/plain"), BAD_CARDS, (HAND, BOARD, GAME)))
def rank_query() -> Response[str]:
    """Rank a hand."""
    fields = app.current_event.query_string_parameters
    query = convert({**fields, "game": fields.get("game") or None}, RankQuery)  # a form sends empty fields
    if read_if_given(query.board):
        _refuse_several_hands(app.current_event.raw_query_string)
    return _rank(RankBody(hand=query.hand, board=query.board, game=query.game))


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
    return _rank(read_json(text, RankBody) if text.startswith("{") else RankBody(hand=_bare_hand(text)))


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
    return respond_json(showdown_as_json(settle(_within_limit(body.hands or []), body.board, body.game)))


@app.serves(
    Operation(
        "odds",
        "POST /odds",
        (Odds,),
        (*BAD_CARDS, TooLarge),
        body=OddsBody,
        example={"hands": ["AH KH", "QQ+,AKs"], "board": "2H 7H JC"},
    )
)
def give_odds() -> Response[str]:
    """Count the exact odds of hands or ranges, over at most 1,225 deals for two and 561 for ten."""
    from fivecards.poker.odds.question import Question  # so that no other route's cold start pays for it

    body = read_json(_body_text(), OddsBody)
    question = Question(body.hands, body.board, body.dead, body.game, max_deals=_one_hand_unknown)
    return respond_json(odds_as_json(question.answer()))


def _one_hand_unknown(hands: int) -> int:
    """The deals of `random` beside known hands. A deal costs more with more hands, and this count falls."""
    return comb(52 - 2 * (hands - 1), 2)


def _rank(body: RankBody) -> Response[str]:
    if (body.hand is None) == (body.hands is None):
        raise InvalidRequest("Give one 'hand', such as 2H 4D 4S 2C 4H, or POST a list of 'hands'; not both.")
    board = read_if_given(body.board)
    if body.hands is None:
        results = [ranked(body.hand, board, body.game)]
    else:
        results = [ranked_or_error(hand, board, body.game) for hand in _within_limit(body.hands)]

    headers = {"Vary": "Accept"}
    if _prefers_plain_text(app.current_event.headers.get("accept", "")):
        lines = (result.get("result") or f"{result['error']}: {result['message']}" for result in results)
        return respond("".join(f"{line}\n" for line in lines), "text/plain; charset=utf-8", headers=headers)
    return respond_json(results[0] if body.hands is None else {"results": results}, headers=headers)


def _refuse_several_hands(raw_query: str) -> None:
    """API Gateway joins repeated values, which beside a board could make one hand of two players' cards."""
    sizes = [size for value in parse_qs(raw_query).get("hand", ()) if (size := len(read(value)))]
    if len(sizes) > 1 and max(sizes) > 1:
        raise InvalidRequest("Beside a board, give 'hand' once. To rank several, POST a list of 'hands'.")


def _bare_hand(text: str) -> str | list[str]:
    try:
        return msgspec.json.decode(text, type=str | list[str])
    except msgspec.DecodeError:
        return text


def _body_text() -> str:
    if app.current_event.query_string_parameters:  # a board there would otherwise be ignored in silence
        raise InvalidRequest("A POST takes its cards in the body. Move them there from the URL, or use GET.")
    return read_text(app.current_event, MAX_BODY_BYTES)


def _within_limit(hands: list[Any]) -> list[Any]:
    if len(hands) > MAX_HANDS:
        raise TooLarge(f"There are {len(hands):,} hands. Send at most {MAX_HANDS:,} in one call.")
    return hands


def _prefers_plain_text(accept: str) -> bool:
    """Many clients list text/plain beside JSON by default, so a tie goes to JSON, which is listed last."""
    accept = accept.lower()
    try:
        return (
            "text/" in accept
            and mimeparse.best_match(["text/plain", "application/json"], accept) == "text/plain"
        )
    except ValueError:
        return False
