"""What the poker routes take and give."""

from typing import Annotated, Any, TypedDict

from msgspec import Meta

from fivecards_service.bodies import Body

Written = Annotated[str | list[str], Meta(description="cards, as a string or a list of strings")]
Hands = Annotated[list[Any], Meta(description="a list of hands, each a string or a list of strings")]


class RankBody(Body):
    """Either `hand` or `hands`. A `board` counts with each hand."""

    hand: Written | None = None
    hands: Hands | None = None
    board: Written | None = None


class RankQuery(Body):
    hand: Written | None = None
    board: Written | None = None


class ShowdownBody(Body):
    """Two or more `hands`, from the same deck as the `board`."""

    hands: Hands | None = None
    board: Written | None = None


class Ranked(TypedDict):
    """`cards` are the five that count, the most significant first. `strength` runs from 1 to 7462."""

    result: str
    rank: str
    description: str
    cards: list[str]
    strength: int
