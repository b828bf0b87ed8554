"""Ranges: the hole cards that a hold'em player might have, each with a weight, as in `QQ+,AKs:0.5`.

This module cuts the text into pieces and reads their weights. `range_pieces` reads each piece.

>>> from collections import Counter
>>> weights, warning = read_range("QQ+,[50]AKs[/50],KK:0")
>>> Counter(weights.values())
Counter({2: 12, 1: 4})
"""

import re
from collections.abc import Iterator
from functools import cache
from math import gcd

from fivecards.cards import size_of
from fivecards.errors import InvalidCard, TooLarge, quote
from fivecards.notations import strangeness
from fivecards.poker.kinds import Bits
from fivecards.poker.range_pieces import NUMBER, hands_in, other_reading

Range = dict[Bits, int]  # Only the ratios of weights matter, so they are whole numbers, and sums are exact.

LONGEST = 40_000  # room to list all 1,326 hands with their weights
_WHOLE = 10**15  # the weight 1, while reading

# None is compiled until a range is read.
_WEIGHTED = rf"([^:@]+)(?:([:@])({NUMBER})(%?))?"
_TAGS = rf"\[(?P<tag>{NUMBER})\](?P<tagged>[^\[]*)\[/(?P<end>{NUMBER})\]"
_BRACKETS = rf"(?<![\w.])(?P<share>{NUMBER})% ?\((?P<bracketed>[^()]*)\)"
_GROUP = f"{_TAGS}|{_BRACKETS}"
_HALF_A_GROUP = rf"\[/?{NUMBER}\]|% ?\("
_DECIMAL_COMMA = r":0,\d+(?![^\s,;)\[])|(?<![^\s,;])\d+,(?:\d%|\d+%(?! ?\())"


def read_range(text: str) -> tuple[Range, str | None]:
    """The hands with their weights, and a warning if one is due."""
    if len(text) > LONGEST:
        raise TooLarge(f"A range may have at most {LONGEST:,} characters. Shorten it, as in QQ+ or A2s-A5s.")
    reader = _Reader()
    reader.read(_without_decimal_commas(tidy(text)), None)
    reader.refuse_strays()
    weights: Range = {}
    for hands, weight in reader.named.items():
        weights |= dict.fromkeys(hands, weight)
    if not (unit := gcd(*weights.values())):
        raise InvalidCard(f"{quote(text.strip())} leaves no hand. Give at least one a weight above 0.")
    return {hand: weight // unit for hand, weight in sorted(weights.items()) if weight}, reader.warning


def tidy(text: str) -> str:
    """With single spaces and line ends, none of them around a dash or in a weight, and no outer braces."""
    lines = "\n".join(filter(None, [" ".join(line.split()) for line in text.splitlines()]))
    lines = re.sub(r"\s?([-:@])\s?", r"\1", lines.replace("\N{EN DASH}", "-"))
    return lines[1:-1].strip() if re.fullmatch(r"\{[^{}]*\}", lines) else lines


def between_commas(text: str) -> Iterator[str]:
    return filter(None, map(str.strip, re.split("[,;]", text)))


class _Reader:
    def __init__(self) -> None:
        self.named: dict[frozenset[Bits], int] = {}  # in the order in which each was last named
        self.warning: str | None = None
        self._stray = ""  # a card by itself
        self._hands_in = cache(self._look_up)  # a long text may repeat a short piece

    def read(self, text: str, outer: int | None) -> None:
        """`outer` is the weight of the group that the text is in."""
        done = 0
        for group in re.finditer(_GROUP, text):
            self._read_list(text[done : group.start()], outer)
            if outer is not None:
                raise _two_weights(group[0])
            if group["tag"] and float(group["tag"]) != float(group["end"]):
                raise InvalidCard(f"{quote(group[0])} opens and closes with different weights.")
            weight = _weight(group["tag"] or group["share"], 100, group[0])
            self.read(group["tagged"] or group["bracketed"] or "", weight)
            done = group.end()
        self._read_list(text[done:], outer)

    def refuse_strays(self) -> None:
        if self._stray:
            raise _nonsense(self._stray)

    def _read_list(self, text: str, outer: int | None) -> None:
        for piece in between_commas(text):
            self._read_piece(piece, outer)

    def _read_piece(self, piece: str, outer: int | None) -> None:
        parts = re.fullmatch(_WEIGHTED, piece)
        if parts and (hands := self._hands_in(parts[1])) is not None:
            weight = _WHOLE if outer is None else outer
            if parts[2]:
                if outer is not None:
                    raise _two_weights(piece)
                weight = _weight(parts[3], 100 if parts[2] == "@" or parts[4] else 1, piece)
            self.named.pop(hands, None)
            self.named[hands] = weight
        elif len(smaller := piece.split("\n" if "\n" in piece else " ")) > 1:  # but `AH KH` was one piece
            for each in smaller:
                self._read_piece(each, outer)
        elif size_of(piece) == 1 and len(self._stray) < 20:  # `AH KX` is to be blamed on KX
            self._stray = f"{self._stray} {piece}".lstrip()
        else:
            raise _nonsense(piece)

    def _look_up(self, piece: str) -> frozenset[Bits] | None:
        hands = hands_in(piece)
        if hands and not self.warning and (run := other_reading(piece)):
            self.warning = (
                f"{quote(piece)} was read as {run.partition('-')[2]} alone. "
                f"For that and each higher hand with the same gap, write {run}."
            )
        return hands


def _weight(number: str, whole: int, piece: str) -> int:
    share = float(number) / whole
    if share > 1:
        raise InvalidCard(
            f"{quote(piece)} has too high a weight. Give 0 to 1 after a colon, as in AA:0.5, "
            "and 0 to 100 otherwise, as in AA@50."
        )
    return max(round(share * _WHOLE), int(share > 0))


def _without_decimal_commas(text: str) -> str:
    if found := re.search(_DECIMAL_COMMA, text):
        piece = re.split(r"[\s,;]", text[: found.start()])[-1] + found[0]
        raise InvalidCard(
            f"{quote(piece)} may have a decimal comma. Write a point there, "
            "or a space after the comma if it ends a piece."
        )
    return text


def _two_weights(piece: str) -> InvalidCard:
    return InvalidCard(f"{quote(piece)} is under two weights. Give each piece one.")


def _nonsense(piece: str) -> InvalidCard:
    if re.search(_HALF_A_GROUP, piece):
        return InvalidCard(
            f"{quote(piece)} has a weight that is not opened and closed around plain pieces. "
            "Write [50]AKs,JJ[/50] or 50%(AKs,JJ)."
        )
    return InvalidCard(
        f"{quote(piece)} is neither two cards nor a range{strangeness(piece)}. "
        "Write AH KH, or QQ+,ATs+,22-55,KQs-76s,AQo:0.5, or 15%, or random."
    )
