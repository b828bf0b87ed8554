"""Deal a table's next game: store it, then link it from the old one. A repeat does whichever is missing."""

from fivecards.game.table import Table
from fivecards_service import tokens
from fivecards_service.errors import InvalidToken
from fivecards_service.http.calls import Call


def ask_for_rematch(call: Call, game_id: str) -> Table:
    """The next game, or the old one while others are still awaited.

    Somebody may leave between the two steps. So the next game's id follows from who has left, and it is
    linked only if that is still the line-up. One that is never linked simply expires.
    """
    stored: set[str] = set()
    may_deal = False

    def ask(table: Table, now: int) -> None:
        nonlocal may_deal
        seat = call.seat(table)
        if table.players[seat].left:
            raise InvalidToken("You have left this table. Create a new game, or join another.")
        may_deal = not table.next_game and table.ask_for_rematch(seat)
        if may_deal and _next_id(table) in stored:
            table.point_to(_next_id(table))

    def deal(old: Table) -> Table:
        return call.games.create(lambda now: old.next_table(_next_id(old), tokens.new_seed(), now))

    while not (old := call.games.update(game_id, ask)).next_game:
        if not may_deal:
            return old
        stored.add(deal(old).id)
    return call.games.read(old.next_game)


def _next_id(table: Table) -> str:
    return tokens.derive_rematch_id(table.id, [seat for seat, each in enumerate(table.players) if each.left])
