"""A hold'em hand against a range on a flop, turn or river, with a bit for each way to finish the board.

As in `counter`, the boards are counted as if there were no flushes, and then each suit moves those that its
flush decides. Each of these parts sees only a hand's look: its values, and its cards of that suit. So a part
meets look with look, never hand with hand, and afterwards takes out the few hands that clash.

>>> from fivecards.poker.kinds import bits_of
>>> turn = Runouts(board=bits_of(["JC", "10D", "2H", "7S"]), dead=0)
>>> wins_and_ties = turn.against({bits_of(["AH", "AD"]): 1, bits_of(["KH", "QH"]): 10})
>>> wins_and_ties(bits_of(["KS", "QS"]))  # 6 rivers beat the aces, and all 44 tie with the other hand
(6, 440)
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from operator import mul

from fivecards.poker.kinds import Bits, values_in
from fivecards.poker.odds.classes import VALUES, Mask, Values, either
from fivecards.poker.odds.holdem import claims_by_suit, claims_by_values
from fivecards.poker.odds.winners import compare
from fivecards.poker.ranges import Range
from fivecards.poker.strength import ALL_VALUES, descending

_Look = tuple[Values, Bits]
_Seen = tuple[Values, Bits, Mask]  # a look, and the runouts that it does not block
_Counts = Callable[[Values, Bits, Mask], list[int]]  # from one of those to its count against each other

_TIE = 1 << 160  # A count is `wins + ties * _TIE`, which no sum of weighted wins can reach.


class Runouts:
    def __init__(self, board: Bits, dead: Bits) -> None:
        self._board, to_come = board, 5 - board.bit_count()
        left = [card for card in range(52) if not (board | dead) >> card & 1]
        self._left = [[card for card in left if card % 13 == value] for value in VALUES]
        self._with = [0] * 52  # for each card, the runouts that have it
        runout = 1
        for cards in combinations(left, to_come):
            for card in cards:
                self._with[card] |= runout
            runout <<= 1
        self._every = runout - 1
        self._bringing = [
            (either(cards), either(one & other for one, other in combinations(cards, 2)), 0, 0)
            for cards in (self._with[value::13] for value in VALUES)
        ]
        suits = [ALL_VALUES << at for at in range(0, 52, 13)]
        self._suits = [suit for suit in suits if (board & suit).bit_count() + to_come >= 3]
        self._values_in = cache(values_in)
        self._claims_by_values = cache(lambda own: claims_by_values(self._at_least, values_in(board) + own))
        self._claims_by_suit = cache(self._work_out_claims_by_suit)
        self._by_values = cache(self._contest_by_values)

    def against(self, theirs: Range) -> Callable[[Bits], tuple[int, int]]:
        """From a hand to its wins and ties, each times the other hand's weight and summed over the range."""
        parts = [self._part(suit, theirs) for suit in (0, *self._suits)]
        holding = [{hand for hand in theirs if hand >> card & 1} for card in range(52)]

        def wins_and_ties(hand: Bits) -> tuple[int, int]:
            one, other = descending(hand)
            clashes = holding[one] | holding[other]
            ties, wins = divmod(sum([part(hand, clashes) for part in parts]), _TIE)
            return wins, ties

        return wins_and_ties

    def _part(self, suit: Bits, theirs: Range) -> Callable[[Bits, set[Bits]], int]:
        """`suit` has all the cards of one suit, or none for the part that ignores flushes."""
        looks: dict[_Look, int] = {}
        place = {hand: looks.setdefault((self._values_in(hand), hand & suit), len(looks)) for hand in theirs}
        weights = [0] * len(looks)
        for hand, weight in theirs.items():
            weights[place[hand]] += weight
        others = [self._seen(*look, suit, end=-1) for look in looks]
        count = self._moved_by(suit, others) if suit else self._without_flushes(others)

        @cache
        def meet(values: Values, suited: Bits) -> tuple[list[int], int]:
            counts = count(*self._seen(values, suited, suit, end=0))
            return counts, sum(map(mul, counts, weights))

        def part(hand: Bits, clashes: set[Bits]) -> int:
            counts, total = meet(self._values_in(hand), hand & suit)
            return total - sum([counts[place[other]] * theirs[other] for other in clashes])

        return part

    def _seen(self, values: Values, suited: Bits, suit: Bits, end: int) -> _Seen:
        """Any cards outside the suit can stand for a look's others. The two sides take theirs from opposite
        ends, so that they take the same card only if all hands with those looks clash.
        """
        cards, rest = descending(suited), list(values)
        for card in cards:
            rest.remove(card % 13)
        for value in rest:
            cards.append(
                [card for card in self._left[value] if not suit >> card & 1 and card not in cards][end]
            )
        return values, suited, self._every ^ (self._with[cards[0]] | self._with[cards[1]])

    def _without_flushes(self, others: list[_Seen]) -> _Counts:
        def counts(values: Values, _: Bits, free: Mask) -> list[int]:
            found = []
            for their_values, _, their_free in others:
                wins, ties, _ = self._by_values(values, their_values)
                possible = free & their_free
                found.append((wins & possible).bit_count() + (ties & possible).bit_count() * _TIE)
            return found

        return counts

    def _moved_by(self, suit: Bits, others: list[_Seen]) -> _Counts:
        """What this suit's flushes add to each count, or take from it."""

        @cache
        def with_flushes(suited: Bits) -> list[tuple[int, Values, Mask, Mask, Mask, Mask]]:
            contests = {
                theirs: self._by_suit(suit, suited, theirs) for theirs in {each[1] for each in others}
            }
            return [
                (place, values, wins, ties, flushes & free, straight_flushes & free)
                for place, (values, theirs, free) in enumerate(others)
                for wins, ties, flushes, straight_flushes in [contests[theirs]]
                if flushes
            ]

        def counts(values: Values, suited: Bits, free: Mask) -> list[int]:
            found, by_values = [0] * len(others), self._by_values
            for place, their_values, flush_wins, flush_ties, flushes, straight_flushes in with_flushes(
                suited
            ):
                wins, ties, below_a_full_house = by_values(values, their_values)
                stands = (flushes & below_a_full_house | straight_flushes) & free
                found[place] = (flush_wins & stands).bit_count() - (wins & stands).bit_count()
                if ties or flush_ties:
                    found[place] += ((flush_ties & stands).bit_count() - (ties & stands).bit_count()) * _TIE
            return found

        return counts

    def _contest_by_values(self, values: Values, their_values: Values) -> tuple[Mask, Mask, Mask]:
        own, other = self._claims_by_values(values), self._claims_by_values(their_values)
        return *compare(own, other, self._every), self._every ^ (own[0] | own[1] | other[0] | other[1])

    def _by_suit(self, suit: Bits, suited: Bits, their_suited: Bits) -> tuple[Mask, Mask, Mask, Mask]:
        own, other = self._claims_by_suit(suit, suited), self._claims_by_suit(suit, their_suited)
        wins, ties = compare(own, other, own[0] | other[0]) if own[0] and other[0] else (own[0], 0)
        return wins, ties, own[0] | other[0], own[1] | other[1]

    def _at_least(self, value: int, count: int) -> Mask:
        return self._bringing[value][count - 1] if count > 0 else self._every

    def _work_out_claims_by_suit(self, suit: Bits, suited: Bits) -> list[Mask]:
        known, cards = suit & self._board | suited, descending(suit)[::-1]
        if known.bit_count() < self._board.bit_count():  # too few are to come
            return [0, 0]
        return claims_by_suit([self._every if known >> card & 1 else self._with[card] for card in cards])
