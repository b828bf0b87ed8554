"""`fivecards play`"""

from typing import Annotated

import typer
from platformdirs import user_data_path

from fivecards.game.match import MAX_LIMIT
from fivecards.game.table import MAX_SEATS, MAX_TURN_SECONDS, MIN_SEATS, MIN_TURN_SECONDS
from fivecards_local.arena.loader import load_bot
from fivecards_local.console import fail


def play(
    invite: Annotated[
        str | None,
        typer.Argument(metavar="INVITE", help="An invite link, a seat's link, or a game's id with --url."),
    ] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="Host a table at this server.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What the others call you.")
    ] = None,
    seats: Annotated[
        int | None,
        typer.Option(min=MIN_SEATS, max=MAX_SEATS, metavar="N", help="The table size; 2 by default."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="LEVEL", help="Fill the other seats with random, greedy or expert bots."),
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option("--bot", metavar="BOT", help="Let a level or path/to/file.py:function play your seat."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Keep --bot at the table for this many games, or matches."),
    ] = None,
    match: Annotated[
        int | None, typer.Option(min=1, max=MAX_LIMIT, metavar="LIMIT", help="Play a match to this score.")
    ] = None,
    clock: Annotated[
        int | None,
        typer.Option(
            min=MIN_TURN_SECONDS, max=MAX_TURN_SECONDS, metavar="SECONDS", help="The time for each turn."
        ),
    ] = None,
) -> None:
    """Play 5 CARDS in the terminal: against the expert bot, or at a server's table."""
    # These bring httpx with them, which the other commands should not pay for.
    from fivecards_local.terminal import Problem
    from fivecards_local.terminal.loop import run
    from fivecards_local.terminal.plan import make_plan
    from fivecards_local.terminal.players import StandIn

    if games and bot is None:
        fail("--games is for a --bot. A person is asked after each game.")
    try:
        stand_in = None if bot is None else StandIn(bot, load_bot(bot), games or 1)
    except ValueError as error:
        fail(str(error))
    try:
        plan = make_plan(invite, url, name, seats, against, match, clock)
        status = run(plan, stand_in, user_data_path("fivecards"))
    except Problem as problem:
        fail(str(problem))
    raise typer.Exit(status)
