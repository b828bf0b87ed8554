"""`fivecards rank`"""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from fivecards.cards import Card, parse, words
from fivecards.errors import InvalidCard, Refusal
from fivecards.poker import choosing
from fivecards_local.console import fail
from fivecards_rank.results import ranked_or_error


def rank(
    hand: Annotated[
        list[str] | None,
        typer.Argument(metavar="HAND...", help="The cards of one hand, or several quoted hands."),
    ] = None,
    board: Annotated[str, typer.Option(metavar="CARDS", help="Shared cards; the best five count.")] = "",
    file: Annotated[
        typer.FileText | None,
        typer.Option(
            metavar="PATH",
            encoding="utf-8-sig",
            errors="replace",
            help="One hand a line; - is standard input.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each hand.")] = False,
) -> None:
    """Name a poker hand, such as 2H 4D 4S 2C 4H."""
    if bool(hand) == bool(file):
        fail("Give either a hand, such as 2H 4D 4S 2C 4H, or --file.")
    try:
        shared = choosing.read(board)
        hands = _from_file(file) if file else _from_arguments(hand or [], shared)
    except Refusal as refusal:
        fail(str(refusal))

    all_ranked = True
    for place, written in hands:
        result = ranked_or_error(written, shared, None)
        if "error" in result:
            all_ranked = False
            typer.echo(place + result["message"], err=True)
        if as_json:
            print(json.dumps(result))
        elif "result" in result:
            print(result["result"])
    raise typer.Exit(0 if all_ranked else 1)


def _from_arguments(arguments: list[str], board: list[Card]) -> Iterable[tuple[str, str]]:
    """Each hand, after the words that place it in a message."""
    whole_hand = 2 if board else 5
    if len(arguments) > 1 and all(len(parse(argument)) >= whole_hand for argument in arguments):
        return [(f"hand {number}: ", argument) for number, argument in enumerate(arguments, start=1)]
    return [("", " ".join(arguments))]


def _from_file(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each hand, after its line's number. Empty rows, and headings above the first hand, are passed over."""
    headings: list[str] = []
    begun = False
    for number, line in enumerate(lines, start=1):
        pieces = words(line)
        if not pieces:
            continue
        if not begun and 2 * sum(map(_is_meant_as_a_card, pieces)) < len(pieces):
            headings.append(str(number))
            continue
        if headings and not begun:
            typer.echo(f"line {', '.join(headings)}: not cards, so taken as a heading.", err=True)
        begun = True
        yield f"line {number}: ", line
    if not begun:
        where = f"line {headings[0]}: no hand here or below." if headings else "The file is empty."
        fail(f"{where} Save UTF-8 text with lines such as 2H 4D 4S 2C 4H.")


def _is_meant_as_a_card(piece: str) -> bool:
    try:
        return bool(parse(piece, at_most=1))
    except InvalidCard:
        return len(piece) in (2, 3) and piece[0].isdigit()  # a slip, such as 1H or 4X
