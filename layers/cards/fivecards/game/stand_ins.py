"""Stepping away from a table and coming back, and the moves that are made for somebody meanwhile."""

from fivecards.errors import InvalidRequest
from fivecards.game.moves import DECLARE, Move
from fivecards.game.points import heaviest_group
from fivecards.game.rules import GameState
from fivecards.game.table import Table


def set_away(table: Table, seat: int | None, away: bool, now: int) -> None:
    if seat is None or not table.settings.stand_ins:
        raise InvalidRequest("'away' is for one who is seated at a table with 'stand_ins'. Leave it out.")
    if away:
        go_away(table, [seat])
    else:
        come_back(table, seat, now)


def go_away(table: Table, seats: list[int]) -> None:
    table.amend(roster=table.roster.changing(seats, away=True, ready=False))


def come_back(table: Table, seat: int, now: int) -> None:
    """If the table had stopped for want of anybody, its turn starts afresh."""
    if not table.players[seat].away or table.next_game:
        return
    if table.roster.all_away:
        table.turn_began, table.called_deadline = now, None
    table.amend(roster=table.roster.changing([seat], away=False))


def own_move(table: Table, seat: int, move: Move, now: int, chosen_on: int | None) -> None:
    """A person's move, which brings them back. It is known as a repeat by the turn that it was chosen on."""
    game = table.dealt_game()
    if chosen_on is not None:
        was_own = chosen_on < len(game.log) and chosen_on not in table.stand_in_turns
        if was_own and game.log[chosen_on][:2] == (seat, move):
            return
        game.check_turn(chosen_on)
    table.move(seat, move, now)
    come_back(table, seat, now)


def stand_in_move(game: GameState, seat: int) -> Move:
    """What the `greedy` bot would play. It is a rule here, so that `verify` can hold a server to it."""
    if game.may_declare(seat):
        return DECLARE
    return Move("play", tuple(heaviest_group(game.hands[seat])), "stock")
