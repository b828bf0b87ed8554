"""Coming to a table, and going from it. A `seat` of None is that of somebody who waits to be dealt in."""

from dataclasses import replace

from fivecards.errors import GameFull, NotStarted
from fivecards.game.roster import Player
from fivecards.game.settings import MAX_SEATS, MIN_SEATS
from fivecards.game.table import Table


def join(table: Table, player: Player, next_deal: bool = False) -> None:
    """Take a free seat. After the deal, one who asks for the `next_deal` may wait for it at an open table."""
    if len(table.players) < table.settings.seats:
        table.roster = table.roster.adding(player)
        return
    if not next_deal:
        advice = "Ask for the 'next_deal'" if table.settings.open else "Watch this game"
        raise GameFull(f"The cards are already dealt. {advice}, or create a new one.")
    table.check_is_newest()
    if not table.settings.open:
        raise GameFull("This table is closed. Ask its host to open it, or watch.")
    _wait_for_next_deal(table, player)


def add_bot(table: Table, bot: Player, by: int | None) -> None:
    table.check_is_newest()
    table.check_host(by, "add a bot")
    if table.game:
        _wait_for_next_deal(table, bot)
    else:
        table.amend(roster=table.roster.adding(bot))


def start(table: Table, seat: int | None) -> None:
    table.check_host(seat, "start the game")
    if len(table.players) < MIN_SEATS:
        raise NotStarted("A game needs two players. Wait for somebody to join, then start.")
    take_empty_seats_away(table)


def take_empty_seats_away(table: Table) -> None:
    """The table is then due its deal."""
    table.settings = replace(table.settings, seats=len(table.players))


def leave(table: Table, seat: int, now: int) -> None:
    if not table.game:
        table.roster = table.roster.without(table.players[seat])
    elif not table.next_game:
        table.roster = table.roster.changing([seat], left=True, ready=False, away=False)
        if table.status == "playing":
            table.resign(seat, now)
        table.settle()


def withdraw(table: Table, joiner: Player) -> None:
    if not table.next_game:
        table.amend(roster=table.roster.without(joiner))


def remove(table: Table, seat: int, by: int | None) -> None:
    """Before the deal; or between games and matches, at a table that is meant to change."""
    settings = table.settings
    allowed = (settings.open or settings.stand_ins) and table.status == "finished" and not table.match_goes_on
    if allowed and not table.players[seat].left:
        table.check_is_newest()
    table.check_host(by, "remove another player")
    if table.game and not allowed:
        raise GameFull("The cards are dealt, so nobody can be removed. Call the clock on one who stalls.")
    leave(table, seat, table.turn_began)


def turn_away(table: Table, joiner: Player, by: int | None) -> None:
    table.check_is_newest()
    table.check_host(by, "remove another player")
    withdraw(table, joiner)


def _wait_for_next_deal(table: Table, player: Player) -> None:
    if len(table.roster.next_line_up) == MAX_SEATS:
        raise GameFull(f"The next game has its {MAX_SEATS} players already. Wait for somebody to leave.")
    table.amend(roster=table.roster.adding_later(player), settings=replace(table.settings, rematch="agreed"))
