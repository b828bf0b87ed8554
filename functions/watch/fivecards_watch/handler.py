"""Answer a message on the WebSocket: add its connection to a game's watchers, and send it the game."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal

from aws_lambda_powertools.utilities.typing import LambdaContext
from msgspec import Meta

from fivecards.errors import InvalidRequest, Refusal
from fivecards.game.table import Table
from fivecards_service import clock
from fivecards_service.backend import backend_of
from fivecards_service.errors import Internal, InvalidToken, TooManyWatchers
from fivecards_service.games import Games
from fivecards_service.http.bodies import Body, read_json
from fivecards_service.live import Sender, error_message
from fivecards_service.log import GAME_ID, begin_call, log_defect, logger
from fivecards_service.storage.store import Watcher
from fivecards_service.tokens import find_holder
from fivecards_watch.places import FOR_EACH_PLAYER, admit

LONGEST_CONNECTION_SECONDS = 2 * 60 * 60  # API Gateway's


class Watch(Body):
    action: Annotated[Literal["watch"], Meta(description='"watch"')] | None = None
    game: Annotated[str, Meta(description="a game's id")] | None = None
    token: Annotated[str, Meta(description="your token, as text")] | None = None


def lambda_handler(event: Mapping[str, Any], context: LambdaContext) -> dict[str, Any]:
    """The route has no response of its own, so every answer is posted."""
    backend, connection, game_id = backend_of(context), event["requestContext"]["connectionId"], None
    assert backend.sender
    begin_call(event, context, "")
    try:
        message = read_json(event.get("body") or "", Watch)
        if message.action is None or message.game is None:
            raise InvalidRequest('Send {"action": "watch", "game": id}, and as a player your "token" too.')
        game_id = message.game if GAME_ID.fullmatch(message.game) else None  # it might be a token
        now = clock.now()
        newcomer = Watcher(connection, "", now // 1000 + LONGEST_CONNECTION_SECONDS)
        _watch(Games(backend, now), backend.sender, message.game, message.token, newcomer)
    except Refusal as refusal:
        logger.info("Refused", error=refusal.code)
        backend.sender.post({connection: error_message(game_id, refusal)})
    except Exception as defect:
        log_defect(defect)
        backend.sender.post({connection: error_message(game_id, Internal())})
    return {"statusCode": 200}


def _watch(games: Games, sender: Sender, game_id: str, token: str | None, newcomer: Watcher) -> None:
    """No move can be missed: one that is saved first is in this answer, and a later one sees the watcher."""
    while True:
        table = games.read(game_id)
        newcomer = newcomer._replace(player=_player_id(table, token))
        before = games.watchers(table)
        watchers, displaced = admit(newcomer, before, partial(games.push, table))
        if watchers == before or games.save_watchers(table, watchers):
            break
    games.push(table, [newcomer])
    for watcher in displaced:
        notice = TooManyWatchers(
            f"Only your newest {FOR_EACH_PLAYER} sockets get this game. Poll it instead."
        )
        sender.post({watcher.connection: error_message(game_id, notice)})


def _player_id(table: Table, token: str | None) -> str:
    if token is None:
        return ""
    if not (holder := find_holder(table, token)):
        raise InvalidToken("This is not a token of this game. Leave it out to watch as a spectator.")
    return holder.id
