"""Who wins on each class."""

from typing import NamedTuple

from fivecards.poker.odds.classes import Mask, either

Winners = int  # a bit for each player; in a hi-lo game, then another for each player's low


class WinMasks(NamedTuple):
    won: list[Mask]  # for each player, where they win or tie
    ranks: dict[int, Mask]  # where a lone hand has each rank; of several, where one has a flush or better


def split(groups: dict[Winners, Mask], won: list[Mask], first_bit: int = 0) -> dict[Winners, Mask]:
    """Cut up the groups until the same players win throughout each."""
    for bit, own in enumerate(won, first_bit):
        for winners, mask in list(groups.items()):
            if shared := mask & own:
                groups[winners | 1 << bit] = shared
                if shared == mask:
                    del groups[winners]
                else:
                    groups[winners] = mask ^ shared
    return groups


def knock_out(still_in: list[Mask], claims: list[list[Mask]]) -> list[Mask]:
    """Take each player's claims in step. Where somebody still in has one, those without it go out."""
    contested = either(still_in)
    if len(claims) == 2:
        wins, ties = compare(claims[0], claims[1], contested)
        return [wins | ties, contested ^ wins]
    for claim in zip(*claims, strict=True):
        having = [mask & has for mask, has in zip(still_in, claim, strict=True)]
        if somebody := either(having):
            nobody = contested ^ somebody
            still_in = [has | mask & nobody for mask, has in zip(still_in, having, strict=True)]
    return still_in


def compare(mine: list[Mask], theirs: list[Mask], level: Mask) -> tuple[Mask, Mask]:
    """Within `level`, where my claims win and where they tie. The first to differ decides."""
    wins = 0
    for own, other in zip(mine, theirs, strict=True):
        if own != other and (decided := (own ^ other) & level):
            wins |= decided & own
            level ^= decided
            if not level:
                break
    return wins, level
