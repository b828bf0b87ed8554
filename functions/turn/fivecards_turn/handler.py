"""Take a turn, resign, or call the clock."""

from aws_lambda_powertools.event_handler import Response

from fivecards.errors import GameOver, IllegalMove, InvalidCard, NotStarted, NotYourTurn, StaleTurn
from fivecards.game.deadlines import call_clock
from fivecards.game.moves import read_turn
from fivecards.game.stand_ins import own_move
from fivecards.game.table import Table
from fivecards.game.views import LiveView
from fivecards_service.http.api import Api
from fivecards_service.http.bodies import Body
from fivecards_service.http.calls import ANY_PLAYERS_CALL, GAME, Call
from fivecards_service.http.operations import Operation
from fivecards_turn.bodies import ClockBody, TurnBody

IN_PLAY = (*ANY_PLAYERS_CALL, NotStarted, GameOver)

app = Api()
lambda_handler = app.resolve


@app.serves(
    Operation(
        "turn",
        "POST /games/{id}/turns",
        (LiveView,),
        (*IN_PLAY, InvalidCard, StaleTurn, NotYourTurn, IllegalMove),
        (GAME,),
        TurnBody,
        example={"drop": ["7C", "7D"], "draw": "stock", "turn": 0},
    )
)
def take_turn(game_id: str) -> Response[str]:
    """Drop and draw, or declare."""
    call = Call(app)
    move, turn = read_turn(call.json())
    return call.change(game_id, lambda table, now: own_move(table, call.seat(table), move, now, turn))


@app.serves(Operation("resign", "POST /games/{id}/resign", (LiveView,), IN_PLAY, (GAME,)))
def resign(game_id: str) -> Response[str]:
    """Give up a game in play, and stay at the table."""
    call = Call(app)
    call.body(Body)
    return call.change(game_id, lambda table, now: table.resign(call.seat(table), now))


@app.serves(
    Operation(
        "clock",
        "POST /games/{id}/clock",
        (LiveView,),
        (*ANY_PLAYERS_CALL, NotStarted, StaleTurn),
        (GAME,),
        ClockBody,
        example={"turn": 0},
    )
)
def clock(game_id: str) -> Response[str]:
    """Give a deadline to whoever you are waiting for, in play, between games or before the deal."""
    call = Call(app)
    turn = call.body(ClockBody).turn

    def call_it(table: Table, now: int) -> None:
        call_clock(table, call.seat_if_dealt_in(table), now, turn)

    return call.change(game_id, call_it)
