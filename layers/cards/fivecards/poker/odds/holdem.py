"""The contests of hold'em, where any five of seven cards count.

A player's claims are masks, in the order in which they settle a showdown: each rank from the best down,
then each value that makes the rank, then each kicker. So they are the bits of a score, for all classes at
once. They depend only on the values that the player knows, and are kept for the next deal.
"""

from functools import lru_cache

from fivecards.poker.odds.classes import VALUES, Classes, Mask, Values, either, without
from fivecards.poker.odds.contest import Contest, knock_out
from fivecards.poker.strength import FIVE, straight_from

_REMEMBERED = 256  # before the flop there are 91 pairs of values, and the claims of each take 0.2 MB


def by_values(classes: Classes, board: Values, hands: tuple[Values, ...]) -> Contest:
    claims = [_claims_by_values(classes, board + hand) for hand in hands]
    full_house_or_better = either(mask for each in claims for mask in each[:2])
    return Contest(knock_out([classes.every] * len(hands), claims), full_house_or_better)


def by_suit(classes: Classes, board: int, hands: tuple[int, ...]) -> Contest:
    claims = {hand: _claims_by_suit(classes, board | hand) for hand in hands}  # several may have no card
    flushes = [each[0] for each in claims.values()]
    won = dict(zip(claims, knock_out(flushes, claims.values()), strict=True))
    return Contest([won[hand] for hand in hands], either(each[1] for each in claims.values()))


@lru_cache(_REMEMBERED)
def _claims_by_values(classes: Classes, known: Values) -> list[Mask]:
    held, twice, thrice, four = (
        [classes.at_least(value, count - known.count(value)) for value in VALUES] for count in (1, 2, 3, 4)
    )
    tops = _tops_of_straights(held)
    one_pair, two_pairs = _how_many(twice, 2)
    ranks = _best_only(
        [either(four), either(thrice) & two_pairs, either(tops), either(thrice), two_pairs, one_pair],
        classes.every,
    )
    full_house, straight, trips, two_pair, pair, high_card = ranks[1:]

    threes, pairs = full_house | trips, two_pair | pair
    makers = [
        four[value] | thrice[value] & threes | tops[value] & straight | twice[value] & pairs
        for value in VALUES
    ]
    made = _highest(makers, [classes.every, two_pair])

    spare = [without(without(held[value], full_house) | twice[value], made[value]) for value in VALUES]
    wanted = [
        without(classes.every, straight),
        trips | pair | high_card,
        pair | high_card,
        high_card,
        high_card,
    ]
    return [*ranks[:-1], *reversed(made), *reversed(_highest(spare, wanted))]


@lru_cache(_REMEMBERED)
def _claims_by_suit(classes: Classes, known: int) -> list[Mask]:
    held = classes.suited(known)
    tops = _tops_of_straights(held)
    flush, straight_flush = _how_many(held, 5)[-1], either(tops)
    makers = [top | without(has, straight_flush) for top, has in zip(tops, held, strict=True)]
    made = _highest(makers, [flush] + 4 * [without(flush, straight_flush)])
    return [flush, straight_flush, *reversed(made)]


def _tops_of_straights(held: list[Mask]) -> list[Mask]:
    tops = [0] * FIVE
    for top in VALUES[FIVE:]:
        a, b, c, d, e = straight_from(top)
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
            wanted = [without(now, take) | more for now, more in zip(wanted, [*wanted[1:], 0], strict=True)]
    return taken[::-1]
