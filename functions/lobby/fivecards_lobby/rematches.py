"""Deal a table's next game: store it, then link it from the old one. A repeat does whichever is missing."""

from fivecards.game import next_game
from fivecards.game.stand_ins import come_back
from fivecards.game.table import Table
from fivecards_service import tokens
from fivecards_service.errors import InvalidToken
from fivecards_service.http.calls import Call


def ask_for_rematch(call: Call, game_id: str) -> Table:
    """The next game, or the old one while others are still awaited.

    The table may change between the two steps. So the next game's id follows from every change that it
    inherits, and it is linked only if that id still holds. One that is never linked simply expires.
    """
    stored: set[str] = set()
    may_deal = False

    def ask(table: Table, now: int) -> None:
        nonlocal may_deal
        if call.player(table).left:
            raise InvalidToken("You have left this table. Create a new game, or join another.")
        may_deal = not table.next_game and next_game.ask(table, call.seat_if_dealt_in(table))
        if may_deal and (next_id := tokens.derive_rematch_id(table)) in stored:
            next_game.link(table, next_id)

    while not (old := call.games.update(game_id, ask)).next_game:
        if not may_deal:
            return old
        new = next_game.next_table(old, tokens.derive_rematch_id(old), tokens.new_seed())
        stored.add(call.games.create(new).id)
    if old.settings.stand_ins:
        _come_back_in_the_newest(call, old.next_game)
    return call.games.read(old.next_game)


def _come_back_in_the_newest(call: Call, game_id: str | None) -> None:
    def come(table: Table, now: int) -> None:
        if (player := call.token_holder(table)) and (seat := table.roster.seat_of(player.id)) is not None:
            come_back(table, seat, now)

    while game_id:
        game_id = call.games.update(game_id, come).next_game
