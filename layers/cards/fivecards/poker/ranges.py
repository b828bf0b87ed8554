"""Ranges: the hole cards that a hold'em player might have, as in `QQ+,AKs`."""

import re
from contextlib import suppress
from functools import cache
from itertools import combinations

from fivecards.cards import DECK, Card, parse
from fivecards.errors import InvalidCard, TooLarge, quote
from fivecards.notations import strangeness
from fivecards.poker.choosing import SUIT, VALUE, read
from fivecards.poker.strength import ACE

Range = set[frozenset[Card]]

_LONGEST = 12_000  # room to list all 1,326 hands
_LETTERS = "23456789tjqka"
_KIND = f"([{_LETTERS}])([{_LETTERS}])([so]?)"  # as in AKs
_PATTERN = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")


def lists_hole_cards(text: str) -> bool:
    """Whether this is like `AhKh,AsKs`, which would also read as one hand of four cards."""
    pieces = _pieces(text)
    return len(pieces) > 1 and all(_size(piece) == 2 for piece in pieces)


def read_range(text: str) -> Range:
    if len(text) > _LONGEST:
        raise TooLarge(f"A range may have at most {_LONGEST:,} characters. Shorten it, as in QQ+ or A2s-A5s.")
    words = [word for piece in _pieces(text) for word in ([piece] if _size(piece) == 2 else piece.split())]
    sizes = {word: _size(word) for word in dict.fromkeys(words)}
    found: Range = set()
    for word in sorted(sizes, key=lambda word: sizes[word] == 1):  # so that `AH KX` is blamed on KX
        found |= {frozenset(read(word))} if sizes[word] == 2 else _expand(word)
    return found


def _pieces(text: str) -> list[str]:
    tidy = re.sub(" ?[-\N{EN DASH}] ?", "-", " ".join(text.split()))
    return [piece for piece in re.split("[,;]", tidy) if piece.strip()]


def _size(text: str) -> int:
    """How many cards a text is, up to three; or 0 if it is not cards."""
    with suppress(InvalidCard):
        return len(parse(text, at_most=3))
    return 0


def _expand(word: str) -> Range:
    if word.lower() == "random":
        return set(map(frozenset, combinations(DECK, 2)))
    match = _PATTERN.fullmatch(word.lower().replace("10", "t")) if word.isascii() else None
    if not (match and (kinds := _kinds(*match.groups()))):
        raise InvalidCard(
            f"{quote(word)} is neither two cards nor a range{strangeness(word)}. "
            "Write AH KH, or QQ+,ATs+,22-55, or random."
        )
    return set().union(*(_of_kind(high, low, match[3]) for high, low in kinds))


def _kinds(one: str, other: str, suits: str, plus: str, *end: str) -> list[tuple[int, int]]:
    """The pairs of values that a pattern covers; none if it makes no sense, as `QQs` or `AK-QJ`."""
    high, low = _high_and_low(one, other)
    last_high, last_low = _high_and_low(*end[:2]) if end[0] else (high, low)
    if plus:
        last_high, last_low = (ACE, ACE) if high == low else (high, high - 1)
    lows = range(min(low, last_low), max(low, last_low) + 1)
    if end[2] not in (None, suits):
        return []
    if high == low:
        return [(value, value) for value in lows] if last_high == last_low and not suits else []
    return [(high, value) for value in lows] if last_low < last_high == high else []


def _high_and_low(one: str, other: str) -> tuple[int, int]:
    low, high = sorted(map(_LETTERS.index, (one, other)))
    return high, low


@cache
def _of_kind(high: int, low: int, suits: str) -> Range:
    cards = [card for card in DECK if VALUE[card] in (high, low)]
    return {
        frozenset((one, other))
        for one, other in combinations(cards, 2)
        if {VALUE[one], VALUE[other]} == {high, low}
        and suits in ("", "s" if SUIT[one] == SUIT[other] else "o")
    }
