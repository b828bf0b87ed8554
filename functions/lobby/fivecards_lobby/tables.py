"""The routes about a whole table: create, change, start and rematch."""

from aws_lambda_powertools.event_handler import Response

from fivecards.errors import MovedOn, NotEnoughPlayers, NotFinished, NotHost, NotStarted
from fivecards.game.amendments import change_settings
from fivecards.game.roster import Player, Roster
from fivecards.game.seating import start
from fivecards.game.table import Table
from fivecards.game.views import LiveView
from fivecards_lobby.bodies import CreateBody, SettingsBody
from fivecards_lobby.common import KEY, app, key_and_request
from fivecards_lobby.rematches import ask_for_rematch
from fivecards_service import tokens
from fivecards_service.errors import InvalidToken
from fivecards_service.http.bodies import Body
from fivecards_service.http.calls import ANY_PLAYERS_CALL, ANY_WRITE, GAME, NO_GAME, Call, NewSeat
from fivecards_service.http.operations import Operation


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
    settings, request = body.settings(), key_and_request(call, "/games", body)
    game_id, token = tokens.derive_game_id(*request), tokens.derive_token(*request)
    host = Player(body.name or "", token_hash=tokens.hash_token(token))
    roster = Roster().adding(host, *(Player(bot=level) for level in body.bots or ()))
    table = call.games.create(Table(game_id, body.seed or tokens.new_seed(), settings, roster))
    return call.show_new_seat(table, token)


@app.serves(
    Operation(
        "changeTable",
        "PATCH /games/{id}",
        (LiveView,),
        (*ANY_PLAYERS_CALL, NotHost, MovedOn),
        (GAME,),
        SettingsBody,
        example={"open": True, "turn_seconds": 60},
    )
)
def change_table(game_id: str) -> Response[str]:
    """As the host, open or close the table, or change its clock or its match."""
    call = Call(app)
    wanted = call.body(SettingsBody).wanted()
    return call.change(game_id, lambda table, _: change_settings(table, wanted, call.seat_if_dealt_in(table)))


@app.serves(
    Operation(
        "start", "POST /games/{id}/start", (LiveView,), (*ANY_PLAYERS_CALL, NotHost, NotStarted), (GAME,)
    )
)
def start_game(game_id: str) -> Response[str]:
    """As the host, deal early to the two or more who are seated."""
    call = Call(app)
    call.body(Body)
    return call.change(game_id, lambda table, _: start(table, call.seat_if_dealt_in(table)))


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
