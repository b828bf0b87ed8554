"""Show a game to a player or a spectator."""

from aws_lambda_powertools.event_handler import Response

from fivecards_service.http.api import Api
from fivecards_service.http.calls import Call

app = Api()
lambda_handler = app.resolve


@app.get("/games/<game_id>")
def view_game(game_id: str) -> Response[str]:
    call = Call(app)
    return call.show(call.games.read(game_id))
