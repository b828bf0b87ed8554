"""Take a turn, resign, or call the clock."""

from aws_lambda_powertools.event_handler import Response

from fivecards.errors import GameOver, IllegalMove, InvalidCard, NotStarted, NotYourTurn, StaleTurn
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
    body = call.body(TurnBody)
    move = body.move()
    table = call.games.update(game_id, lambda table, now: table.move(call.seat(table), move, now, body.turn))
    return call.show(table)


@app.serves(Operation("resign", "POST /games/{id}/resign", (LiveView,), IN_PLAY, (GAME,)))
def resign(game_id: str) -> Response[str]:
    """Give up a game in play, and stay at the table."""
    call = Call(app)
    call.body(Body)
    return call.show(call.games.update(game_id, lambda table, now: table.resign(call.seat(table), now)))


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
def call_clock(game_id: str) -> Response[str]:
    """Give a deadline to whoever you are waiting for, in play or between games."""
    call = Call(app)
    turn = call.body(ClockBody).turn
    return call.show(
        call.games.update(game_id, lambda table, now: table.call_clock(call.seat(table), now, turn))
    )
