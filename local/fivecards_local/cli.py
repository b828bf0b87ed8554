"""The `fivecards` command."""

import typer

from fivecards_local.commands.serve import serve

app = typer.Typer(
    help="Rank poker hands and play 5 CARDS.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (serve,):
    app.command()(command)
app.callback()(lambda: None)
