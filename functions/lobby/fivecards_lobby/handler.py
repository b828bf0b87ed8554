"""Set tables up: create, join, start and rematch."""

import msgspec
from aws_lambda_powertools.event_handler import Response

from fivecards.errors import InvalidRequest
from fivecards.game.table import Player, Table
from fivecards_lobby.bodies import CreateBody, JoinBody
from fivecards_service import tokens
from fivecards_service.http.api import Api
from fivecards_service.http.bodies import Body
from fivecards_service.http.calls import Call

SHORTEST_KEY = 16

app = Api()
lambda_handler = app.resolve


@app.post("/games")
def create_game() -> Response[str]:
    call = Call(app)
    body = call.body(CreateBody)
    body.check()
    key, request = _key(call), _fingerprint("/games", body)
    game_id, token = tokens.derive_game_id(key, request), tokens.derive_token(key, request)

    def set_up(now: int) -> Table:
        table = Table(
            game_id, tokens.new_secret(), body.seats or body.seats_needed, body.decks, body.turn_seconds
        )
        _seat_person(table, body.name, token, now)
        for seat, level in enumerate(body.bots or (), start=1):
            table.join(Player(f"{level.capitalize()} bot {seat}", bot=level), now)
        return table

    return call.show_new_seat(call.games.create(set_up), token)


@app.post("/games/<game_id>/players")
def join_game(game_id: str) -> Response[str]:
    call = Call(app)
    body = call.body(JoinBody)
    body.check()
    token = tokens.derive_token(_key(call), _fingerprint(f"/games/{game_id}/players", body))
    table = call.games.update(game_id, lambda table, now: _seat_person(table, body.name, token, now))
    return call.show_new_seat(table, token)


@app.post("/games/<game_id>/start")
def start_game(game_id: str) -> Response[str]:
    call = Call(app)
    call.body(Body)
    return call.show(call.games.update(game_id, lambda table, now: table.start(call.seat(table), now)))


@app.post("/games/<game_id>/rematch")
def rematch(game_id: str) -> Response[str]:
    """Store the next game, then point to it. A repeat does whichever of the two is missing."""
    call = Call(app)
    call.body(Body)
    old = call.games.update(game_id, lambda table, now: call.seat(table))
    if old.next_game:
        return call.show(call.games.read(old.next_game))
    next_id = tokens.derive_rematch_id(game_id)
    new = call.games.create(lambda now: old.rematch(next_id, tokens.new_secret(), now))
    call.games.update(game_id, lambda table, now: table.point_to(next_id))
    return call.show(new)


def _seat_person(table: Table, name: str | None, token: str, now: int) -> None:
    if tokens.find_seat(table, token) is None:  # otherwise this call is a repeat
        name = name or f"Player {len(table.players) + 1}"
        table.join(Player(name, token_hash=tokens.hash_token(token)), now)


def _key(call: Call) -> str:
    key: str = call.headers.get("idempotency-key", tokens.new_secret())
    if len(key) < SHORTEST_KEY:
        raise InvalidRequest(
            f"'Idempotency-Key' must be a random secret of {SHORTEST_KEY} characters or more."
        )
    return key


def _fingerprint(path: str, body: Body) -> bytes:
    """The same bytes for the same request, however its JSON was laid out."""
    return msgspec.json.encode([path, body], order="sorted")
