"""`fivecards showdown`"""

import re
from typing import Annotated

import typer

from fivecards.cards import Card
from fivecards.errors import quote
from fivecards.poker.choosing import read
from fivecards.poker.hands_json import showdown_as_json
from fivecards.poker.pots import MAX_STAKE
from fivecards.poker.showdown import settle
from fivecards.poker.variants import variant_named
from fivecards_local.console import fail
from fivecards_local.poker.options import BoardOption, FileOption, GameOption, JsonOption, hand_number
from fivecards_local.poker.report import reporting
from fivecards_local.poker.verdicts import in_full, in_one_line


def showdown(
    hands: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="HAND HAND...", help="Two or more quoted hands. One that is out is the word folded."
        ),
    ] = None,
    board: BoardOption = "",
    game: GameOption = None,
    stakes: Annotated[
        str | None, typer.Option(metavar="CHIPS", help="What each hand put in, such as 50,120,200.")
    ] = None,
    file: FileOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say which poker hand wins and why, and share out the pots."""
    if bool(hands) == bool(file) or (hands and len(hands) < 2):
        fail("Give either two or more hands, such as 'AH AD' 'KS KC' --board '2C 7D 9H', or --file.")
    chips = None if stakes is None else _read_stakes(stakes)

    with reporting(as_json) as report:

        def answer(written: list[str], shared: list[Card], place: str) -> None:
            settled = settle(written, shared, game, chips, hand_number)
            text = in_one_line(settled) if file else in_full(settled, written, chips)
            report.answer(showdown_as_json(settled), text, place)

        shared = read(board)
        if file:
            from fivecards_local.poker.reader import answer_each  # only a file pays for these
            from fivecards_local.poker.roles import Wanted

            answer_each(file, Wanted(shared, variant_named(game), several=True), report, answer)
        if hands:
            with report.attempt():
                answer(hands, shared, "")


def _read_stakes(text: str) -> list[int]:
    """A leading zero is refused, since 1,000 would otherwise be two stakes."""
    pieces = re.split(r"\s*[,;\s]\s*", text.strip())
    for piece in pieces:
        if not re.fullmatch("0|[1-9][0-9]{0,12}", piece) or int(piece) > MAX_STAKE:
            fail(
                f"{quote(piece)} is not a stake. Give whole chips from 0 to {MAX_STAKE}, "
                "with no sign for thousands, as in --stakes 50,120,1000."
            )
    return list(map(int, pieces))
