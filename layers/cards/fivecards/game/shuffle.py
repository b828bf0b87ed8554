"""Everything random in a game follows from its seed, by the method in docs/shuffle.md.

Stored games are replayed with these functions, so their results can never change.
"""

from collections.abc import Iterable
from hashlib import sha256

from fivecards.cards import Card
from fivecards.game.points import in_order


def commitment(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def first_seat(seed: str, seats: int) -> int:
    return int.from_bytes(sha256(f"{seed}:first".encode()).digest()) % seats


def shuffled(cards: Iterable[Card], seed: str, number: int) -> list[Card]:
    """The cards after a game's shuffle of this number (the deal is 0), top card first."""
    keyed = [
        (sha256(f"{seed}:{number}:{position}".encode()).digest(), card)
        for position, card in enumerate(in_order(cards))
    ]
    return [card for _, card in sorted(keyed)]
