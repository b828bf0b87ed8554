"""`fivecards play`"""

from typing import Annotated

import typer
from platformdirs import user_data_path

from fivecards.game.table import MAX_SEATS, MIN_SEATS
from fivecards_local.arena.loader import load_bot
from fivecards_local.console import fail


def play(
    invite: Annotated[
        str | None, typer.Argument(metavar="INVITE", help="An invite link, or a game's id with --url.")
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
) -> None:
    """Play 5 CARDS in the terminal: against the expert bot, or at a server's table."""
    # These bring httpx with them, which the other commands should not pay for.
    from fivecards_local.terminal import Problem
    from fivecards_local.terminal.loop import run
    from fivecards_local.terminal.plan import make_plan

    try:
        named_bot = None if bot is None else (bot, load_bot(bot))
    except ValueError as error:
        fail(str(error))
    try:
        status = run(make_plan(invite, url, name, seats, against), named_bot, user_data_path("fivecards"))
    except Problem as problem:
        fail(str(problem))
    raise typer.Exit(status)
