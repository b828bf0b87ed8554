"""Each hand's result with the cards that count, and who wins among several."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from fivecards.cards import Card, Cards
from fivecards.errors import InvalidRequest, Refusal
from fivecards.poker.choosing import HOLE_CARDS, best_five, check_game, read, read_if_given, refuse_repeats
from fivecards.poker.evaluation import choose, evaluate

Naming = Callable[[int], str]  # what a refusal calls the hand at an index
BY_INDEX: Naming = "hands[{}]".format


class Result(NamedTuple):
    """`cards` are the five that count, the most significant first."""

    result: str
    rank: str
    description: str
    cards: list[Card]
    strength: int
    detail: str

    def __str__(self) -> str:
        return self.result


class Showdown(NamedTuple):
    """`winners` are indexes of `results`. `places` count from 1, and hands that tie share the better one."""

    winners: list[int]
    results: list[Result]
    places: list[int]
    warning: str | None


def showdown(hands: Sequence[Cards], board: Cards | None = None, game: str | None = None) -> Showdown:
    """Settle two or more hands from one deck. A `Refusal` says what is wrong with them."""
    return settle(hands, board, game)


def settle(hands: object, board: object, game: str | None, naming: Naming = BY_INDEX) -> Showdown:
    check_game(game)
    if not isinstance(hands, list | tuple) or len(hands) < 2:
        raise InvalidRequest("'hands' must be a list of two or more hands.")
    shared = read_if_given(board)
    dealt, sizes, results = shared.copy(), set(), []
    for index, written in enumerate(hands):
        with blaming(naming(index)):
            hand = read(written)
            results.append(result_of(hand, shared, game))
            dealt += hand
            refuse_repeats(dealt)
        sizes.add(len(hand))
    strengths = sorted((result.strength for result in results), reverse=True)
    place_of = {strength: strengths.index(strength) + 1 for strength in set(strengths)}
    places = [place_of[result.strength] for result in results]
    winners = [index for index, place in enumerate(places) if place == 1]
    return Showdown(winners, results, places, _warning_of_sizes(sizes, shared, game))


def result_of(hand: list[Card], board: list[Card], game: str | None) -> Result:
    cards = choose(hand, board, game)
    ranking = evaluate(cards)
    five = best_five(cards, ranking)
    return Result(str(ranking), ranking.rank, ranking.description, five, ranking.strength, ranking.detail)


def warning_of_size(size: int, board: list[Card], game: str | None) -> str | None:
    if size == HOLE_CARDS["omaha"] and board and game is None:
        return "Any of four hole cards were allowed to count; to use exactly two, set the game to omaha."
    return None


@contextmanager
def blaming(hand: str) -> Iterator[None]:
    """Say in a refusal which hand it is about."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(f"In {hand}: {refusal}") from None


def _warning_of_sizes(sizes: set[int], board: list[Card], game: str | None) -> str | None:
    if 0 in sizes:
        return "An empty hand plays the board and can share the pot, so leave a folded hand out."
    for size in sizes:
        if warning := warning_of_size(size, board, game):
            return warning
    return "The hands differ in size, so check that no card is missing." if len(sizes) > 1 else None
