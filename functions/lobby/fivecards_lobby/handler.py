"""Set tables up: create, join, leave, start and rematch."""

import msgspec
from aws_lambda_powertools.event_handler import Response

from fivecards.errors import GameFull, InvalidRequest, NotEnoughPlayers, NotFinished, NotHost, NotStarted
from fivecards.game.match import Match
from fivecards.game.players import Player, default_name
from fivecards.game.table import Table
from fivecards.game.views import LiveView
from fivecards_lobby.bodies import CreateBody, JoinBody
from fivecards_lobby.rematches import ask_for_rematch
from fivecards_service import tokens
from fivecards_service.errors import InvalidToken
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
PLAYER = Parameter("player", "path", "A player's `id`, from the view.", "p2", required=True)

app = Api()
lambda_handler = app.resolve


@app.serves(
    Operation(
        "create",
        "POST /games",
        (NewSeat,),
        (*ANY_WRITE, *NO_GAME, InvalidToken),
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
            game_id,
            tokens.new_seed(),
            body.seats or body.seats_needed,
            body.decks,
            body.turn_seconds,
            rematch=body.rematch or ("agreed" if body.match_limit else "at_once"),
            match=Match(body.match_limit) if body.match_limit else None,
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
        (*ANY_WRITE, *NO_GAME, InvalidToken, GameFull),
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
    Operation(
        "leave",
        "DELETE /games/{id}/players/{player}",
        (LiveView,),
        (*ANY_PLAYERS_CALL, NotHost, GameFull),
        (GAME, PLAYER),
    )
)
def leave(game_id: str, player_id: str) -> Response[str]:
    """Leave, with your own id. Before the deal, the host may remove anyone else."""
    call = Call(app)
    call.body(Body)

    def depart(table: Table, now: int) -> None:
        if (seat := table.seat_of(player_id)) is None:  # a repeat, whose token may no longer be valid
            return
        if seat == (caller := call.seat(table)):
            table.leave(seat, now)
        else:
            table.remove(seat, by=caller)

    table = call.games.update(game_id, depart)
    return call.show_as(table, call.token_seat(table))


@app.serves(
    Operation(
        "start", "POST /games/{id}/start", (LiveView,), (*ANY_PLAYERS_CALL, NotHost, NotStarted), (GAME,)
    )
)
def start_game(game_id: str) -> Response[str]:
    """As the host, deal early to the two or more who are seated."""
    call = Call(app)
    call.body(Body)
    return call.show(call.games.update(game_id, lambda table, now: table.start(call.seat(table), now)))


@app.serves(
    Operation(
        "rematch",
        "POST /games/{id}/rematch",
        (LiveView,),
        (*ANY_PLAYERS_CALL, NotFinished, NotEnoughPlayers),
        (GAME,),
    )
)
def rematch(game_id: str) -> Response[str]:
    """Ask for the next game. At an agreed table, the answer is this game until everybody has asked."""
    call = Call(app)
    call.body(Body)
    return call.show(ask_for_rematch(call, game_id))


def _seat_person(table: Table, name: str | None, token: str, now: int) -> None:
    token_hash = tokens.hash_token(token)
    if tokens.find_seat(table, token) is None and not table.has_removed(token_hash):  # or it is a repeat
        table.join(Player(name or default_name(table.players), token_hash=token_hash), now)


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
