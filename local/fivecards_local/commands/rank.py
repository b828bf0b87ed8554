"""`fivecards rank`"""

from typing import Annotated

import typer

from fivecards.cards import Card, size_of
from fivecards.poker.choosing import read
from fivecards.poker.hands_json import ranked
from fivecards.poker.variants import variant_named
from fivecards_local.console import fail
from fivecards_local.poker.options import BoardOption, FileOption, GameOption, JsonOption, hand_number
from fivecards_local.poker.report import reporting

_COLUMN = "With --file: the column of the {}, by its name or its number from 1."


def rank(
    hand: Annotated[
        list[str] | None,
        typer.Argument(metavar="HAND...", help="The cards of one hand, or several quoted hands."),
    ] = None,
    board: BoardOption = "",
    game: GameOption = None,
    file: FileOption = None,
    column: Annotated[str, typer.Option(metavar="NAME", help=_COLUMN.format("hand"))] = "",
    board_column: Annotated[str, typer.Option(metavar="NAME", help=_COLUMN.format("board"))] = "",
    as_json: JsonOption = False,
) -> None:
    """Name a poker hand, such as 2H 4D 4S 2C 4H."""
    if bool(hand) == bool(file):
        fail("Give either a hand, such as 2H 4D 4S 2C 4H, or --file.")
    if hand and (column or board_column):
        fail("--column and --board-column need --file.")

    with reporting(as_json) as report:

        def answer(written: str, shared: list[Card], place: str) -> None:
            result = ranked(written, shared, variant)
            low = f"; low: {' '.join(result['low'])}" if result.get("low") else ""
            report.answer(result, result["result"] + low, place)

        shared, variant = read(board), variant_named(game)
        if file:
            from fivecards_local.poker.reader import answer_each  # only a file pays for these
            from fivecards_local.poker.roles import Wanted

            wanted = Wanted(shared, variant, column=column, board_column=board_column)
            answer_each(file, wanted, report, lambda hands, cards, place: answer(hands[0], cards, place))
        for place, written in _from_arguments(hand or [], whole_hand=2 if shared else 5):
            with report.attempt(place):
                answer(written, shared, place)


def _from_arguments(arguments: list[str], whole_hand: int) -> list[tuple[str, str]]:
    """Each hand, after the words that place it in a message."""
    if len(arguments) != 1 and all(size_of(argument) >= whole_hand for argument in arguments):
        return [(f"{hand_number(index)}: ", argument) for index, argument in enumerate(arguments)]
    return [("", " ".join(arguments))]
