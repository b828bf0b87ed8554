"""Two hold'em ranges of any width, from the wins and ties of each hand against the whole other range."""

from collections.abc import Callable
from itertools import groupby
from math import comb

from fivecards.poker.kinds import Bits, kind_of
from fivecards.poker.odds import preflop
from fivecards.poker.odds.runouts import Runouts
from fivecards.poker.odds.spot import Spot, no_deal
from fivecards.poker.odds.totals import WEIGHT, Advance, Totals
from fivecards.poker.strength import descending

_BOTH = 0b11


class HeadsUp:
    def __init__(self, spot: Spot, by_kind: bool) -> None:
        self._spot, self._by_kind = spot, by_kind
        gone = spot.board | spot.dead
        self._boards_of_a_deal = comb(52 - 4 - gone.bit_count(), spot.to_come)
        self._ranges = mine, theirs = [
            {hand: weight for hand, weight in hole.weights.items() if not hand & gone} for hole in spot.holes
        ]
        if all(hand & other for hand in mine for other in theirs):
            raise no_deal()
        self.steps = len(mine) + by_kind * len(theirs)

    def count(self, advance: Advance) -> Totals:
        totals, spot = Totals(2), self._spot
        against = Runouts(spot.board, spot.dead).against if spot.board else preflop.against
        for player in range(2 if self._by_kind else 1):  # each side's kinds are counted from that side
            mine = self._ranges[player]
            theirs = {hand: weight * WEIGHT + 1 for hand, weight in self._ranges[1 - player].items()}
            wins_and_ties, deals = against(theirs), _deals_against(theirs)
            for kind, hands in groupby(mine, kind_of) if self._by_kind else [("", mine)]:
                sums = [0, 0, 0]
                for hand in hands:
                    for at, count in enumerate((*wins_and_ties(hand), deals(hand))):
                        weighted, plain = divmod(count, WEIGHT)
                        sums[at] += mine[hand] * weighted * WEIGHT + plain
                    advance(1)
                wins, ties, met = sums
                losses = met * self._boards_of_a_deal - wins - ties
                boards = {1 << player: wins, _BOTH: ties, 2 >> player: losses}
                if not player:
                    totals.add(boards)
                if kind and met:
                    totals.add_to_kind(player, kind, boards)
        return totals


def _deals_against(theirs: dict[Bits, int]) -> Callable[[Bits], int]:
    """From a hand to the weight of those that it can meet. Its own twin is taken out twice, so put back."""
    holding, everything = [0] * 52, sum(theirs.values())
    for hand, weight in theirs.items():
        for card in descending(hand):
            holding[card] += weight
    return lambda hand: everything - sum(map(holding.__getitem__, descending(hand))) + theirs.get(hand, 0)
