"""`fivecards arena`: play two bots against each other."""

import json
import random
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from fivecards.bots import LEVELS
from fivecards.game.table import MAX_SEATS, MIN_SEATS
from fivecards_local.arena.contest import BotFailure, Entrant, Match, confidence_interval
from fivecards_local.arena.loader import load_bot
from fivecards_local.console import fail, printable

_BOT_HELP = f"A level ({', '.join(LEVELS)}) or path/to/file.py:function."


def arena(
    first: Annotated[str, typer.Argument(metavar="BOT", help=_BOT_HELP)],
    second: Annotated[str, typer.Argument(metavar="BOT", help="Its opponent, given in the same way.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    seats: Annotated[
        int, typer.Option(min=MIN_SEATS, max=MAX_SEATS, help="The second bot fills all seats but one.")
    ] = MIN_SEATS,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play two bots against each other, each deal from every seat, with no server."""
    with redirect_stdout(sys.stderr):  # whatever a bot prints stays out of the result
        random.seed(seed)  # a bot's file may use it as it loads
        match = Match(_enter(first), _enter(second), seed, seats)
        try:
            _play(match, games)
        except BotFailure as failure:
            fail(str(failure))
    if as_json:
        typer.echo(json.dumps(_as_json(match)))
    else:
        _print_summary(match)


def _enter(spec: str) -> Entrant:
    try:
        return Entrant(spec, load_bot(spec))
    except ValueError as error:
        fail(str(error))


def _play(match: Match, games: int) -> None:
    from rich.console import Console  # Rich is slow to import, so only its users load it
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        for _ in progress.track(range(games), description="Playing"):
            match.play_game()


def _as_json(match: Match) -> dict[str, object]:
    """Everything but the timings, so that a seed always gives the same text."""
    entrants = (match.first, match.second)
    return {
        "games": match.games,
        "wins": [entrant.wins for entrant in entrants],
        "intervals": [
            [round(end, 4) for end in confidence_interval(entrant.wins, match.games)] for entrant in entrants
        ],
        "bots": [entrant.name for entrant in entrants],
        "seats": match.seats,
        "seed": match.seed,
        "stalled": match.stalled,
    }


def _print_summary(match: Match) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    figures = ("Seats", "Wins", "Win rate", "95% interval", "Time per move")
    table = Table(
        Column("Bot", overflow="fold"),
        *(Column(heading, justify="right", no_wrap=True) for heading in figures),
        box=None,
        pad_edge=False,
    )
    for entrant, seats in ((match.first, 1), (match.second, match.seats - 1)):
        low, high = confidence_interval(entrant.wins, match.games)
        table.add_row(
            Text(printable(entrant.name)),
            str(seats),
            f"{entrant.wins:,}",
            f"{entrant.wins / match.games:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{1000 * entrant.seconds / entrant.moves:.3f} ms" if entrant.moves else "no moves",
        )
    Console().print(table)
    typer.echo(f"Games: {match.games:,}. Ended by the turn limit: {match.stalled:,}. Seed: {match.seed}.")
