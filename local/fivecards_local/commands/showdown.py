"""`fivecards showdown`"""

from typing import Annotated

import typer

from fivecards.cards import Card
from fivecards.errors import Refusal
from fivecards.poker.choosing import read
from fivecards.poker.showdown import Showdown, settle
from fivecards_local.console import fail
from fivecards_local.poker.options import BoardOption, FileOption, GameOption, JsonOption, hand_number
from fivecards_local.poker.report import reporting, table
from fivecards_rank.results import showdown_as_json


def showdown(
    hands: Annotated[
        list[str] | None, typer.Argument(metavar="HAND HAND...", help="Two or more quoted hands.")
    ] = None,
    board: BoardOption = "",
    game: GameOption = None,
    file: FileOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say which poker hand wins, and why."""
    if bool(hands) == bool(file) or (hands and len(hands) < 2):
        fail("Give either two or more hands, such as 'AH AD' 'KS KC' --board '2C 7D 9H', or --file.")

    with reporting(as_json) as report:

        def answer(written: list[str], shared: list[Card], place: str) -> None:
            settled = settle(written, shared, game, hand_number)
            text = _verdict(settled) if file else f"{_verdict(settled)}\n{_places(settled, written)}"
            report.answer(showdown_as_json(settled), text, place)

        shared = read(board)
        if file:
            from fivecards_local.poker.columns import Columns  # only a file pays for these
            from fivecards_local.poker.lines import for_each_line
            from fivecards_local.poker.reader import Reader

            reader = Reader(shared, game, Columns())
            for_each_line(file, reader, report, lambda line, place: answer(*reader.hands(line), place))
        if hands:
            try:
                answer(hands, shared, "")
            except Refusal as refusal:
                report.refuse(refusal)


def _verdict(settled: Showdown) -> str:
    *others, last = (str(winner + 1) for winner in settled.winners)
    who = f"Hands {', '.join(others)} and {last} share the pot" if others else f"Hand {last} wins"
    return f"{who} ({settled.results[settled.winners[0]].detail})."


def _places(settled: Showdown, hands: list[str]) -> str:
    rows = [
        (str(index + 1), " ".join(read(hand)), str(place), " ".join(result.cards), result.detail)
        for index, (hand, place, result) in enumerate(
            zip(hands, settled.places, settled.results, strict=True)
        )
    ]
    return table([("Hand", "Cards", "Place", "Best five", "Detail"), *rows], "><><<")
