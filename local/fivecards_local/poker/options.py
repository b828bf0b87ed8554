"""The options that the poker commands have in common."""

from typing import Annotated, Literal

import typer

from fivecards.poker.variants import NAMES

VariantName = Literal[NAMES]  # type: ignore[valid-type]
BoardOption = Annotated[str, typer.Option("--board", metavar="CARDS", help="The cards that all hands share.")]
GameOption = Annotated[
    VariantName | None,
    typer.Option("--game", case_sensitive=False, help="The rule that chooses the five cards."),
]
FileOption = Annotated[
    typer.FileBinaryRead | None,
    typer.Option(
        "--file", metavar="PATH", help="Text, CSV, .xlsx or .ods, with one on each line; - is standard input."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the API's objects, one on each line.")]


def hand_number(index: int) -> str:
    return f"hand {index + 1}"
