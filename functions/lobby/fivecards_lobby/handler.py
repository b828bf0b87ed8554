"""Set tables up: create, join, start and rematch."""

import msgspec
from aws_lambda_powertools.event_handler import Response

from fivecards.errors import GameFull, InvalidRequest, NotFinished, NotHost, NotStarted
from fivecards.game.table import Player, Table
from fivecards.game.views import View
from fivecards_lobby.bodies import CreateBody, JoinBody
from fivecards_service import tokens
from fivecards_service.http.api import Api
from fivecards_service.http.bodies import Body
from fivecards_service.http.calls import ANY_PLAYERS_CALL, ANY_WRITE, GAME, NO_GAME, Call, NewSeat
from fivecards_service.http.operations import Operation, Parameter

SHORTEST_KEY = 16
KEY = Parameter(
    "Idempotency-Key",
    "header",
    "A random secret. Sending it again with the same body gives the same seat.",
    "0" * 32,
    limits={"minLength": SHORTEST_KEY},
)

app = Api()
lambda_handler = app.resolve


@app.serves(
    Operation(
        "create",
        "POST /games",
        (NewSeat,),
        ANY_WRITE,
        (KEY,),
        CreateBody,
        example={"name": "North", "seats": 3, "bots": ["expert"]},
        status=201,
    )
)
def create_game() -> Response[str]:
    """Create a game. The cards are dealt when its last seat fills."""
    call = Call(app)
    body = call.body(CreateBody)
    body.check()
    key, request = _key(call), _fingerprint("/games", body)
    game_id, token = tokens.derive_game_id(key, request), tokens.derive_token(key, request)

    def set_up(now: int) -> Table:
        table = Table(
            game_id, tokens.new_seed(), body.seats or body.seats_needed, body.decks, body.turn_seconds
        )
        _seat_person(table, body.name, token, now)
        for seat, level in enumerate(body.bots or (), start=1):
            table.join(Player(f"{level.capitalize()} bot {seat}", bot=level), now)
        return table

    return call.show_new_seat(call.games.create(set_up), token)


@app.serves(
    Operation(
        "join",
        "POST /games/{id}/players",
        (NewSeat,),
        (*ANY_WRITE, *NO_GAME, GameFull),
        (GAME, KEY),
        JoinBody,
        example={"name": "South"},
        status=201,
    )
)
def join_game(game_id: str) -> Response[str]:
    """Take a free seat."""
    call = Call(app)
    body = call.body(JoinBody)
    body.check()
    token = tokens.derive_token(_key(call), _fingerprint(f"/games/{game_id}/players", body))
    table = call.games.update(game_id, lambda table, now: _seat_person(table, body.name, token, now))
    return call.show_new_seat(table, token)


@app.serves(
    Operation("start", "POST /games/{id}/start", (View,), (*ANY_PLAYERS_CALL, NotHost, NotStarted), (GAME,))
)
def start_game(game_id: str) -> Response[str]:
    """As the host, deal early to the two or more who are seated."""
    call = Call(app)
    call.body(Body)
    return call.show(call.games.update(game_id, lambda table, now: table.start(call.seat(table), now)))


@app.serves(
    Operation("rematch", "POST /games/{id}/rematch", (View,), (*ANY_PLAYERS_CALL, NotFinished), (GAME,))
)
def rematch(game_id: str) -> Response[str]:
    """Get the next game of a finished table, with the same seats and tokens."""
    call = Call(app)
    call.body(Body)
    old = call.games.update(game_id, lambda table, now: call.seat(table))
    if old.next_game:
        return call.show(call.games.read(old.next_game))
    # Store the next game, then point to it. A repeat does whichever of the two is missing.
    next_id = tokens.derive_rematch_id(game_id)
    new = call.games.create(lambda now: old.rematch(next_id, tokens.new_seed(), now))
    call.games.update(game_id, lambda table, now: table.point_to(next_id))
    return call.show(new)


def _seat_person(table: Table, name: str | None, token: str, now: int) -> None:
    if tokens.find_seat(table, token) is None:  # otherwise this call is a repeat
        name = name or f"Player {len(table.players) + 1}"
        table.join(Player(name, token_hash=tokens.hash_token(token)), now)


def _key(call: Call) -> str:
    key: str = call.headers.get("idempotency-key", tokens.new_key())
    if len(key) < SHORTEST_KEY:
        raise InvalidRequest(
            f"'Idempotency-Key' must be a random secret of {SHORTEST_KEY} characters or more."
        )
    return key


def _fingerprint(path: str, body: Body) -> bytes:
    """The same bytes for the same request, however its JSON was laid out."""
    return msgspec.json.encode([path, body], order="sorted")
