"""`fivecards odds`"""

from typing import TYPE_CHECKING, Annotated

import typer

from fivecards.errors import Refusal
from fivecards_local.console import fail, printable
from fivecards_local.poker.options import BoardOption, GameOption, JsonOption, hand_number
from fivecards_local.poker.report import reporting, table
from fivecards_rank.results import odds_as_json

if TYPE_CHECKING:
    from fivecards.poker.odds.question import Odds


def odds(
    hands: Annotated[
        list[str],
        typer.Argument(metavar="HAND HAND...", help="Quoted hands, or ranges such as QQ+,AKs or random."),
    ],
    board: BoardOption = "",
    dead: Annotated[str, typer.Option(metavar="CARDS", help="Cards that are known to be out.")] = "",
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    """Count the exact odds of poker hands, in hold'em or Omaha."""
    from fivecards.poker.odds.question import MAX_HANDS, Question  # the other commands do not pay for it

    if not 2 <= len(hands) <= MAX_HANDS:
        fail(f"Give 2 to {MAX_HANDS} hands, such as 'AH KH' 'QS QD'.")
    with reporting(as_json) as report:
        try:
            question = Question(hands, board, dead, game and game.value, naming=hand_number)
        except Refusal as refusal:
            report.refuse(refusal)
        else:
            report.total = question.deals.count
            answer = question.answer(report.advance)
            report.answer(odds_as_json(answer), _as_text(answer, hands))


def _as_text(answer: "Odds", hands: list[str]) -> str:
    rows = [
        (printable(hand), f"{equity:.2%}", f"{wins / answer.boards:.2%}", f"{ties / answer.boards:.2%}")
        for hand, (wins, ties, equity) in zip(hands, answer.results, strict=True)
    ]
    counted = "The board is full." if answer.boards == 1 else f"Counted over all {answer.boards:,} boards."
    return table([("Hand", "Equity", "Wins", "Ties"), *rows], "<>>>") + f"\n{counted}"
