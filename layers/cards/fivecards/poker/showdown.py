"""Each hand's result with the cards that count, who wins among several, and what each takes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fivecards.cards import Card, Cards, as_text
from fivecards.errors import InvalidRequest, Refusal, WrongCardCount
from fivecards.poker.choosing import best_five, check_deck, read, read_if_given, refuse_repeats
from fivecards.poker.evaluation import choose
from fivecards.poker.extended import Extended
from fivecards.poker.lows import strength_of_low
from fivecards.poker.pots import Pot, Strengths, awards, best_of, payouts, read_stakes
from fivecards.poker.variants import OMAHA, Variant, variant_named

FOLDED = "folded"  # in the place of a hand

Naming = Callable[[int], str]  # what a refusal calls the hand at an index
BY_INDEX: Naming = "hands[{}]".format


class _RankedHand(NamedTuple):
    result: str
    rank: str
    description: str
    cards: list[Card]
    strength: int
    detail: str


class RankedHand(Extended, _RankedHand):
    """`cards` are the five that count, the most significant first. `low` has the five of a low hand."""

    low: list[Card] | None = None

    def __str__(self) -> str:
        return self.result


class _Showdown(NamedTuple):
    winners: list[int]
    results: list[RankedHand | None]
    places: list[int | None]
    warning: str | None


class Showdown(Extended, _Showdown):
    """`winners` are indexes of `results`. `places` count from 1, and hands that tie share the better one.

    A folded hand's result and place are None. A hi-lo game sets `low_winners`, and stakes set the other two.
    """

    low_winners: list[int] | None = None
    pots: list[Pot] | None = None
    payouts: list[int] | None = None


def showdown(
    hands: Sequence[Cards],
    board: Cards | None = None,
    game: str | None = None,
    stakes: Sequence[int] | None = None,
) -> Showdown:
    """Settle two or more hands from one deck. A `Refusal` says what is wrong with them.

    >>> settled = showdown(["AH 3D", "KS KC", "AD 4C"], board="AS QD 9H JS 7S")
    >>> settled.winners, settled.places
    ([0, 2], [1, 3, 1])
    >>> settled.results[0].detail
    'pair: Ace, with Queen, Jack and 9'

    `stakes` are the chips that each hand put in. Here the winner is all in, and cannot win the side pot:

    >>> showdown(["AH 3D", "KS KC", "folded"], board="AS QD 9H JS 7S", stakes=[20, 50, 30]).payouts
    [60, 40, 0]
    """
    return settle(hands, board, game, stakes)


def settle(
    hands: object, board: object, game: str | None, stakes: object = None, naming: Naming = BY_INDEX
) -> Showdown:
    variant = variant_named(game)
    if not isinstance(hands, list | tuple) or len(hands) < 2:
        raise InvalidRequest("'hands' must be a list of two or more hands.")
    shared = read_if_given(board)
    if variant:
        check_deck(shared, variant)  # so that no hand is blamed for it
    dealt, sizes = shared.copy(), []
    results: list[RankedHand | None] = [None] * len(hands)
    for index, written in enumerate(hands):
        with Blaming(naming(index)):
            if is_folded(text := as_text(written)):
                continue
            hand = read(text)
            if not hand and stakes is not None:
                raise WrongCardCount(
                    f"A hand with no cards cannot be paid. Give its cards, or write {FOLDED}."
                )
            results[index] = result_of(hand, shared, variant)
            dealt += hand
            refuse_repeats(dealt)
        sizes.append(len(hand))
    if not sizes:
        raise InvalidRequest("Every hand is folded. Give the cards of at least one.")

    highs, lows = strengths_of(results)
    order = sorted(highs.values(), reverse=True)
    place_of = {strength: order.index(strength) + 1 for strength in set(order)}
    places = [place_of[result.strength] if result else None for result in results]
    settled = Showdown(best_of(highs), results, places, warning_of(sizes, shared, variant))
    if variant and variant.low:
        settled.low_winners = best_of(lows)
    if stakes is not None:
        paid = list(awards(read_stakes(stakes, len(hands)), highs, lows))
        settled.pots, settled.payouts = [award.pot for award in paid], payouts(paid, len(hands))
    return settled


def is_folded(text: str) -> bool:
    return text.strip().lower() == FOLDED


def strengths_of(results: list[RankedHand | None]) -> tuple[Strengths, Strengths]:
    """Of the live hands, and of their lows."""
    highs = {index: result.strength for index, result in enumerate(results) if result}
    return highs, {
        index: strength_of_low(each.low) for index, each in enumerate(results) if each and each.low
    }


def result_of(hand: list[Card], board: list[Card], variant: Variant | None) -> RankedHand:
    cards, ranking = choose(hand, board, variant)
    five = best_five(cards, ranking)
    result = RankedHand(
        str(ranking), ranking.rank, ranking.description, five, ranking.strength, ranking.detail
    )
    if variant and variant.low:
        result.low = ranking.low
    return result


def warning_of(sizes: list[int], board: list[Card], variant: Variant | None) -> str | None:
    """Why hands of these sizes, one or several, may not be what was meant."""
    if len(sizes) > 1 and 0 in sizes:
        return f"An empty hand plays the board and can share the pot. For a hand that is out, write {FOLDED}."
    if OMAHA.hole_cards in sizes and board and variant is None:
        advice = f"to use exactly two, set the game to {OMAHA.name}"
        return f"Any of four hole cards were allowed to count; {advice}."
    return "The hands differ in size, so check that no card is missing." if len(set(sizes)) > 1 else None


class Blaming:
    """Say in a refusal which hand it is about. It is a class since `contextmanager` slows a showdown."""

    def __init__(self, hand: str) -> None:
        self._hand = hand

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Refusal):
            raise type(error)(f"In {self._hand}: {error}") from None
