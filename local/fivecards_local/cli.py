"""The `fivecards` command."""

import typer

from fivecards_local.commands.arena import arena
from fivecards_local.commands.play import play
from fivecards_local.commands.rank import rank
from fivecards_local.commands.serve import serve
from fivecards_local.commands.verify import verify

app = typer.Typer(
    help="Rank poker hands and play 5 CARDS.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (serve, rank, play, arena, verify):
    app.command()(command)
