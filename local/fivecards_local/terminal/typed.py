"""What a typed line means."""

from collections import Counter
from typing import Literal, NamedTuple

from fivecards.cards import Card, parse
from fivecards.errors import IllegalMove
from fivecards.game.moves import Draw
from fivecards.game.points import DECLARING_LIMIT, groups, in_order
from fivecards.game.views import You

Command = Literal["declare", "resign", "start", "help", "quit"]

_COMMANDS: dict[str, Command] = {
    "declare": "declare",
    "dec": "declare",
    "resign": "resign",  # it cannot be undone, so it has no short form
    "start": "start",
    "help": "help",
    "h": "help",
    "?": "help",
    "quit": "quit",
    "q": "quit",
    "exit": "quit",
}
_DRAWS: dict[str, Draw] = {
    "stock": "stock",
    "s": "stock",
    "draw": "stock",
    "discard": "discard",
    "d": "discard",
    "take": "discard",
    "t": "discard",
}
_FILLERS = {"drop", "and", "then", "from", "the"}


class Play(NamedTuple):
    """A drop and a draw, as far as they have been chosen."""

    drop: tuple[Card, ...] = ()
    draw: Draw | None = None


def read_command(line: str) -> Command | None:
    return _COMMANDS.get(line.strip().lower())


def read_play(line: str, you: You, chosen: tuple[Card, ...] = ()) -> Play:
    """The play in a line; with no cards in it, the drop is `chosen`. A `Refusal` says what to change."""
    words = [word for word in line.replace(",", " ").split() if word.lower() not in _FILLERS]
    draw = None
    while words and words[-1].lower() in _DRAWS:
        last = _DRAWS[words.pop().lower()]
        draw = draw or last  # "draw discard" means the discard
    drop = tuple(in_order(parse(words))) or chosen

    if draw and not drop:
        raise IllegalMove(f"Name the cards to drop first, as in: {example(you)}")
    if missing := list(Counter(drop) - Counter(you["hand"])):
        how = "that many of " if missing[0] in you["hand"] else ""
        raise IllegalMove(f"You do not hold {how}{missing[0]}. Choose from {' '.join(you['hand'])}.")
    if len(groups(drop)) > 1:
        raise IllegalMove(f"Drop cards of one value only: {drop[0]} and {drop[-1]} differ.")
    if draw and draw not in you["draws"]:
        raise IllegalMove("There is no discard to take yet, so draw from the stock.")
    return Play(drop, draw)


def check_declare(you: You) -> None:
    if not you["can_declare"]:
        raise IllegalMove(
            f"You hold {you['points']} points, and need {DECLARING_LIMIT} or fewer to declare. Drop and draw."
        )


def example(you: You) -> str:
    """A line that is legal for this hand."""
    return f"{' '.join(you['drops'][-1])} stock"
