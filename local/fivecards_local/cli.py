"""The `fivecards` command."""

import typer

app = typer.Typer(
    help="Rank poker hands and play 5 CARDS.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
