"""The moves of 5 CARDS."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from fivecards.cards import Card, parse
from fivecards.errors import InvalidRequest
from fivecards.game.points import in_order

Action = Literal["play", "declare", "resign"]
Draw = Literal["stock", "discard"]


class Move(NamedTuple):
    action: Action
    drop: tuple[Card, ...] = ()  # in hand order, so that equal moves compare equal
    draw: Draw | None = None
    timed_out: bool = False


DECLARE = Move("declare")
RESIGN = Move("resign")


def read_move(body: Mapping[str, Any]) -> Move:
    """The move that a turn's body names. Whether it is legal is for the game to say."""
    declare, drop, draw = body.get("declare"), body.get("drop"), body.get("draw")
    if declare is None and drop is not None and draw in ("stock", "discard"):
        return Move("play", tuple(in_order(parse(drop))), draw)
    if declare is True and drop is None and draw is None:
        return DECLARE
    raise InvalidRequest(
        'A turn is either {"drop": cards, "draw": "stock" or "discard"}, or {"declare": true} with neither.'
    )
