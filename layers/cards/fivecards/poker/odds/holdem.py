"""The contests of hold'em, where any five of seven cards count.

A player's claims are masks, in the order in which they settle a showdown: each rank from the best down,
then each value that makes the rank, then each kicker. So they are the bits of a score, for all classes at
once. They depend only on the values that the player knows, and are kept for the next deal.
"""

from collections.abc import Callable
from functools import lru_cache

from fivecards.poker import strength
from fivecards.poker.odds.classes import VALUES, Classes, Mask, Values, either, without
from fivecards.poker.odds.winners import WinMasks, knock_out
from fivecards.poker.strength import ACE, FIVE, FLUSH, ROYAL_FLUSH, STRAIGHT_FLUSH, straight_from

_REMEMBERED = 256  # before the flop there are 91 pairs of values, and the claims of each take 0.2 MB
_RANKS_BY_VALUES = [rank for rank in reversed(strength.RANKS) if rank not in (FLUSH, STRAIGHT_FLUSH)]


def by_values(classes: Classes, board: Values, hands: tuple[Values, ...], lowest: int) -> WinMasks:
    claims = [_kept_by_values(classes, board + hand, lowest) for hand in hands]
    wanted = _RANKS_BY_VALUES if len(hands) == 1 else _RANKS_BY_VALUES[:2]
    ranks = {rank: either([each[place] for each in claims]) for place, rank in enumerate(wanted)}
    return WinMasks(knock_out([classes.every] * len(hands), claims), ranks)


def by_suit(classes: Classes, board: int, hands: tuple[int, ...], lowest: int) -> WinMasks:
    claims = {
        hand: _kept_by_suit(classes, board | hand, lowest) for hand in hands
    }  # several may have no card
    flushes = [each[0] for each in claims.values()]
    won = dict(zip(claims, knock_out(flushes, list(claims.values())), strict=True))
    straight = either([each[1] for each in claims.values()])
    royal = either([each[1] & each[2] for each in claims.values()])
    ranks = {ROYAL_FLUSH: royal, STRAIGHT_FLUSH: straight ^ royal, FLUSH: either(flushes) ^ straight}
    return WinMasks([won[hand] for hand in hands], ranks)


@lru_cache(_REMEMBERED)
def _kept_by_values(classes: Classes, known: Values, lowest: int) -> list[Mask]:
    return claims_by_values(classes.at_least, known, lowest)


@lru_cache(_REMEMBERED)
def _kept_by_suit(classes: Classes, known: int, lowest: int) -> list[Mask]:
    return claims_by_suit(classes.suited(known), lowest)


def claims_by_values(at_least: Callable[[int, int], Mask], known: Values, lowest: int = 0) -> list[Mask]:
    """They start with four of a kind and a full house. `at_least` is as in `Classes`."""
    held, twice, thrice, four = (
        [at_least(value, count - known.count(value)) for value in VALUES] for count in (1, 2, 3, 4)
    )
    every, tops = at_least(ACE, 0), _tops_of_straights(held, lowest)
    one_pair, two_pairs = _how_many(twice, 2)
    ranks = _best_only(
        [either(four), either(thrice) & two_pairs, either(tops), either(thrice), two_pairs, one_pair],
        every,
    )
    full_house, straight, trips, two_pair, pair, high_card = ranks[1:]

    threes, pairs = full_house | trips, two_pair | pair
    makers = [
        four[value] | thrice[value] & threes | tops[value] & straight | twice[value] & pairs
        for value in VALUES
    ]
    made = _highest(makers, [every, two_pair])

    spare = [without(without(held[value], full_house) | twice[value], made[value]) for value in VALUES]
    wanted = [
        without(every, straight),
        trips | pair | high_card,
        pair | high_card,
        high_card,
        high_card,
    ]
    return [*ranks, *reversed(made), *reversed(_highest(spare, wanted))]


def claims_by_suit(held: list[Mask], lowest: int = 0) -> list[Mask]:
    """They start with a flush, a straight flush and an ace on top. `held` is where each value is suited."""
    tops = _tops_of_straights(held, lowest)
    flush, straight_flush = _how_many(held, 5)[-1], either(tops)
    makers = [top | without(has, straight_flush) for top, has in zip(tops, held, strict=True)]
    made = _highest(makers, [flush] + 4 * [without(flush, straight_flush)])
    return [flush, straight_flush, *reversed(made)]


def _tops_of_straights(held: list[Mask], lowest: int) -> list[Mask]:
    tops = [0] * (lowest + FIVE)
    for top in VALUES[lowest + FIVE :]:
        a, b, c, d, e = straight_from(top, lowest)
        tops.append(held[a] & held[b] & held[c] & held[d] & held[e])
    return tops


def _how_many(masks: list[Mask], up_to: int) -> list[Mask]:
    """Where at least one of the masks holds, where at least two do, and so on."""
    reached = [0] * up_to
    for mask in filter(None, masks):
        reached = [reached[0] | mask] + [reached[n] | reached[n - 1] & mask for n in range(1, up_to)]
    return reached


def _best_only(ranks: list[Mask], every: Mask) -> list[Mask]:
    """Each rank where no earlier one holds, and lastly where none does."""
    exclusive = []
    for rank in ranks:
        exclusive.append(rank & every)
        every ^= exclusive[-1]
    return [*exclusive, every]


def _highest(candidates: list[Mask], wanted: list[Mask]) -> list[Mask]:
    """For each value, where it is taken. `wanted` is where at least one is to be taken, two, and so on."""
    taken = []
    for candidate in reversed(candidates):
        taken.append(take := candidate & wanted[0])
        if take:
            wanted = [now ^ now & take | more for now, more in zip(wanted, [*wanted[1:], 0], strict=True)]
    return taken[::-1]
