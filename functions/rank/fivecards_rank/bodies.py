"""What the poker routes take."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from fivecards_service.http.bodies import Body, Written

_TEXT = {"type": "string"}

# Each hand is checked as it is read, so that a refusal can name it, and a batch can go on past it.
Hands = Annotated[
    list[Any],
    Meta(
        description="a list of hands, each a string or a list of strings",
        extra_json_schema={"items": {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}},
    ),
]
Game = Annotated[Literal["holdem", "omaha"], Meta(description="holdem or omaha")]


class RankBody(Body):
    """Either `hand` or `hands`. A `board` counts with each hand, by the rule of the `game` if given."""

    hand: Written | None = None
    hands: Hands | None = None
    board: Written | None = None
    game: Game | None = None


class RankQuery(Body):
    hand: Written | None = None
    board: Written | None = None
    game: Game | None = None


class ShowdownBody(Body):
    """Two or more `hands`, from the same deck as the `board`."""

    hands: Hands | None = None
    board: Written | None = None
    game: Game | None = None


class OddsBody(Body):
    """Two to ten `hands`, which in hold'em may be ranges such as `QQ+,AKs` or `random`. The `board` has 0, 3,
    4 or 5 cards, and `dead` cards are known to be out. Without `game`, the size of the hands decides it.
    """

    hands: Hands | None = None
    board: Written | None = None
    dead: Written | None = None
    game: Game | None = None
