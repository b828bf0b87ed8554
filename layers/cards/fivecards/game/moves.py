"""The moves of 5 CARDS."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from fivecards.cards import Card, parse
from fivecards.errors import InvalidRequest, quote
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
_FIELDS = ("drop", "draw", "declare", "turn")


def read_turn(body: object) -> tuple[Move, int | None]:
    """The move that a turn's body names, and its `turn`. Whether it is legal is for the game to say.

    The API, the arena and `Game.play` all read bodies here, so a bot that suits one suits them all.
    """
    if not isinstance(body, Mapping):
        raise InvalidRequest('A move is a dictionary, such as {"drop": ["KS"], "draw": "stock"}.')
    for name in body:
        if name not in _FIELDS:
            raise InvalidRequest(f"Unknown field {quote(str(name))}. The fields are: {', '.join(_FIELDS)}.")
    drop, draw, declare, turn = map(body.get, _FIELDS)
    if turn is not None and (type(turn) is not int or not 0 <= turn < 2**31):
        raise InvalidRequest("'turn' must be the `turn` of the view that you acted on.")
    if declare is None and drop is not None and draw in ("stock", "discard"):
        cards = parse(list(drop) if isinstance(drop, set | frozenset) else drop)
        return Move("play", tuple(in_order(cards)), draw), turn
    if declare is True and drop is None and draw is None:
        return DECLARE, turn
    raise InvalidRequest(
        'A turn is either {"drop": cards, "draw": "stock" or "discard"}, or {"declare": true} with neither.'
    )
