"""From a finished game to the table's next one."""

from dataclasses import replace
from typing import Any

from fivecards.errors import NotEnoughPlayers, NotFinished
from fivecards.game.roster import Roster, can_play
from fivecards.game.stand_ins import come_back
from fivecards.game.table import Table


def ask(table: Table, seat: int | None) -> bool:
    """Whether the next game may be dealt now. If others are still awaited, `seat` is marked ready.

    None is one who is joining, and so has asked already. They cannot play a match on without its people.
    """
    if table.status != "finished":
        raise NotFinished("This game is not over. Ask for a rematch when it is.")
    if not can_play(table.roster.next_line_up):
        raise NotEnoughPlayers("Everybody else has left. Create a new game, and invite them to that.")
    if seat is None:
        return not table.awaited and not (table.match_goes_on and table.roster.all_away)
    come_back(table, seat, table.turn_began)
    if table.awaited in ([], [seat]):
        return True
    table.roster = table.roster.changing([seat], ready=True)
    return False


def next_table(table: Table, game_id: str, seed: str) -> Table:
    """The next game of those who stay and those who are joining, due its deal.

    After a match it begins another. During one, a newcomer starts level with the highest total so far.
    """
    goes_on, limit = table.match_goes_on, table.settings.match_limit or 0
    sheet = [table.scores(seat) if goes_on else () for seat in range(len(table.players))]
    highest = max(table.highest_total, *map(sum, sheet)) if goes_on else 0
    level = (*[0] * (len(sheet[0]) - 1), min(highest, limit - 1)) if goes_on else ()
    players = (
        *(
            replace(player, earlier_wins=table.wins(seat), earlier_scores=sheet[seat], ready=False)
            for seat, player in enumerate(table.players)
            if not player.left
        ),
        *(replace(joiner, earlier_scores=level) for joiner in table.roster.joining),
    )
    still_due = tuple(change for change in table.next_settings if goes_on and change[0] == "match_limit")
    changes: dict[str, Any] = dict(change for change in table.next_settings if change not in still_due)
    return Table(
        game_id,
        seed,
        replace(table.settings, seats=len(players), **changes),
        Roster(players, table.roster.last_number),
        next_settings=still_due,
        amendments=table.amendments,
        highest_total=highest,
    )


def link(table: Table, next_game: str) -> None:
    """Point to the next game, which the last who was awaited has asked for."""
    table.roster, table.next_game = table.roster.changing(table.awaited, ready=True), next_game
    table.settle()
