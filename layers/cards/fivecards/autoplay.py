"""The moves that nobody sends: those of bots, and those that the clock forces."""

from fivecards.bots import LEVELS
from fivecards.errors import Refusal
from fivecards.game.moves import read_move
from fivecards.game.table import Table
from fivecards.game.views import view_of


def play_bots(table: Table, now: int) -> None:
    """Let bots move until it is a person's turn or the game is over."""
    while (seat := table.to_move) is not None and (level := table.players[seat].bot):
        try:
            table.move(seat, read_move(LEVELS[level](view_of(table, seat))), now)
        except Refusal as refusal:  # a defect, and its text may name the bot's cards
            raise RuntimeError(f"The {level} bot made an illegal move.") from refusal


def run_clock(table: Table, now: int) -> None:
    """Do what time has forced. Each thing happens at its deadline, however late anyone looks."""
    while (deadline := table.deadline) is not None and deadline <= now:
        table.time_out(deadline)
        play_bots(table, deadline)
