"""Count any hands in any game, deal by deal. The work grows with the deals, so they have a limit."""

from fivecards.poker.odds.counter import BoardCounter
from fivecards.poker.odds.deals import HANDS, Deals
from fivecards.poker.odds.spot import Spot
from fivecards.poker.odds.totals import WEIGHT, Advance, Totals


class EachDeal:
    def __init__(self, spot: Spot, limit: int, by_kind: bool = False, by_rank: bool = False) -> None:
        self._players = len(spot.holes)
        self._counter = BoardCounter(spot.variant, spot.to_come, by_rank)
        self._deals = Deals(spot, limit, by_kind)
        self.steps = self._deals.count

    def count(self, advance: Advance) -> Totals:
        totals = Totals(self._players)
        for alike in self._deals.merged():
            totals.add(boards := self._counter.count(alike))
            for player, kind in enumerate(alike.kinds[HANDS]):
                if kind:
                    totals.add_to_kind(player, kind, boards)
            advance(alike.deals % WEIGHT)
        return totals
