"""Each route as the OpenAPI document tells of it."""

from dataclasses import dataclass
from typing import Any, TypedDict

from fivecards import errors as rules
from fivecards.errors import Refusal
from fivecards.game.views import View
from fivecards_lobby.bodies import CreateBody, JoinBody
from fivecards_rank.bodies import RankBody, ShowdownBody
from fivecards_rank.results import Ranked, Showdown
from fivecards_service import errors as service
from fivecards_turn.bodies import TurnBody


class Error(TypedDict):
    """`message` tells a person what to change."""

    error: str
    message: str


class Batch(TypedDict):
    """In the order of the hands. A bad hand's place holds its Error."""

    results: list[Ranked]


class NewSeat(TypedDict):
    """The token is the seat's only credential. Keep it secret."""

    seat: int
    token: str
    game: View


@dataclass(frozen=True)
class Operation:
    name: str
    route: str
    summary: str
    answers: tuple[type | str, ...]  # JSON shapes, and the media types of other answers
    refusals: tuple[type[Refusal], ...] = ()
    parameters: tuple[str, ...] = ()
    body: type | None = None
    example: dict[str, Any] | None = None


def _parameter(
    place: str, description: str, example: str, required: bool = False, **limits: Any
) -> dict[str, Any]:
    schema = {"type": "string", **limits}
    return {
        "in": place,
        "required": required,
        "description": description,
        "schema": schema,
        "example": example,
    }


PARAMETERS = {
    "hand": _parameter(
        "query", "Five cards, or fewer or more with a board.", "2H 4D 4S 2C 4H", required=True
    ),
    "board": _parameter("query", "Shared cards. With the hand they are 5 to 7.", ""),
    "id": _parameter("path", "The game's id.", "0" * 32, required=True, pattern="^[0-9a-f]{32}$"),
    "name": _parameter("path", "The file's name.", "docs.css", required=True),
    "If-None-Match": _parameter("header", "The ETag of the view that you have.", '"0"'),
    "Idempotency-Key": _parameter(
        "header",
        "A random secret. Sending it again with the same body gives the same seat.",
        "0" * 32,
        minLength=16,
    ),
}

_CARDS = (rules.InvalidRequest, rules.InvalidCard, rules.DuplicateCard, rules.WrongCardCount)
_WRITE = (rules.InvalidRequest, service.TooLarge, service.Unavailable)
_MISSING = (service.GameNotFound, service.NotFound)
_PLAYER = (*_WRITE, *_MISSING, service.TokenRequired, service.InvalidToken)
_IN_PLAY = (*_PLAYER, rules.NotStarted, rules.GameOver)

OPERATIONS = [
    Operation("rankQuery", "GET /rank", "Rank a hand", (Ranked, "text/plain"), _CARDS, ("hand", "board")),
    Operation(
        "rank",
        "POST /rank",
        "Rank a hand, or up to 10,000. A body that does not start with { is the hand itself",
        (Ranked, Batch, "text/plain"),
        (*_CARDS, service.TooLarge),
        body=RankBody,
        example={"hand": "AH KH", "board": "QH JH 10H 2C 2D"},
    ),
    Operation(
        "showdown",
        "POST /showdown",
        "Find the winners among hands from one deck",
        (Showdown,),
        (*_CARDS, service.TooLarge),
        body=ShowdownBody,
        example={"hands": ["AH AD", "KS KC"], "board": "2C 7D 9H JS 3S"},
    ),
    Operation(
        "create",
        "POST /games",
        "Create a game. The cards are dealt when its last seat fills",
        (NewSeat,),
        _WRITE,
        ("Idempotency-Key",),
        CreateBody,
        {"name": "North", "seats": 3, "bots": ["expert"]},
    ),
    Operation(
        "join",
        "POST /games/{id}/players",
        "Take a free seat",
        (NewSeat,),
        (*_WRITE, *_MISSING, rules.GameFull),
        ("id", "Idempotency-Key"),
        JoinBody,
        {"name": "South"},
    ),
    Operation(
        "view",
        "GET /games/{id}",
        "See a game from your seat, or without a token as a spectator",
        (View,),
        (*_MISSING, service.InvalidToken, service.Unavailable),
        ("id", "If-None-Match"),
    ),
    Operation(
        "turn",
        "POST /games/{id}/turns",
        "Drop and draw, or declare",
        (View,),
        (*_IN_PLAY, rules.InvalidCard, rules.StaleTurn, rules.NotYourTurn, rules.IllegalMove),
        ("id",),
        TurnBody,
        {"drop": ["7C", "7D"], "draw": "stock", "turn": 0},
    ),
    Operation("resign", "POST /games/{id}/resign", "Leave a game in play", (View,), _IN_PLAY, ("id",)),
    Operation(
        "start",
        "POST /games/{id}/start",
        "As the host, deal early to the two or more who are seated",
        (View,),
        (*_PLAYER, rules.NotHost, rules.NotStarted),
        ("id",),
    ),
    Operation(
        "rematch",
        "POST /games/{id}/rematch",
        "Get the next game of a finished table, with the same seats and tokens",
        (View,),
        (*_PLAYER, rules.NotFinished),
        ("id",),
    ),
    Operation("client", "GET /", "The browser client", ("text/html",)),
    Operation(
        "static",
        "GET /static/{name}",
        "A file of the browser client. The names are not part of the API",
        ("text/css", "text/html", "text/javascript", "image/svg+xml"),
        (service.NotFound,),
        ("name",),
    ),
    Operation("docs", "GET /docs", "This API as a page", ("text/html",)),
    Operation("openapi", "GET /openapi.json", "This API as an OpenAPI document", (dict,)),
]
