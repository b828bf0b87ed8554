"""What the poker routes take."""

from typing import Annotated, Any

from msgspec import Meta

from fivecards_service.http.bodies import Body, Written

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
