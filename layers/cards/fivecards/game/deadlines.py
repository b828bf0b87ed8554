"""Calling the clock on those who stall, and what a deadline forces."""

from fivecards.game.seating import take_empty_seats_away
from fivecards.game.settings import MIN_SEATS
from fivecards.game.stand_ins import come_back, go_away
from fivecards.game.table import CALLED_SECONDS, Table

LONG_CALLED_SECONDS = 120  # where more is at stake than a move: the first deal, or a place in a match


def call_clock(table: Table, seat: int | None, now: int, seen_on: int | None = None) -> None:
    """Give those whom `seat` is waiting for a deadline, unless they have one. None is one who is joining."""
    if table.game or not table.settings.open or seat == table.host:
        game = table.dealt_game()
        if not game.outcome:
            game.check_turn(seen_on)
    if seat is not None:
        come_back(table, seat, now)
    if table.deadline is None and (seconds := _seconds_allowed(table, seat)):
        table.called_deadline = now + 1000 * seconds


def time_out(table: Table, deadline: int) -> None:
    """Do what the deadline forces: the deal, a move, or the going of those who are late."""
    game, seat, has_stand_ins = table.game, table.to_move, table.settings.stand_ins
    if not game:
        table.called_deadline = None
        if len(table.players) >= MIN_SEATS:
            take_empty_seats_away(table)
    elif seat is not None and not (has_stand_ins and game.time_outs_in_a_row[seat]):
        table.move(seat, game.forced_move(seat), deadline)
    elif has_stand_ins:
        go_away(table, table.awaited if seat is None else [seat])
    else:
        table.roster = table.roster.changing(table.awaited, left=True)
        table.settle()


def _seconds_allowed(table: Table, caller: int | None) -> int:
    """0 if the caller is waiting for nobody."""
    if caller is not None and table.players[caller].left:
        return 0
    if table.status == "waiting":
        return LONG_CALLED_SECONDS * (caller != table.host)
    if table.status == "playing":
        return CALLED_SECONDS * (caller not in (None, table.to_move))
    if not table.awaited or (caller is not None and not table.players[caller].ready):
        return 0
    seconds = LONG_CALLED_SECONDS if table.match_goes_on else CALLED_SECONDS
    return max(seconds, table.settings.turn_seconds or 0)
