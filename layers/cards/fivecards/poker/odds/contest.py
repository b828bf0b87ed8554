"""Who wins on each class."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fivecards.poker.odds.classes import Mask, either

Winners = int  # a bit for each player


class Contest(NamedTuple):
    """`above_a_flush` is where the winners have a full house or better; by suit, a straight flush."""

    won: list[Mask]  # for each player, where they win or tie
    above_a_flush: Mask

    def by_winners(self, among: Mask) -> dict[Winners, Mask]:
        groups = {0: among}
        for player, won in enumerate(self.won):
            for winners, mask in list(groups.items()):
                if shared := mask & won:
                    groups[winners | 1 << player] = shared
                    if shared == mask:
                        del groups[winners]
                    else:
                        groups[winners] = mask ^ shared
        return groups


def knock_out(still_in: list[Mask], claims: Iterable[Sequence[Mask]]) -> list[Mask]:
    """Take each player's claims in step. Where somebody still in has one, those without it go out."""
    contested = either(still_in)
    for claim in zip(*claims, strict=True):
        having = [mask & has for mask, has in zip(still_in, claim, strict=True)]
        if somebody := either(having):
            nobody = contested ^ somebody
            still_in = [has | mask & nobody for mask, has in zip(still_in, having, strict=True)]
    return still_in
