"""The routes about one player: join, add a bot, rename or step away, and leave."""

from aws_lambda_powertools.event_handler import Response

from fivecards.errors import GameFull, InvalidRequest, MovedOn, NotHost
from fivecards.game import amendments, seating, stand_ins
from fivecards.game.roster import Player
from fivecards.game.table import Table
from fivecards.game.views import LiveView
from fivecards_lobby.bodies import BotBody, JoinBody, PlayerBody
from fivecards_lobby.common import KEY, app, key_and_request
from fivecards_service import tokens
from fivecards_service.errors import InvalidToken
from fivecards_service.http.bodies import Body
from fivecards_service.http.calls import ANY_PLAYERS_CALL, ANY_WRITE, GAME, NO_GAME, Call, NewSeat
from fivecards_service.http.operations import Operation, Parameter

PLAYER = Parameter("player", "path", "A player's `id`, from the view.", "p2", required=True)


@app.serves(
    Operation(
        "join",
        "POST /games/{id}/players",
        (NewSeat,),
        (*ANY_WRITE, *NO_GAME, InvalidToken, GameFull, MovedOn),
        (GAME, KEY),
        JoinBody,
        example={"name": "South"},
        status=201,
    )
)
def join_game(game_id: str) -> Response[str]:
    """Take a free seat, or at an open table a place in the next game."""
    call = Call(app)
    body = call.body(JoinBody)
    body.check()
    token = tokens.derive_token(*key_and_request(call, f"/games/{game_id}/players", body))
    token_hash = tokens.hash_token(token)

    def join(table: Table, now: int) -> None:
        if not table.roster.has_known(token_hash):  # or this is a repeat
            seating.join(table, Player(body.name or "", token_hash=token_hash), bool(body.next_deal))

    return call.show_new_seat(call.games.update(game_id, join), token)


@app.serves(
    Operation(
        "addBot",
        "POST /games/{id}/bots",
        (LiveView,),
        (*ANY_PLAYERS_CALL, NotHost, GameFull, MovedOn),
        (GAME, KEY),
        BotBody,
        example={"level": "expert"},
    )
)
def add_bot(game_id: str) -> Response[str]:
    """As the host, seat a bot. After the deal, it joins the next game."""
    call = Call(app)
    if not (body := call.body(BotBody)).level:
        raise InvalidRequest('Give the bot\'s \'level\', as in {"level": "expert"}.')
    mark = tokens.hash_token(tokens.derive_token(*key_and_request(call, f"/games/{game_id}/bots", body)))

    def add(table: Table, now: int) -> None:
        seat = call.seat_if_dealt_in(table)
        if not table.roster.has_known(mark):
            seating.add_bot(table, Player(bot=body.level, token_hash=mark), by=seat)

    return call.change(game_id, add)


@app.serves(
    Operation(
        "changePlayer",
        "PATCH /games/{id}/players/{player}",
        (LiveView,),
        (*ANY_PLAYERS_CALL, MovedOn),
        (GAME, PLAYER),
        PlayerBody,
        example={"name": "West"},
    )
)
def change_player(game_id: str, player_id: str) -> Response[str]:
    """With your own id, change your name, step away or come back."""
    call = Call(app)
    body = call.body(PlayerBody)
    body.check()

    def change(table: Table, now: int) -> None:
        player, seat = call.player(table), call.seat_if_dealt_in(table)
        if player.id != player_id or player.left:
            raise InvalidToken("You can change only yourself, while you are at the table. Give your own id.")
        table.check_is_newest()
        if body.away is not None:
            stand_ins.set_away(table, seat, body.away, now)
        if body.name:
            amendments.rename(table, player_id, body.name)

    return call.change(game_id, change)


@app.serves(
    Operation(
        "leave",
        "DELETE /games/{id}/players/{player}",
        (LiveView,),
        (*ANY_PLAYERS_CALL, NotHost, GameFull, MovedOn),
        (GAME, PLAYER),
    )
)
def leave(game_id: str, player_id: str) -> Response[str]:
    """Leave, with your own id. The host may remove anyone who is not in a game or an undecided match."""
    call = Call(app)
    call.body(Body)

    def depart(table: Table, now: int) -> None:
        if not (member := table.roster.member(player_id)):  # a repeat, whose token may no longer be valid
            return
        seat, is_own = table.roster.seat_of(player_id), member == call.player(table)
        if is_own and seat is None:
            seating.withdraw(table, member)
        elif seat is None:
            seating.turn_away(table, member, by=call.seat_if_dealt_in(table))
        elif is_own:
            seating.leave(table, seat, now)
        else:
            seating.remove(table, seat, by=call.seat_if_dealt_in(table))

    table = call.games.update(game_id, depart)
    return call.show_as(table, call.token_holder(table))
