"""The options that the poker commands have in common."""

from enum import StrEnum
from typing import Annotated

import typer


class Game(StrEnum):
    holdem = "holdem"
    omaha = "omaha"


BoardOption = Annotated[str, typer.Option("--board", metavar="CARDS", help="The cards that all hands share.")]
GameOption = Annotated[
    Game | None, typer.Option("--game", case_sensitive=False, help="The rule that chooses the five cards.")
]
FileOption = Annotated[
    typer.FileBinaryRead | None,
    typer.Option(
        "--file", metavar="PATH", help="A text or CSV file with one on each line; - is standard input."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the API's objects, one on each line.")]


def hand_number(index: int) -> str:
    return f"hand {index + 1}"
