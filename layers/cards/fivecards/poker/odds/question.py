"""A question about odds: choosing a method within the limits, and giving the answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fivecards.cards import Cards
from fivecards.errors import InvalidRequest, TooLarge
from fivecards.poker.kinds import BEST_FIRST
from fivecards.poker.odds.answers import Chances, Odds
from fivecards.poker.odds.counter import check_rules
from fivecards.poker.odds.each_deal import EachDeal
from fivecards.poker.odds.spot import Spot, read_spot
from fivecards.poker.odds.totals import Advance, Method, Totals
from fivecards.poker.showdown import BY_INDEX, Naming
from fivecards.poker.variants import HOLDEM

MIN_SAMPLES = 1000


class Limits(NamedTuple):
    """How much work a question may take."""

    deals: Callable[[Spot], int] = lambda spot: 2_000_000  # that are counted one by one
    samples: Callable[[Spot], int] = lambda spot: 10_000_000
    draws: Callable[[Spot, int], int] = lambda spot, samples: 200_000_000  # from ranges, clashes included


def odds(
    hands: Sequence[Cards],
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str | None = None,
    *,
    samples: int | None = None,
    detail: bool = False,
) -> Odds:
    """The exact odds of one to ten hands, of which those in hold'em may be ranges such as "QQ+,AKs:0.5".

    `dead` cards are known to be out. A `Refusal` says what is wrong with the question.

    >>> answer = odds(["AH KH", "QS QD"], board="2H 7H JC")
    >>> answer.boards, answer.results[0]
    (990, Chances(wins=539, ties=0, equity=0.544444444))
    >>> odds(["AH KH", "QQ+,AKs"]).results[0].equity
    0.376687901

    `samples` estimates what is too large to count, and `detail` adds `ranks`, `outs` and `kinds`:

    >>> estimate = odds(["AH KH", "random", "random", "random"], samples=10_000)
    >>> estimate.exact, round(estimate.results[0].equity, 1), round(estimate.margin, 2)
    (False, 0.4, 0.01)
    >>> odds(["KS QS", "AH AD"], board="JC 10D 2H 7S", detail=True).results[0].outs
    ['9C', '9D', '9H', '9S', 'AC', 'AS']
    """
    return Question(hands, board, dead, game, samples, detail).answer()


class Question:
    """Making one is quick, and raises any refusal. The work is in `answer`, and takes so many `steps`."""

    def __init__(
        self,
        hands: object,
        board: object = None,
        dead: object = None,
        game: str | None = None,
        samples: int | None = None,
        detail: bool = False,
        limits: Limits = Limits(),  # noqa: B008  (it is frozen)
        naming: Naming = BY_INDEX,
    ) -> None:
        self._spot = spot = read_spot(hands, board, dead, game, naming)
        check_rules(spot.variant)
        self._exact, self._detail = samples is None, detail
        self._has_range = any(hole.cards is None for hole in spot.holes)
        self._by_kind = detail and self._exact and self._has_range and len(spot.holes) == 2
        self._method = self._choose(samples, limits)
        self.steps = self._method.steps

    def answer(self, advance: Advance = int) -> Odds:
        spot, totals = self._spot, self._method.count(advance)
        players = range(len(spot.holes))
        answer = Odds(spot.variant.name, totals.plain.total(), [_chances(each, totals) for each in players])
        answer.warning = spot.warning
        if not self._exact:
            answer.exact, answer.margin = False, max(map(totals.margin, players))
        if self._detail:
            self._add_detail(answer.results, totals)
        return answer

    def _choose(self, samples: int | None, limits: Limits) -> Method:
        """Each method is imported when it is wanted, so that two known hands load only their own."""
        spot = self._spot
        if samples is not None:
            from fivecards.poker.odds.sampling import Sampler

            _check_samples(samples, limits.samples(spot))
            return Sampler(spot, samples, limits.draws(spot, samples))
        is_heads_up = spot.variant is HOLDEM and len(spot.holes) == 2 and self._has_range
        if is_heads_up and (spot.board or not spot.dead):  # the table before the flop knows no dead cards
            from fivecards.poker.odds.heads_up import HeadsUp

            return HeadsUp(spot, self._by_kind)
        if self._has_range and spot.variant.hole_cards != HOLDEM.hole_cards:
            raise TooLarge(
                f"In {spot.variant.name} a random hand is too much to count. Set samples for an estimate."
            )
        return EachDeal(spot, limits.deals(spot), self._by_kind)

    def _add_detail(self, results: list[Chances], totals: Totals) -> None:
        from fivecards.poker.odds.detail import outs_of, ranks_of

        outs = None if self._has_range else outs_of(self._spot)
        for player, chances in enumerate(results):
            if not self._has_range:
                chances.ranks, chances.outs = ranks_of(player, self._spot), outs[player] if outs else None
            elif self._by_kind and self._spot.holes[player].cards is None:
                kinds = totals.kinds[player]
                chances.kinds = {
                    kind: totals.takings(player, kinds[kind])[2] for kind in BEST_FIRST if kind in kinds
                }


def _check_samples(samples: object, most: int) -> None:
    if not isinstance(samples, int) or samples < MIN_SAMPLES:
        raise InvalidRequest(f"'samples' must be a whole number from {MIN_SAMPLES:,}.")
    if samples > most:
        raise TooLarge(f"This question may have at most {most:,} samples. Ask for fewer.")


def _chances(player: int, totals: Totals) -> Chances:
    wins, ties, equity = totals.takings(player, totals.weighted)
    weight = totals.weighted.total()
    counts = (wins, ties) if weight == totals.plain.total() else totals.takings(player, totals.plain)[:2]
    chances = Chances(*counts, equity)
    chances.win, chances.tie = round(wins / weight, 9), round(ties / weight, 9)
    return chances
