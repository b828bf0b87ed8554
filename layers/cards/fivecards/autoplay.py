"""What happens with no call for it: the deal, and the moves of bots, stand-ins and the clock."""

from fivecards.bots import LEVELS
from fivecards.errors import Refusal
from fivecards.game.deadlines import time_out
from fivecards.game.moves import read_turn
from fivecards.game.stand_ins import stand_in_move
from fivecards.game.table import Table
from fivecards.game.views import LogEntry, View, view_of


def play_on(table: Table, now: int) -> None:
    """Deal if the seats are full, and let bots and stand-ins move until a person must or the game is over."""
    if table.is_due_a_deal:
        table.deal(now)
    log: list[LogEntry] = []
    while (seat := table.to_move) is not None:
        game, player = table.dealt_game(), table.players[seat]
        if player.bot:
            log = (view := view_of(table, seat, log))["log"]
            _play_bot(table, seat, player.bot, view, now)
        elif player.away and not table.roster.all_away:
            table.stand_in_turns += (len(game.log),)
            table.move(seat, stand_in_move(game, seat), now)
        else:
            return


def run_clock(table: Table, now: int) -> None:
    """Do what time has forced. Each thing happens at its deadline, however late anyone looks."""
    while (deadline := table.deadline) is not None and deadline <= now:
        time_out(table, deadline)
        play_on(table, deadline)


def _play_bot(table: Table, seat: int, level: str, view: View, now: int) -> None:
    try:
        table.move(seat, read_turn(LEVELS[level](view))[0], now)
    except Refusal as refusal:  # a defect, and its text may name the bot's cards
        raise RuntimeError(f"The {level} bot made an illegal move.") from refusal
