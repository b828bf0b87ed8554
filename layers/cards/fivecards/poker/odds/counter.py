"""Add up the boards that each set of winners takes, in whole numbers."""

from collections import Counter
from functools import cache, partial
from itertools import chain

from fivecards.cards import DECK
from fivecards.errors import InvalidRequest
from fivecards.poker.choosing import VALUE
from fivecards.poker.odds import holdem, omaha
from fivecards.poker.odds.classes import VALUES, Mask, classes_for, either, without
from fivecards.poker.odds.deals import BOARD, HANDS, Alike
from fivecards.poker.odds.planes import Planes, boards_in, flush_planes, plain_planes
from fivecards.poker.odds.winners import WinMasks, split
from fivecards.poker.strength import FLUSH, FULL_HOUSE, RANKS, ROYAL_FLUSH, descending
from fivecards.poker.variants import Variant

Groups = dict[int, Mask]  # by their winners, or by a rank


class BoardCounter:
    """Counts every board as if there were no flushes, then moves those that a flush decides.

    Boards are counted by their winners, or with `by_rank` by the rank of the one hand that is dealt.
    """

    def __init__(self, variant: Variant, to_come: int, by_rank: bool = False) -> None:
        self._variant, self._by_rank = variant, by_rank
        self._above_a_flush = (*variant.ranks[variant.ranks.index(FLUSH) + 1 :], ROYAL_FLUSH)
        lowest = min(map(VALUE.__getitem__, variant.deck))
        self._by_values = omaha.by_values if variant.must_use else partial(holdem.by_values, lowest=lowest)
        self._by_suit = omaha.by_suit if variant.must_use else partial(holdem.by_suit, lowest=lowest)
        self._classes = classes_for(to_come)

    def count(self, alike: Alike) -> Counter[int]:
        classes, boards = self._classes, Counter[int]()
        board, hands = alike.values[BOARD], alike.values[HANDS]
        known = Counter(chain(*alike.values))
        left = [4 - known[value] for value in VALUES]
        contest = self._by_values(classes, board, hands)
        has_lows = self._variant.low and not self._by_rank
        lows = omaha.by_lows(classes, board, hands, self._variant) if has_lows else []
        by_values = split(self._groups(contest, classes.every), lows, len(hands))
        _add(boards, by_values, plain_planes(classes, left), alike.deals)

        open_to_a_flush = without(classes.every, self._beats_a_flush(contest))
        for suit, deals in alike.suits.items():
            if suit[BOARD].bit_count() + classes.to_come >= 3:
                by_suit, planes = self._flushes(suit, left, open_to_a_flush)
                if planes:
                    _add(boards, by_values, planes, -deals)
                    _add(boards, split(by_suit, lows, len(hands)), planes, deals)
        return boards

    def _flushes(self, suit: tuple[int, ...], left: list[int], open_to_it: Mask) -> tuple[Groups, Planes]:
        """The groups by this suit, and the boards on which its flush stands.

        `left` has the cards of each value that may still come.
        """
        classes = self._classes
        contest = self._by_suit(classes, suit[BOARD], suit[HANDS])
        gone = either(suit)
        impossible = either(classes.sets_with[value] for value in descending(gone))
        if not (sets := without(either(contest.won), impossible)):
            return {}, []
        left_in_other_suits = [cards - 1 + (gone >> value & 1) for value, cards in enumerate(left)]
        stands = open_to_it | classes.spread(self._beats_a_flush(contest) & sets)
        planes = [plane & stands for plane in flush_planes(classes, sets, left_in_other_suits)]
        return {key: classes.spread(mask) for key, mask in self._groups(contest, sets).items()}, planes

    def _groups(self, contest: WinMasks, among: Mask) -> Groups:
        return contest.ranks if self._by_rank else split({0: among}, contest.won)

    def _beats_a_flush(self, contest: WinMasks) -> Mask:
        return either([contest.ranks.get(rank, 0) for rank in self._above_a_flush])


@cache
def check_rules(variant: Variant) -> None:
    """Refuse a variant whose rules the contests, which build most of them in, do not follow."""
    if variant.must_use is None:
        swapped = tuple({FLUSH: FULL_HOUSE, FULL_HOUSE: FLUSH}.get(rank, rank) for rank in RANKS)
        follows = variant.ranks in (RANKS, swapped)
    else:
        follows = variant.must_use == 2 < variant.hole_cards and (variant.deck, variant.ranks) == (
            DECK,
            RANKS,
        )
    if not follows:
        raise InvalidRequest(f"This cannot be worked out for {variant.name}. Choose another game.")


def _add(boards: Counter[int], groups: Groups, planes: Planes, times: int) -> None:
    for key, mask in groups.items():
        boards[key] += times * boards_in(mask, planes)
