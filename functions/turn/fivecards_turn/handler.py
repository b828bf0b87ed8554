"""Take a turn, or resign."""

from aws_lambda_powertools.event_handler import Response

from fivecards_service.http.api import Api
from fivecards_service.http.bodies import Body
from fivecards_service.http.calls import Call
from fivecards_turn.bodies import TurnBody

app = Api()
lambda_handler = app.resolve


@app.post("/games/<game_id>/turns")
def take_turn(game_id: str) -> Response[str]:
    call = Call(app)
    body = call.body(TurnBody)
    move = body.move()
    table = call.games.update(game_id, lambda table, now: table.move(call.seat(table), move, now, body.turn))
    return call.show(table)


@app.post("/games/<game_id>/resign")
def resign(game_id: str) -> Response[str]:
    call = Call(app)
    call.body(Body)
    return call.show(call.games.update(game_id, lambda table, now: table.resign(call.seat(table), now)))
