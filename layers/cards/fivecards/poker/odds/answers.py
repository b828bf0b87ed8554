"""The answer to a question about odds.

Programs unpack, compare and store these as tuples of three. So each later key is an attribute, and no field.
"""

from typing import Any, NamedTuple, Self, TypeVar

from fivecards.cards import Card

_T = TypeVar("_T")


class _Chances(NamedTuple):
    wins: int
    ties: int
    equity: float


class Chances(_Chances):
    """`wins` counts boards won alone, and `ties` boards shared. `win` and `tie` are their weighted shares,
    and `equity` is the weighted share of the pot. The other three come with `detail`, where they apply.
    """

    win: float
    tie: float
    ranks: dict[str, float] | None = None
    outs: list[Card] | None = None
    kinds: dict[str, float] | None = None

    def _replace(self, /, **changes: Any) -> Self:
        return _with_attributes(super()._replace(**changes), self)


class _Odds(NamedTuple):
    game: str
    boards: int
    results: list[Chances]


class Odds(_Odds):
    """`boards` is the total over every possible deal, and `results` are in the order of the hands.

    An estimate is not `exact`. It has a board for each sample, and is within `margin` 19 times in 20.
    """

    exact: bool = True
    margin: float = 0.0
    warning: str | None = None

    def _replace(self, /, **changes: Any) -> Self:
        return _with_attributes(super()._replace(**changes), self)


def _with_attributes(copy: _T, original: _T) -> _T:
    vars(copy).update(vars(original))
    return copy
